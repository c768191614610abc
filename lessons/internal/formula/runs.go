package formula

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// The limits of one run, in frames: its ticks times its nodes. Facts need the whole trace in memory, and metrics do not.
const (
	maxFrames     = 600 * 60 * 3
	maxKeptFrames = 120 * 60 * 3
)

// A slider can ask for runs without end, so the memory of them starts afresh now and then.
const mostRemembered = 512

// Limit is the memory of one run, and the work of one run, one task or one lesson: about twenty seconds of one core.
var Limit = sim.Limit{Bytes: 100 << 20, Work: 1_000_000_000}

// Runs simulates what formulas ask for, a little at a time, and remembers the outcome. Its zero value is ready.
type Runs struct {
	// Work counts all that it has simulated.
	Work sim.Work
	// Alike is how many more runs like the one being asked for will be needed, as they are for a task's values.
	Alike int
	// Shared, if not nil, is asked before a run is simulated for a metric.
	Shared *Shared

	refusals  map[runID]error
	summaries map[runID]summary
	// answers outlive the traces that they came from, so a formula makes progress however many runs it needs.
	answers map[question]Value
	kept    []*run
	current *run
}

// Shared holds the metrics that several Runs have read, on any goroutines. Its zero value is ready.
type Shared struct{ values sync.Map }

// runID is what a scenario's link says.
type runID string

type summary struct {
	results *measure.Results
	hash    sim.Hash
}

type question struct {
	run      runID
	fact     string
	subjects [2]subject
}

type run struct {
	reader
	id    runID
	keeps bool
	// metrics are those that it measures, unless it keeps its trace.
	metrics []*measure.Metric
	alike   int
	bytes   int
	sim     *sim.Run
}

func frames(s *scenario.Scenario) int {
	return int(s.Duration()/s.TickLength()) * len(s.Layout().Nodes())
}

func idOf(s *scenario.Scenario) runID {
	s = s.Alone()
	for _, set := range scenario.Settings {
		if scenario.IsViewing(set) {
			s = s.Without(set.All())
		}
	}
	// The built-in method that a goal compares with is then simulated once, and not for each attempt.
	if s.Code() != "" && len(s.Mine()) == 0 {
		s = s.Without(scenario.MyCode.All())
	}
	var id strings.Builder
	for pair, value := range s.Spelling().Needed {
		fmt.Fprintf(&id, "%s=%q&", pair.Key, value)
	}
	return runID(id.String())
}

// SameRun reports whether two scenarios differ at most in how they are shown.
func SameRun(a, b *scenario.Scenario) bool { return idOf(a) == idOf(b) }

// metric reads something with a name from the summary of a whole run.
func (c Context) metric(name string, read func(summary) Value) (Value, error) {
	r, s := c.Runs, c.Scenario
	q := question{run: idOf(s), fact: name}
	shares := r.Shared != nil && len(s.Mine()) == 0 // Nobody else has the same code.
	if shares {
		if known, ok := r.Shared.values.Load(q); ok {
			return known.(Value), nil
		}
	}
	whole, ok := r.summaries[q.run]
	switch {
	case !ok:
		return Value{}, r.request(&run{reader: reader{scenario: s}, id: q.run, metrics: c.reads}, maxFrames)
	case slices.ContainsFunc(c.reads, func(m *measure.Metric) bool { return !whole.results.Has(m) }):
		// It is measured in full this time, so that there is no third.
		return Value{}, r.request(&run{reader: reader{scenario: s}, id: q.run, metrics: measure.Metrics}, maxFrames)
	}
	value := read(whole)
	if shares {
		r.Shared.values.Store(q, value)
	}
	return value, nil
}

func (r *Runs) answer(s *scenario.Scenario, q question, read func(*reader) Value) (Value, error) {
	q.run = idOf(s)
	if known, ok := r.answers[q]; ok {
		return known, nil
	}
	i := slices.IndexFunc(r.kept, func(kept *run) bool { return kept.id == q.run })
	if i < 0 {
		return Value{}, r.request(&run{reader: reader{scenario: s}, id: q.run, keeps: true}, maxKeptFrames)
	}
	if r.answers == nil {
		r.answers = map[question]Value{}
	}
	r.answers[q] = read(&r.kept[i].reader)
	return r.answers[q], nil
}

func (r *Runs) request(wanted *run, limit int) error {
	if n := frames(wanted.scenario); n > limit {
		return fmt.Errorf("the run has %d frames on all its machines, more than the limit of %d; shorten its duration", n, limit)
	}
	if err := r.refusals[wanted.id]; err != nil {
		return err
	}
	if r.current == nil {
		r.current, wanted.alike = wanted, r.Alike
	}
	return ErrPending
}

// Step simulates a few ticks of the run that a formula waits for, and reports whether there was one.
func (r *Runs) Step() bool {
	current := r.current
	if current == nil {
		return false
	}
	s := current.scenario
	if current.sim == nil {
		r.kept = slices.DeleteFunc(r.kept, func(kept *run) bool { return kept.bytes > Limit.Bytes/4 })
		record := &trace.Trace{MetricsOnly: !current.keeps}
		current.sim = sim.Start(&s.Setup, record)
		current.Meter = measure.NewMeter(s, record)
		if !current.keeps {
			current.Only(current.metrics...)
		}
		return true
	}
	end, before := world.Instant(s.Duration()), current.sim.Work()
	current.sim.Stride(end)
	current.CatchUp()
	r.Work += current.sim.Work() - before
	if !current.keeps {
		current.Forget(current.sim.Now())
	}
	if current.keeps || !current.sim.Short() {
		current.bytes = current.sim.Bytes() + current.Bytes()
	}
	forecast := current.sim.Forecast(end) * sim.Work(1+current.alike)
	err := cmp.Or(Limit.CheckBytes(current.bytes), Limit.CheckWork(current.sim.Work(), forecast))
	if failure := current.Failure(); failure != nil {
		err = failure
	}
	if err != nil {
		// Code is mostly broken while it is typed.
		if r.refusals == nil || len(r.refusals) == mostRemembered {
			r.refusals = map[runID]error{}
		}
		r.refusals[current.id], r.current = err, nil
	} else if current.sim.Now() == end {
		r.finish(current)
	}
	return true
}

func (r *Runs) finish(done *run) {
	const mostKept = 2
	if r.summaries == nil || len(r.summaries) == mostRemembered {
		r.summaries, r.answers = map[runID]summary{}, nil
	}
	r.summaries[done.id] = summary{done.Results(), done.sim.Hash()}
	done.sim, r.current = nil, nil
	if done.keeps {
		r.kept = append(slices.Clone(r.kept[max(len(r.kept)+1-mostKept, 0):]), done)
	}
}
