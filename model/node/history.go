package node

import (
	"slices"

	"github.com/laglab/laglab/model/world"
)

// History keeps the latest ticks of a simulation, so that it can go back to any of them.
type History struct{ ring []Saved }

// Saved is one tick: the inputs that it was simulated with, and what came of them.
type Saved struct {
	Inputs world.Inputs
	State  world.State
	Events []world.Event
}

// NewHistory returns a history that holds tick 0, and has room to go back by a number of ticks.
func NewHistory(start *world.World, depth world.Tick) History {
	h := History{make([]Saved, depth+1)}
	h.At(0).State.World = *start
	return h
}

// At is the place for a tick, which it shares with the ticks that are too old to go back to.
func (h *History) At(tick world.Tick) *Saved { return &h.ring[int(tick)%len(h.ring)] }

// Film copies the entities from one tick to another, with the events in between.
func (h *History) Film(from, to world.Tick) Film {
	count := int(h.At(from).State.Count)
	entities := make([]world.Entity, 0, count*int(to-from+1))
	var events []world.Event
	for tick := from; tick <= to; tick++ {
		saved := h.At(tick)
		entities = append(entities, saved.State.Entities[:count]...)
		if tick > from {
			events = append(events, saved.Events...)
		}
	}
	return Film{slices.AppendSeq(make([][]world.Entity, 0, to-from+1), slices.Chunk(entities, count)), events}
}
