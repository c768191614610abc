package lessons

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/laglab/laglab/lessons/internal/formula"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
)

// Evaluator works out the figures of lessons, and judges their tasks. Asking never simulates: what is not known yet is
// noted, Work gets on with it a slice at a time, and asking again then gives the answer. Its zero value is ready to use.
type Evaluator struct {
	runs  formula.Runs
	known map[request]outcome
	// queue holds what has been asked for, the most urgent last.
	queue []job
	// followUps ask again, once the queue is empty, for what takes one run after another.
	followUps map[any]func()
	// ruledOut counts the candidates that are known to fail a step's task.
	ruledOut map[*Step]int
}

// request is a formula, with the settings that differ from those of its run as written.
type request struct {
	formula *Formula
	changes string
}

type job struct {
	request
	home  *Staging
	pairs []scenario.Pair
}

type outcome struct {
	value formula.Value
	// readings says what was read from the run.
	readings string
	err      error
}

func (o outcome) pending() bool { return errors.Is(o.err, formula.ErrPending) }

// Reading is the value of a figure.
type Reading struct {
	// Value is in the unit that Text gives, as a reader should see them both.
	Value float64
	Text  string
	// Valid is false for something that did not happen or does not apply, and while the reading is Pending.
	Valid, Pending bool
}

// Shared lets evaluators on any goroutines spare each other runs, as those of a class can. Its zero value is ready.
type Shared struct{ runs formula.Shared }

// Evaluator returns a new one.
func (s *Shared) Evaluator() Evaluator { return Evaluator{runs: formula.Runs{Shared: &s.runs}} }

// Busy reports whether anything that was asked for is still to be worked out.
func (e *Evaluator) Busy() bool { return len(e.queue) > 0 || len(e.followUps) > 0 }

// Work simulates until goOn says no, and always makes some headway.
func (e *Evaluator) Work(goOn func() bool) {
	for more := e.Busy(); more; more = goOn() && e.Busy() {
		e.step()
	}
}

// Settle works until all that was asked for is known.
func (e *Evaluator) Settle() { e.Work(func() bool { return true }) }

func (e *Evaluator) step() {
	if e.runs.Step() {
		return
	}
	if len(e.queue) == 0 {
		due := e.followUps
		e.followUps = nil
		for _, ask := range due {
			ask()
		}
		return
	}
	j := e.queue[len(e.queue)-1]
	e.runs.Alike = j.formula.alike
	if !e.do(j, &e.runs).pending() {
		e.queue = e.queue[:len(e.queue)-1]
	}
}

// do works a job out from some runs, and keeps its outcome unless that is pending.
func (e *Evaluator) do(j job, runs *formula.Runs) (o outcome) {
	s, err := j.home.written.Alone().WithAll(j.pairs...)
	o.err = err
	if err == nil {
		o.value, o.readings, o.err = j.formula.parsed.Explain(formula.Context{Scenario: s, Moment: j.home.Moment, Runs: runs})
	}
	const mostKnown = 50_000
	if e.known == nil || len(e.known) == mostKnown {
		e.known = map[request]outcome{}
	}
	if !o.pending() {
		e.known[j.request] = o
	}
	return o
}

// later has something asked again, in place of the last thing about the same subject: an attempt that was typed over is
// not worth its other trials.
func (e *Evaluator) later(subject any, ask func()) {
	if e.followUps == nil {
		e.followUps = map[any]func(){}
	}
	e.followUps[subject] = ask
}

// ask gives a formula's outcome for a staging's run with some settings changed, or else queues it.
func (e *Evaluator) ask(f *Formula, home *Staging, pairs ...scenario.Pair) outcome {
	r := request{formula: f, changes: strings.Join(xslices.Map(pairs, scenario.Pair.String), "&")}
	if o, ok := e.known[r]; ok {
		return o
	}
	o := outcome{err: formula.ErrPending}
	if slices.ContainsFunc(e.queue, func(j job) bool { return j.request == r }) {
		return o
	}
	if len(pairs) == 0 { // A setting that the text quotes needs no run, and so waits behind none.
		o = e.do(job{r, home, nil}, new(formula.Runs))
	}
	if o.pending() {
		e.queue = append(e.queue, job{r, home, pairs})
	}
	return o
}

// evaluate asks for a formula of a step, given the staging on screen, if any.
func (e *Evaluator) evaluate(f *Formula, shown *Staging) outcome {
	var pairs []scenario.Pair
	switch {
	case f.solved:
		solution, err := e.solution(f.step)
		if errors.Is(err, formula.ErrPending) {
			e.later(f, func() { e.evaluate(f, shown) })
		}
		if err != nil {
			return outcome{err: err}
		}
		pairs = f.step.Task.changes(solution, Trial{})
	case f.follows && shown != nil && shown.Scenario != nil:
		pairs = changes(f.step, shown, f.home)
	}
	return e.ask(f, f.home, pairs...)
}

// changes lists the controls that the student has moved in a staging, or in a copy of one.
func changes(step *Step, shown, home *Staging) (pairs []scenario.Pair) {
	written := cmp.Or(shown.written, home.written)
	// While the student plays, a control's value is a timed change.
	const end = world.Instant(math.MaxInt64)
	before, after := written.ValuesAt(end), shown.Scenario.ValuesAt(end)
	for _, key := range step.changeable() {
		key = network.Stored(key)
		if value := after.Get(key); value != before.Get(key) {
			pairs = append(pairs, scenario.Pair{Key: key, Value: value})
		}
	}
	return pairs
}

// Read gives a figure. The staging is the one on screen: a copy of one of the step's, with the scenario as the student's
// controls have left it. With nil, the figure is that of the lesson as written.
func (e *Evaluator) Read(f *Formula, shown *Staging) Reading { return reading(f, e.evaluate(f, shown)) }

func reading(f *Formula, o outcome) Reading {
	unit := f.parsed.Unit()
	if o.pending() {
		return Reading{Text: pendingText, Pending: true}
	}
	return Reading{Value: o.value.In(unit), Text: o.value.Format(unit), Valid: o.value.Valid}
}

// Fill returns prose with its figures written in, as Read gives them. One that is pending reads "…".
func (e *Evaluator) Fill(prose Prose, shown *Staging) Prose {
	return prose.With(func(f *Formula) string { return e.Read(f, shown).Text })
}

// Prepare asks for all that a step says, as Read would, and for every value of a task that has one control.
func (e *Evaluator) Prepare(step *Step, shown *Staging) {
	if task := step.Task; task != nil && len(task.Offers) == 1 {
		for _, value := range task.Offers[0].Values {
			e.try(step, Choose(value), task.Trials)
		}
		e.Solution(step)
	}
	for _, f := range slices.Backward(step.formulas) {
		if !f.isClaim() {
			e.evaluate(f, shown)
		}
	}
}
