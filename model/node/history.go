package node

import "github.com/laglab/laglab/model/world"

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

// filmBudget is how many copies of entities a film may hold: two seconds of two players at 60 Hz, with room to spare.
const filmBudget = 512

// Film copies the entities from one tick to another, with the events in between.
func (h *History) Film(from, to world.Tick) Film {
	count, length := int(h.At(from).State.Count), int(to-from+1)
	film := Film{Frames: make([][]world.Entity, length), Stride: (count*length-1)/filmBudget + 1}
	entities := make([]world.Entity, 0, count*(length/film.Stride+min(film.Stride-1, 2)))
	for i := range film.Frames {
		saved := h.At(from + world.Tick(i))
		if i%film.Stride == 0 || i == length-1 {
			entities = append(entities, saved.State.Entities[:count]...)
		}
		film.Frames[i] = entities[len(entities)-count : len(entities) : len(entities)]
		if i > 0 {
			film.Events = append(film.Events, saved.Events...)
		}
	}
	return film
}
