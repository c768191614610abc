package world

// Rules are all that a technique knows of a game. Each rule is pure: it depends on its arguments alone.
type Rules interface {
	// Move advances one entity by one tick, with no regard for the others.
	Move(e *Entity, keys Keys)
	// Detect appends the events that the latest moves brought about.
	Detect(w *World, found []Event) []Event
	// Apply makes an event happen.
	Apply(w *World, e Event)
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Bounce EventKind = iota + 1
	Goal
	// Whistle ends a match whose time is up.
	Whistle
	Serve
)

// String is the event's everyday name.
func (k EventKind) String() string {
	return [...]string{Bounce: "bounce", Goal: "goal", Whistle: "final whistle", Serve: "serve"}[k]
}

// EventID is the same for an event on every node and in every replay, even if its tick or its place differ a little.
type EventID struct {
	Kind        EventKind
	Subject     EntityID
	Epoch, Turn uint16
}

// NextEvent is the identity of the next thing to happen to an entity.
func (w *World) NextEvent(kind EventKind, subject EntityID) EventID {
	e := &w.Entities[subject]
	return EventID{kind, subject, e.Epoch, e.Turn}
}

// Event is something that happens at one tick, and that nodes can disagree about.
type Event struct {
	EventID
	Tick Tick
	// Judge is the player whose call it is, under a technique that leaves calls to players.
	Judge Player
	// Scorer gains Points by it.
	Scorer Player
	Points int8
	// Pos is where it happens, and Vel is the subject's velocity afterwards.
	Pos, Vel Vec
}

// Step advances the whole state by one tick, and returns the events of that tick in the memory of scratch.
func (s *State) Step(rules Rules, inputs *Inputs, scratch []Event) []Event {
	for p := range s.Players {
		rules.Move(&s.Entities[p], inputs[p].Keys)
		s.Heard[p] = inputs[p].ID
	}
	return s.StepShared(rules, scratch)
}

// StepShared is Step for a world whose avatars have already been put in their places.
func (w *World) StepShared(rules Rules, scratch []Event) []Event {
	w.Tick++
	shared := w.Shared()
	for i := range shared {
		rules.Move(&shared[i], 0)
	}
	events := rules.Detect(w, scratch[:0])
	for _, e := range events {
		rules.Apply(w, e)
	}
	return events
}
