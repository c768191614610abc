package node

import (
	"slices"

	"github.com/laglab/laglab/model/world"
)

// Bulletin lists the latest events. Every update repeats it, so that a lost packet loses no event.
type Bulletin struct {
	events [4]world.Event
	count  int
	// since is the first tick from which the list is complete.
	since world.Tick
}

// Add appends an event, and drops the oldest if the list is full.
func (b *Bulletin) Add(e world.Event) {
	if b.count == len(b.events) {
		b.since = b.events[0].Tick + 1
		b.count = copy(b.events[:], b.events[1:])
	}
	b.events[b.count] = e
	b.count++
}

// Events returns the list, oldest first.
func (b *Bulletin) Events() []world.Event { return b.events[:b.count] }

// Size is its size on the wire.
func (b *Bulletin) Size() int { return b.count * EventSize }

// Ledger follows the status of events on one node, so that each is announced once however often it is simulated.
type Ledger struct {
	port Port
	// Confirmed holds the latest events that the node knows to be true.
	Confirmed Bulletin
	guesses   []guess
}

type guess struct {
	event   world.Event
	doubted bool
}

// NewLedger returns a ledger that notes its verdicts through a port.
func NewLedger(port Port) Ledger { return Ledger{port: port} }

// Predict records an event that the node has simulated, and cannot vouch for.
func (l *Ledger) Predict(e world.Event) {
	if i := l.find(e.EventID); i >= 0 {
		l.guesses[i] = guess{event: e}
		return
	}
	l.guesses = append(l.guesses, guess{event: e})
	l.port.Note(Verdict{Event: e, Status: Predicted})
}

// Confirm records an event as true, unless it already is.
func (l *Ledger) Confirm(e world.Event, cause PacketID) {
	same := func(known world.Event) bool { return known.EventID == e.EventID }
	if e.Tick < l.Confirmed.since || slices.ContainsFunc(l.Confirmed.Events(), same) {
		return
	}
	if i := l.find(e.EventID); i >= 0 {
		l.guesses = slices.Delete(l.guesses, i, i+1)
	}
	l.Confirmed.Add(e)
	l.port.Note(Verdict{Event: e, Status: Confirmed, Cause: cause})
}

// Hear confirms the events of a bulletin. A guess from before the bulletin begins can no longer be judged, and lapses.
func (l *Ledger) Hear(b *Bulletin, cause PacketID) {
	for _, e := range b.Events() {
		l.Confirm(e, cause)
	}
	l.guesses = slices.DeleteFunc(l.guesses, func(g guess) bool { return g.event.Tick < b.since })
}

// Replay runs a new simulation of the past, and revokes each guess that it neither predicts again nor confirms.
func (l *Ledger) Replay(cause PacketID, simulate func()) {
	for i := range l.guesses {
		l.guesses[i].doubted = true
	}
	simulate()
	l.guesses = slices.DeleteFunc(l.guesses, func(g guess) bool {
		if g.doubted {
			l.port.Note(Verdict{Event: g.event, Status: Revoked, Cause: cause})
		}
		return g.doubted
	})
}

func (l *Ledger) find(id world.EventID) int {
	return slices.IndexFunc(l.guesses, func(g guess) bool { return g.event.EventID == id })
}
