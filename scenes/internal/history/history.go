// Package history holds the app's state, with the states before it for Undo and those after it for Redo.
package history

import (
	"slices"
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/host"
)

// State is what is on screen. The link, every export and the browser's history are made from it.
type State struct {
	// Page is the link that opens it, but for the playhead.
	Page string
	// Run is nil if it shows none.
	Run     *scenario.Scenario
	At      world.Instant
	Playing bool
}

// HasKeys reports whether a person has played in it.
func (s State) HasKeys() bool { return s.Run != nil && s.Run.Keyboards().Strokes() > 0 }

// KeptIn reports whether a run has all the keys that a person played in this state.
func (s State) KeptIn(run *scenario.Scenario) bool {
	return !s.HasKeys() || run != nil && run.HasKeysOf(s.Run)
}

// History is a line of states. Its zero value has none.
type History struct {
	past, future []State
	now          State
}

// How many earlier states are kept, and how much text their settings may have: a run takes several times that in memory.
// Those with a person's keys, which cannot be made again, are the last to go.
const depth, mostText = 200, 16 << 20

// Now is the present state.
func (h *History) Now() State { return h.now }

// Amend puts a state in place of the present one, as the rest of a drag does. One that would lose keys is a step instead.
func (h *History) Amend(next State) {
	if !h.now.KeptIn(next.Run) {
		h.Step(next)
		return
	}
	h.now = next
}

// Step goes on to a new state. What could have been redone is given up, but for keys that a person played.
func (h *History) Step(next State) {
	for _, undone := range h.future {
		keeps := func(s State) bool { return undone.KeptIn(s.Run) }
		if !keeps(h.now) && !slices.ContainsFunc(h.past, keeps) {
			h.past = append(h.past, undone)
		}
	}
	if h.now.Page != "" {
		h.past = append(h.past, h.now)
	}
	for len(h.past) > depth || len(h.past) > 1 && textOf(h.past) > mostText {
		i := max(slices.IndexFunc(h.past, func(s State) bool { return !s.HasKeys() }), 0)
		h.past = slices.Delete(h.past, i, i+1)
	}
	h.now, h.future = next, nil
}

// textOf counts the bytes of the states' settings, unpacked.
func textOf(states []State) (bytes int) {
	for _, s := range states {
		bytes += len(s.Page)
		if s.Run != nil {
			for _, value := range s.Run.Values().All() {
				bytes += len(value.Word)
			}
		}
	}
	return bytes
}

// CanUndo reports whether there is a state before the present one.
func (h *History) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether there is one after it.
func (h *History) CanRedo() bool { return len(h.future) > 0 }

// Undo goes back by one state, if it can.
func (h *History) Undo() (moved bool) { return h.move(&h.past, &h.future) }

// Redo goes forward by one state, if it can.
func (h *History) Redo() (moved bool) { return h.move(&h.future, &h.past) }

func (h *History) move(from, to *[]State) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	h.now, *from, *to = (*from)[last], (*from)[:last], append(*to, h.now)
	return true
}

// Latest finds the most recent earlier state that passes a test.
func (h *History) Latest(passes func(State) bool) (State, bool) {
	for _, s := range slices.Backward(h.past) {
		if passes(s) {
			return s, true
		}
	}
	return State{}, false
}

// Recorder decides which changes of the state are steps of their own.
type Recorder struct {
	History
	// begun says that the user has begun to do something since the latest step, and idle is the time since a change.
	begun bool
	idle  time.Duration
	// focus had the keyboard at the latest change.
	focus string
	// Losses counts the steps that put a person's keys aside.
	Losses int
}

// Watch notes the start of a click, a drag, a key or anything else that a user can do. Coding says that the keys go into
// code, of which all that is typed without a pause is one step.
func (s *Recorder) Watch(in *host.Input, focus string, coding bool) {
	const repeat, pause = 600 * time.Millisecond, 2 * time.Second
	s.idle += in.Elapsed
	nudges := in.Struck&^(host.KeyLeft|host.KeyRight|host.KeyUp|host.KeyDown) == 0 &&
		(in.Struck != 0 || in.Action.Verb == host.Slide || in.Wheel.X != 0 || in.Wheel.Y != 0)
	switch {
	case in.Pressed, in.Link != "", in.Dropped != nil:
		s.begun = true
	case coding && (in.Struck != 0 || in.Typed != "" || in.Action.Verb == host.Edit):
		s.begun = s.begun || focus != s.focus || s.idle > pause
	case nudges:
		s.begun = s.begun || focus != s.focus || s.idle > repeat
	case in.Struck != 0, in.Typed != "", in.Action.Verb != host.NoAction:
		s.begun = true
	}
}

// Record takes the state that a frame has left.
func (s *Recorder) Record(next State, focus string) {
	was := s.Now()
	if next.Page == was.Page {
		s.Amend(next)
		return
	}
	kept := was.KeptIn(next.Run)
	live := was.Run != nil && was.Run.Keyboards().Live() && next.Run != nil && next.Playing
	playsOn := kept && live && next.Run.Keyboards().Strokes() > was.Run.Keyboards().Strokes()
	if s.begun && !playsOn {
		s.Step(next)
	} else {
		s.Amend(next)
	}
	s.begun, s.idle, s.focus = false, 0, focus
	if !kept {
		s.Losses++
	}
}

// Restored takes the state that was put on screen for the present one, which is no step of the user's.
func (s *Recorder) Restored(state State) {
	s.Amend(state)
	s.begun = false
}
