package prediction

// The problem: jitter bunches a player's commands, so on the server their avatar stands still for a tick and then takes
// two steps. Everyone else is sent that stutter.
// The idea: the server keeps a few commands in hand, and carries out exactly one a tick. One that never comes is taken to
// be the same as the last.
// The cost: everyone else sees each key later, by the length of the buffer.
// Source: the playout delay buffer in Fiedler, Deterministic Lockstep. Its place on the server, when it fills, and what it
// does when it overflows, are ours.

import (
	"slices"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

// inputBuffer holds one player's commands on the server.
type inputBuffer struct {
	// waiting is in order, and may have gaps. last is the command that was released before them.
	waiting []command
	last    command
	// flowing is false until the buffer has filled, and again once it has run dry.
	flowing bool
	// overfull counts the ticks for which it has held more than its length, as it does after a spike.
	overfull world.Tick
}

func (b *inputBuffer) add(c *command) {
	i := len(b.waiting) // Most belong at the end, or are repeats of those there.
	for i > 0 && b.waiting[i-1].sequence >= c.sequence {
		i--
	}
	known := i < len(b.waiting) && b.waiting[i].sequence == c.sequence
	if !known && c.sequence > b.last.sequence {
		b.waiting = slices.Insert(b.waiting, i, *c)
	}
}

// held is how many ticks it could go on for, gaps included.
func (b *inputBuffer) held() world.Tick {
	if len(b.waiting) == 0 {
		return 0
	}
	return world.Tick(b.waiting[len(b.waiting)-1].sequence - b.last.sequence)
}

// release appends the commands for this tick: none while it fills, all of the excess if it is past its limit, two if it
// has been overfull for longer than its patience, and otherwise one.
func (b *inputBuffer) release(length, limit, patience world.Tick, due []command) []command {
	held := b.held()
	b.overfull++
	if held <= length+1 {
		b.overfull = 0
	}
	b.flowing = held > length || b.flowing && held > 0
	if !b.flowing {
		return due
	}
	until := b.last.sequence + 1
	if held > limit {
		until = b.last.sequence + uint32(held-length)
	} else if b.overfull > patience {
		until++
	}
	for b.last.sequence < until && b.waiting[0].sequence <= until {
		b.last = b.waiting[0]
		due, b.waiting = append(due, b.last), node.DropFirst(b.waiting, 1)
	}
	if b.last.sequence < until {
		b.last = command{Input: b.last.Input, sequence: until, saw: b.last.saw}
		due = append(due, b.last)
	}
	return due
}

// releaseBuffers moves the commands that are due from each player's buffer to their queue.
func (s *commandServer) releaseBuffers(w *node.Workings) {
	for p := range s.Start.Players {
		b := &s.buffers[p]
		s.queues[p] = b.release(s.bufferLength, s.bufferLimit, s.patience(), s.queues[p])
		s.gauge(p, w)
	}
}

func (s *commandServer) patience() world.Tick { return world.Ticks(time.Second, s.TickLength) }
