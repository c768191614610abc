// Package reel keeps a run ready to be looked at around a playhead. It simulates a slice of time in each frame, keeps a
// bounded stretch of the trace, and goes on showing the old run until a changed one has caught up.
package reel

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Take is one run of a scenario, measured as far as it has gone.
type Take struct {
	Scenario *scenario.Scenario
	Meter    measure.Meter

	trace   trace.Trace
	run     *sim.Run
	results *measure.Results
	// resultsAt is how far the run had gone when the results were read.
	resultsAt world.Instant
}

// Reel holds the take on screen, and the next one while it is being simulated. Its zero value is ready for Load.
type Reel struct {
	shown, next *Take
	// working says that next has been started. Until it is done, wanted waits, so a drag cannot starve it.
	working bool
	wanted  *scenario.Scenario
}

const (
	// keptFrames bounds the trace on each side of the playhead: a minute of three nodes at 60 Hz.
	keptFrames = 3 * 60 * 60
	// leastKept is more than any figure looks back, or the timeline shows.
	leastKept = 12 * time.Second
	// stride is how many ticks are simulated between two looks at the wall clock.
	stride = 60
)

// Shown is the take to draw. It is nil until the first is ready.
func (r *Reel) Shown() *Take { return r.shown }

// Busy reports whether a changed scenario has yet to reach the screen.
func (r *Reel) Busy() bool { return r.working || r.wanted != nil }

// Load asks for a scenario to be shown.
func (r *Reel) Load(s *scenario.Scenario) { r.wanted = s }

// Record is Load for a scenario that differs from the latest only from an instant on. It needs no replay if the run
// has not got there yet.
func (r *Reel) Record(s *scenario.Scenario, from world.Instant) {
	latest := r.shown
	if r.working {
		latest = r.next
	}
	if r.wanted != nil || latest == nil || latest.run.Now() >= from {
		r.Load(s)
		return
	}
	latest.Scenario = s
	latest.run.Continue(s)
}

// Work simulates for about the given wall time, at most.
func (r *Reel) Work(playhead world.Instant, budget time.Duration) {
	deadline := time.Now().Add(budget)
	if !r.Busy() && r.shown != nil && !r.shown.holds(playhead) {
		r.wanted = r.shown.Scenario
	}
	if !r.working && r.wanted != nil {
		r.begin()
	}
	if r.shown != nil && (!r.working || r.shown.Scenario.Live()) {
		r.shown.advance(playhead, deadline)
	}
	if r.working && r.next.advance(playhead, deadline) {
		r.shown, r.next, r.working = r.next, r.shown, false
	}
}

func (r *Reel) begin() {
	s := r.wanted
	r.wanted = nil
	// Convergence and ghosts are a pass over the trace, so changing them needs no new run while all of it is kept.
	if t := r.shown; t != nil && t.trace.From == 0 && t.Scenario.SameRun(s) {
		t.Scenario, t.results = s, nil
		t.Meter.Restart(s, &t.trace)
		t.Meter.CatchUp()
		return
	}
	if r.next == nil {
		r.next = new(Take)
	}
	t := r.next
	t.Scenario, t.results, t.run = s, nil, sim.Start(s, &t.trace)
	t.Meter.Restart(s, &t.trace)
	t.Meter.CatchUp()
	r.working = true
}

func (t *Take) kept() time.Duration {
	return max(keptFrames/time.Duration(t.Scenario.Players()+1)*t.Scenario.TickLength(), leastKept)
}

// holds reports whether the past that figures need at the playhead is still kept.
func (t *Take) holds(playhead world.Instant) bool {
	return t.trace.From == 0 || playhead.Add(-leastKept/2) >= t.trace.From
}

// goal is how far to simulate. A person's run cannot go past the playhead, because they have yet to play it.
func (t *Take) goal(playhead world.Instant) world.Instant {
	if t.Scenario.Live() {
		return playhead
	}
	return min(playhead.Add(t.kept()), world.Instant(t.Scenario.Duration()))
}

// advance reports whether it reached the goal. It always makes some headway, however late it is called.
func (t *Take) advance(playhead world.Instant, deadline time.Time) bool {
	for goal := t.goal(playhead); t.run.Now() < goal; {
		t.run.AdvanceTo(min(t.run.Now().Add(stride*t.Scenario.TickLength()), goal))
		t.Meter.CatchUp()
		if before := min(playhead, t.run.Now()).Add(-t.kept()); before > 0 {
			t.Meter.Forget(before)
		}
		if t.run.Now() < goal && time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Results are the metrics of all that has been simulated. While the run grows they are read four times a second.
func (t *Take) Results() *measure.Results {
	const interval = 250 * time.Millisecond
	now := t.run.Now()
	justEnded := now != t.resultsAt && now == world.Instant(t.Scenario.Duration())
	if t.results == nil || now.Sub(t.resultsAt) >= interval || justEnded {
		t.results, t.resultsAt = t.Meter.Results(), now
	}
	return t.results
}

// Hash identifies the run, if it stands just where the playhead asks for.
func (t *Take) Hash(playhead world.Instant) (sim.Hash, bool) {
	return t.run.Hash(), t.run.Now() == t.goal(playhead)
}
