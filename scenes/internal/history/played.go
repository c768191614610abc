package history

import (
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/host"
)

// LastPlayed is the state in which a person last pressed a key in the Lab or in Compare. The device keeps it, so that it
// outlasts a closed tab.
type LastPlayed struct {
	State
	store host.Store
	// unsaved is for how long the device has been behind, if it is.
	unsaved time.Duration
}

const playedName = "played"

// LoadPlayed reads it from a store, which may be nil.
func LoadPlayed(store host.Store) LastPlayed {
	p := LastPlayed{store: store}
	if store == nil {
		return p
	}
	link, _ := store.Load(playedName) // With nothing to read there is nothing to offer.
	if run, err := scenario.FromLink(link); err == nil && run.Keyboards().Strokes() > 0 {
		p.At, p.Run = world.Instant(run.Values().Duration(scenario.At.All())), run.Without(scenario.At.All())
		p.Page = p.Run.Link()
	}
	return p
}

// Follow takes the states before and after a frame. A run that has just been opened may have someone else's keys.
func (p *LastPlayed) Follow(was, now State, opened bool, elapsed time.Duration) {
	changed := now.Run != was.Run && now.HasKeys()
	pressed := changed && (now.Playing && !opened || !p.HasKeys()) && !now.KeptIn(was.Run)
	// The same keys, under other settings.
	adjusted := changed && p.Run != nil && p.Run == was.Run && p.KeptIn(now.Run)
	switch {
	case pressed, adjusted:
		p.State, p.unsaved = now, max(p.unsaved, time.Nanosecond)
	case p.Run == now.Run:
		p.At = max(p.At, now.At)
	}
	const interval = time.Second
	if p.unsaved > 0 {
		p.unsaved += elapsed
		if p.unsaved >= interval || !now.Playing || p.Run != now.Run {
			p.save(p.Run.PausedAt(p.At).Link())
		}
	}
}

// Forget drops it, here and on the device.
func (p *LastPlayed) Forget() {
	p.State = State{}
	p.save("")
}

// save can fail unnoticed, as the address and Undo still have the run.
func (p *LastPlayed) save(link string) {
	p.unsaved = 0
	if p.store != nil {
		_ = p.store.Save(playedName, link)
	}
}

// Resume makes a run that was reloaded in mid-play wait where the person had got to, or returns nil for any other. Its link
// names no moment, so it would play from the start, where their next key would replace all the others.
func (p *LastPlayed) Resume(opened State) *scenario.Scenario {
	run, at := opened.Run, p.At
	if !p.HasKeys() || !opened.Playing || !p.KeptIn(run) || !run.Keyboards().Live() {
		return nil
	}
	for player := range run.Players() {
		if last, ok := run.Keyboards()[player].LastStroke(); ok {
			at = max(at, last.At) // The address can be ahead of the store.
		}
	}
	return run.PausedAt(at)
}
