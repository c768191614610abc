package runcache

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Run is one scenario, measured as far as it has gone.
type Run struct {
	Scenario *scenario.Scenario
	Meter    measure.Meter

	cache *Cache
	sim   *simulation
	// behind and ahead are how much of the trace it keeps on each side of the playhead.
	behind, ahead time.Duration
	results       *measure.Results
	// resultsAt is how far into the run the results go.
	resultsAt world.Instant
	// survey measures up to the horizon, where the meter stops short of it or has gone past it.
	survey *measure.Survey
}

// simulation is a simulation, and the runs that follow it.
type simulation struct {
	*sim.Run
	trace trace.Trace
	runs  []*Run
}

const (
	// keptFrames bounds the trace on each side of the playhead: a minute of three nodes at 60 Hz.
	keptFrames = 3 * 60 * 60
	// leastKept is more than any figure looks back, or the timeline shows.
	leastKept = 12 * time.Second
	// leastPast is what figures cannot do without.
	leastPast = leastKept / 2
	// stride is the most ticks that are measured between two looks at the wall clock.
	stride = 30
)

func (r *Run) follow(source *simulation, s *scenario.Scenario) {
	r.Scenario, r.sim, r.results, r.survey = s, source, nil, nil
	source.runs = append(source.runs, r)
	r.Meter.Restart(s, &source.trace)
	r.Meter.AdvanceTo(0)
}

// keptOf shares the frames out among the variants, so that a grid takes not much more memory than a few runs.
func keptOf(s *scenario.Scenario, variants int) time.Duration {
	const keptInFull = 4 // variants
	shares := (variants + keptInFull - 1) / keptInFull * int(s.Players()+1)
	return max(keptFrames/time.Duration(shares)*s.ShortestFrame(), leastKept)
}

// holds reports whether the past that figures need at the playhead is still kept.
func (r *Run) holds(playhead world.Instant) bool {
	return r.sim.trace.From == 0 || playhead.Add(-leastPast) >= r.sim.trace.From
}

// goal is how far to simulate. A person's run goes past the playhead only where they have already played it, and not
// while it plays, or each key would need a replay.
func (r *Run) goal(playhead world.Instant) world.Instant {
	goal := min(playhead.Add(r.ahead), world.Instant(r.Scenario.Duration()))
	if !r.Scenario.Keyboards().Live() {
		return goal
	}
	played := playhead
	for _, keyboard := range r.Scenario.Keyboards() {
		if last, ok := keyboard.LastStroke(); ok && keyboard.Control == scenario.Person && !r.cache.Playing {
			played = max(played, min(last.At, goal))
		}
	}
	return played
}

// step goes a stride further, and reports whether the run has reached its goal.
func (r *Run) step(playhead world.Instant) (done bool) {
	goal := max(r.goal(playhead), r.sim.Now())
	if r.Meter.Until() >= goal {
		return true
	}
	to := min(r.Meter.Until().Add(stride*r.Scenario.TickLength()), goal)
	if r.sim.Now() <= r.Meter.Until() {
		r.sim.Stride(to)
	}
	r.Meter.Stride(min(to, r.sim.Now()))
	r.forget(playhead)
	return r.Meter.Until() == goal
}

// forget drops what is too far behind the playhead. The trace stays for as long as any run has yet to read it.
func (r *Run) forget(playhead world.Instant) {
	before := playhead
	for _, reader := range r.sim.runs {
		before = min(before, reader.Meter.Until())
	}
	before = before.Add(-r.behind)
	if before <= 0 {
		return
	}
	for _, reader := range r.sim.runs {
		reader.Meter.CompareScreens() // Any of them may yet get the focus, and a chart whose scale is its worst error.
	}
	r.Meter.Forget(before)
}

// tighten keeps no future from now on, and little more past than the figures need.
func (r *Run) tighten(playhead world.Instant) {
	const stepsBack = time.Second // so that not every one needs a replay
	r.behind, r.ahead = max(leastPast, r.Scenario.Values().Duration(scenario.Span.All()))+stepsBack, 0
	r.forget(playhead)
}

// horizon is how far the results go: to the end, or as far as a person is. It does not depend on where the playhead has
// been, so a link gives the same figures to everyone.
func (r *Run) horizon(playhead world.Instant) world.Instant {
	if r.Scenario.Keyboards().Live() {
		return playhead
	}
	return world.Instant(r.Scenario.Duration())
}

// measure goes a stride towards the results at the horizon, and reports whether it has them. While a person plays, they
// are read four times a second.
func (r *Run) measure(playhead world.Instant) (done bool) {
	const interval = 250 * time.Millisecond
	horizon := r.horizon(playhead)
	switch behind := horizon.Sub(r.resultsAt); {
	case r.results != nil && (behind == 0 || r.cache.Playing && behind > 0 && behind < interval):
		return true
	case r.Meter.Until() == horizon:
		r.results, r.resultsAt, r.survey = r.Meter.Results(), horizon, nil
		return true
	case r.survey == nil || !r.survey.Extend(horizon):
		r.survey = measure.NewSurvey(horizon, r.Scenario)
	}
	if !r.survey.Step() {
		return false
	}
	r.results, r.resultsAt = r.survey.Results(0), horizon
	return true
}

// Results are the latest metrics, and Measured says how far they go.
func (r *Run) Results() *measure.Results {
	if r.results == nil {
		r.results, r.resultsAt = r.Meter.Results(), r.Meter.Until()
	}
	return r.results
}

// WholeResults are nil until they reach the horizon.
func (r *Run) WholeResults(playhead world.Instant) *measure.Results {
	if r.resultsAt != r.horizon(playhead) {
		return nil
	}
	return r.results
}

// Measured is the instant up to which the Results go.
func (r *Run) Measured() world.Instant {
	r.Results()
	return r.resultsAt
}

// Hash identifies the run: all of it if it is short enough to be kept whole, and otherwise as far as the playhead.
func (r *Run) Hash(playhead world.Instant) (hash sim.Hash, settled bool) {
	if !r.Meter.Brief && (r.results == nil || r.resultsAt != r.horizon(playhead)) {
		return 0, false
	}
	if s := r.Scenario; !s.Keyboards().Live() && s.Duration() <= r.ahead {
		return r.sim.Hash(), r.sim.Now() == world.Instant(s.Duration())
	}
	frames := &r.sim.trace.Frames
	last := frames.After(playhead) - 1
	if r.Meter.Until() < r.goal(playhead) || last < frames.First() {
		return 0, false
	}
	return sim.Hash(frames.At(last).Hash), true
}
