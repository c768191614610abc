// Package runcache keeps runs ready to be looked at around a playhead. It simulates a slice of time in each frame, keeps a
// bounded stretch of each trace, and goes on showing the old runs until all the changed ones have caught up.
// What would take too much memory or work is refused.
package runcache

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/world"
)

// Order asks for some variants of a scenario. One that cannot be run is nil.
type Order struct {
	Base     *scenario.Scenario
	Variants []*scenario.Scenario
	// Brief leaves out the metrics that a brief measure.Meter does.
	Brief bool
	Limit sim.Limit
	// LookAhead, if not nil, is the last instant that the picture at a playhead shows. The batch is shown as soon as it
	// has got that far, and the rest follows.
	LookAhead func(s *scenario.Scenario, playhead world.Instant) world.Instant
	// Trial stops at a failure of the user's code, before that can reach the screen: see Cache.Failure.
	Trial bool
	// Failure, if not nil, is the one for which the variants are stand-ins.
	Failure *script.Error
}

// Cache holds the batch on screen, and the next one while it is being simulated. Its zero value is ready for Load.
type Cache struct {
	// Playing says that the playhead is moving.
	Playing bool

	shown, next *Batch
	// wanted waits until next is done, unless that is slow, so that a drag cannot keep every batch from the screen.
	wanted  *Order
	refusal error
	// The memory of the batch before is used again.
	spareRuns []*Run
	spareSims []*simulation
}

// Shown is the batch to draw. It is nil until the first is ready.
func (c *Cache) Shown() *Batch { return c.shown }

// Busy reports whether a changed scenario has yet to reach the screen.
func (c *Cache) Busy() bool { return c.next != nil || c.wanted != nil }

// Progress is how much is done of what the playhead waits for, from 0 to 1, if that is slow in coming.
func (c *Cache) Progress(playhead world.Instant) (share float64, slow bool) {
	const longestFrame = time.Second // by which a run that plays may be behind
	b := cmp.Or(c.next, c.shown)
	if b == nil || b == c.shown && playhead.Sub(b.Until()) <= longestFrame {
		return 0, false
	}
	// A picture that lags is of another time than the clock beside it, so that is told at once, and of a shorter wait.
	lags := b == c.shown && b.refusal == nil && b.forecast-b.arrived > b.Limit.Slow()/4
	return b.share(playhead), lags || b.slow()
}

// Refusal says why a batch has stopped short, until Abandon or Load.
func (c *Cache) Refusal() error { return c.refusal }

// Failure is that of the user's code in the latest order, if it is a Trial.
func (c *Cache) Failure() *script.Error {
	if b := cmp.Or(c.next, c.shown); b != nil && c.wanted == nil {
		return b.failure()
	}
	return nil
}

// Nearest is the instant nearest to a playhead that the batch on screen can show with no more simulation.
func (c *Cache) Nearest(playhead world.Instant) world.Instant {
	for _, r := range c.shown.Runs {
		if r != nil && !r.holds(playhead) {
			playhead = r.sim.trace.From.Add(leastPast + time.Millisecond)
		}
	}
	return min(playhead, c.shown.Until())
}

// Abandon drops what has yet to reach the screen.
func (c *Cache) Abandon() {
	c.retire(c.next)
	c.next, c.wanted, c.refusal, c.spareRuns, c.spareSims = nil, nil, nil, nil, nil
}

// Empty drops everything, and frees its memory even if a scene still has a batch.
func (c *Cache) Empty() {
	c.Abandon()
	c.retire(c.shown)
	for _, r := range c.spareRuns {
		*r = Run{Scenario: r.Scenario}
	}
	*c = Cache{}
}

// Heavy reports whether the cache takes more memory than is worth keeping for later.
func (c *Cache) Heavy() bool { return c.shown.heavy() || c.next.heavy() }

// Load asks for variants to be shown.
func (c *Cache) Load(order Order) { c.wanted, c.refusal = &order, nil }

// Record is Load for variants that differ from the latest only from an instant on. It needs no replay if no run has
// got there yet.
func (c *Cache) Record(order Order, from world.Instant) {
	latest := cmp.Or(c.next, c.shown)
	continues := func(r *Run, s *scenario.Scenario) bool {
		return r == nil && s == nil || r != nil && s != nil && r.sim.Now() < from
	}
	if c.wanted != nil || latest == nil || !slices.EqualFunc(latest.Runs, order.Variants, continues) {
		c.Load(order)
		return
	}
	latest.Order = order
	for i, r := range latest.Runs {
		if r != nil {
			r.Scenario = order.Variants[i]
			if from != math.MaxInt64 {
				r.survey = nil // It would go on with the old keys.
			}
			r.sim.Continue(&r.Scenario.Setup)
		}
	}
}

// Work simulates until goOn says no, and reports whether nothing is left to do.
func (c *Cache) Work(playhead world.Instant, goOn func() bool) (done bool) {
	forgot := func(r *Run) bool { return r != nil && !r.holds(playhead) }
	if !c.Busy() && c.shown != nil && slices.ContainsFunc(c.shown.Runs, forgot) {
		c.Load(c.shown.Order)
	}
	if wanted := c.wanted; wanted != nil && c.next != nil && (c.next.slow() || c.next.refusal != nil) {
		c.Abandon()
		c.wanted = wanted
	}
	if c.next == nil && c.wanted != nil {
		c.begin()
	}
	if c.shown != nil && (c.next == nil || c.shown.Base.Keyboards().Live()) {
		done = c.advance(c.shown, playhead, goOn) || c.shown.refusal != nil
	}
	if c.next != nil && c.advance(c.next, playhead, goOn) {
		// Memory is worth keeping for a run of the same size, as the next one under a slider is.
		worthKeeping := c.shown == nil || c.shown.sameSize(c.next) && !c.shown.heavy()
		c.retire(c.shown)
		if !worthKeeping {
			c.spareRuns, c.spareSims = nil, nil
		}
		c.shown, c.next, done = c.next, nil, !c.next.Partial
	}
	return !c.Busy() && (done || c.shown == nil)
}

// advance reports whether every run reached its goal, or enough of it to come on screen. It always makes some headway,
// however late it is called.
func (c *Cache) advance(b *Batch, playhead world.Instant, goOn func() bool) (done bool) {
	for b.refusal == nil {
		if b.begun < len(b.Variants) {
			c.beginRun(b, playhead)
		} else {
			done = b.round(playhead, goOn)
			b.Partial = b.Partial && !done
			done = done || b == c.next && b.LookAhead != nil && b.Until() >= b.LookAhead(b.Base, playhead)
		}
		// Within a round, what is kept and how far the runs get would depend on the wall clock.
		if b.turn != 0 {
			return false
		}
		b.refusal = b.check(playhead)
		if b.refusal == nil && done {
			b.arrived = b.work
			return true
		} else if b.refusal == nil && !goOn() {
			return false
		}
	}
	// What is on screen can still be looked at, as far as it got.
	if b.failure() == nil && (b != c.shown || b.Until() < playhead) {
		c.refusal = b.refusal
	}
	return false
}

// Measure brings the results on screen up to date, until goOn says no. It comes after Work, so that
// figures never hold up the picture.
func (c *Cache) Measure(playhead world.Instant, goOn func() bool) (done bool) {
	if c.shown == nil || c.Busy() || c.shown.unmeasurable {
		return true
	}
	for _, r := range c.shown.Runs {
		if r == nil || c.shown.Brief || r.Meter.Until() < r.goal(playhead) {
			continue
		}
		for !r.measure(playhead) {
			if err := r.survey.Check(c.shown.Limit, c.shown.bytes); err != nil {
				c.refusal = fmt.Errorf("the figures of the whole run cannot be worked out: %w", err)
				c.shown.unmeasurable, r.survey = true, nil
				return true
			}
			if !goOn() {
				return false
			}
		}
	}
	return true
}

// HeadStart begins on an order that came after this frame's Work, and would wait for the next. What is shown stays.
func (c *Cache) HeadStart(playhead world.Instant, goOn func() bool) {
	if c.next == nil && c.wanted != nil && goOn() {
		c.begin()
		c.advance(c.next, playhead, goOn)
	}
}

func (c *Cache) begin() {
	c.next = &Batch{Order: *c.wanted, Runs: make([]*Run, len(c.wanted.Variants)), Partial: c.wanted.LookAhead != nil}
	c.wanted = nil
}

// beginRun starts the next variant. They start one at a time, since a run may take its histories' memory at once.
func (c *Cache) beginRun(b *Batch, playhead world.Instant) {
	if s := b.Variants[b.begun]; s != nil {
		r, kept := reuse(&c.spareRuns), keptOf(s, len(b.Variants))
		r.follow(c.simulationOf(s, playhead), s)
		r.cache, r.Meter.Brief, r.behind, r.ahead = c, b.Brief, kept, kept
		b.Runs[b.begun] = r
	}
	b.begun++
}

// simulationOf finds a simulation that a scenario can be measured on, or starts one. Convergence and ghosts are a pass over
// the trace, so changing them needs no new run while all of it is kept.
func (c *Cache) simulationOf(s *scenario.Scenario, playhead world.Instant) *simulation {
	for _, batch := range [...]*Batch{c.next, c.shown} {
		if batch == nil {
			continue
		}
		var tried *simulation
		for _, r := range batch.Runs {
			// A run that is on screen cannot forget, so it is not taken on a long way.
			if r == nil || r.sim == tried || r.sim.trace.From != 0 || batch == c.shown && r.sim.Now() < playhead {
				continue
			}
			// The run that joined last has the scenario that the run goes on with.
			tried = r.sim
			if tried.runs[len(tried.runs)-1].Scenario.SameRun(s) {
				return tried
			}
		}
	}
	started := reuse(&c.spareSims)
	started.Run = sim.Start(&s.Setup, &started.trace)
	return started
}

func (c *Cache) retire(old *Batch) {
	if old == nil {
		return
	}
	for _, r := range old.Runs {
		if r == nil {
			continue
		}
		r.sim.runs = slices.DeleteFunc(r.sim.runs, func(other *Run) bool { return other == r })
		c.spareRuns = append(c.spareRuns, r)
		if len(r.sim.runs) == 0 {
			r.sim.trace.Clear()
			r.sim.Run, r.survey = nil, nil
			c.spareSims = append(c.spareSims, r.sim)
		}
	}
}

func reuse[T any](spares *[]*T) *T {
	last := len(*spares) - 1
	if last < 0 {
		return new(T)
	}
	spare := (*spares)[last]
	*spares = (*spares)[:last]
	return spare
}
