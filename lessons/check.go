package lessons

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/laglab/laglab/lessons/internal/formula"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
)

// homeworkFactor is how much more work homework may take than another lesson, since it is checked for every student.
const homeworkFactor = 15

// Finding is what the simulator made of one formula or task, for the author to read.
type Finding struct {
	Line int
	Text string
}

type checker struct {
	problemList
	evaluator Evaluator
	findings  []Finding
	limit     sim.Work
	// pause is told the share of the steps that is done, between small pieces of the work, and reports whether to go on.
	pause   func(share float64) (goOn bool)
	share   float64
	stopped bool
	// numbers starts each message while one student's numbers are checked.
	numbers string
}

// Check holds a lesson against the simulator, and returns a [FileError] for each thing in it that is not so.
func Check(l *Lesson) []error {
	_, problems := Examine(l, func(float64) bool { return true })
	return problems
}

// Examine is Check, and also says what every figure, claim and task came to. It often tells progress the share that is
// done. If that stops it, its results mean nothing.
func Examine(l *Lesson, progress func(share float64) (goOn bool)) ([]Finding, []error) {
	return examine(l, formula.Limit.Work, progress)
}

func examine(l *Lesson, limit sim.Work, pause func(share float64) bool) ([]Finding, []error) {
	c := &checker{problemList: problemList{file: l.File, flaws: slices.Clone(l.flaws)}, limit: limit, pause: pause}
	stated := formula.Limit.Work
	if l.Homework {
		c.limit, stated = homeworkFactor*limit, homeworkFactor*stated
	}
	for i, step := range l.Steps {
		c.variants(l, i)
		if c.exhausted() {
			return nil, addProblem(slices.Clone(l.flaws), c.problem(step.Line, "the lesson needs more simulation than the limit "+
				"of %d million steps; shorten its runs, or give its tasks fewer values", stated/1_000_000))
		}
	}
	slices.SortStableFunc(c.findings, func(a, b Finding) int { return a.Line - b.Line })
	return slices.Compact(c.findings), c.flaws
}

// variants checks a step with all the numbers that a student can get, until some fail. A handout is one student's.
func (c *checker) variants(l *Lesson, index int) {
	varied := l.Steps[index].varied
	c.share = float64(index) / float64(len(l.Steps))
	if len(varied) == 0 || l.withheld {
		c.step(l.Steps[index])
		return
	}
	for i, n, known := 0, combinations(varied), len(c.flaws); i < n && len(c.flaws) == known && !c.exhausted(); i++ {
		c.share = (float64(index) + float64(i)/float64(n)) / float64(len(l.Steps))
		places, numbers := map[setting.Key]int{}, []setting.Value(nil)
		for j, place := range combination(varied, i) {
			places[varied[j].Key], numbers = place, append(numbers, varied[j].Values[place])
		}
		c.numbers = "for a student with " + strings.Join(assignments(varied, numbers), ", ") + ": "
		v, err := l.variant(func(key setting.Key, n int) int { return places[key] % n })
		if problem, failed := errors.AsType[*FileError](err); failed {
			c.flaw(problem.Line, "%s", problem.Message)
		} else {
			c.step(v.Steps[index])
		}
	}
	c.numbers = ""
}

func (c *checker) flaw(line int, format string, args ...any) {
	c.problemList.flaw(line, "%s", c.numbers+fmt.Sprintf(format, args...))
}

func (c *checker) exhausted() bool { return c.stopped || c.evaluator.runs.Work > c.limit }

func (c *checker) note(line int, format string, args ...any) {
	c.findings = append(c.findings, Finding{line, c.numbers + fmt.Sprintf(format, args...)})
}

func (c *checker) evaluate(f *Formula, home *Staging, pairs ...scenario.Pair) outcome {
	c.evaluator.ask(f, home, pairs...)
	for c.evaluator.Busy() && !c.exhausted() {
		c.evaluator.step()
		c.stopped = !c.pause(c.share)
	}
	return c.evaluator.ask(f, home, pairs...)
}

func (c *checker) step(step *Step) {
	var solutions []Attempt
	if step.Task != nil {
		solutions = c.task(step)
	}
	for _, f := range step.formulas {
		if !f.solved {
			c.formula(f, c.evaluate(f, f.home))
			continue
		}
		for _, solution := range solutions {
			c.formula(f, c.evaluate(f, f.home, step.Task.changes(solution, Trial{})...))
		}
	}
	for _, key := range step.Controls {
		applies := func(s *Staging) bool { return s.Scenario.Relevance().Applies(key.Setting) || s.Scenario.Compares() }
		if key.Setting != network.RoundTrip && len(step.Controls) == 1 && !slices.ContainsFunc(step.Stagings(), applies) {
			c.flaw(step.Staging.line, "the control for %s makes no difference to this run", key)
		}
	}
	for _, s := range step.Stagings() {
		for _, panel := range s.Panels {
			c.panel(s, panel)
		}
		for _, pointer := range s.Pointers {
			c.pointer(s, pointer)
		}
	}
}

func (c *checker) formula(f *Formula, o outcome) {
	switch value := o.value.Format(f.parsed.Unit()); {
	case o.err != nil:
		c.flaw(f.Line, "in %s: %v", wording.Quote(f.Source), o.err)
	case !f.isClaim() && !o.value.Valid:
		c.flaw(f.Line, "%s has no value in this run: %s", wording.Quote(f.Source), o.readings)
	case !f.isClaim():
		c.note(f.Line, "%s is %s", f.Source, value)
	case o.value.Holds() && f.denied:
		c.flaw(f.Line, "the wrong answer %s is true: %s", wording.Quote(f.words), o.readings)
	case !o.value.Holds() && !f.denied:
		c.flaw(f.Line, "the simulator does not show %s: %s", wording.Quote(f.words), o.readings)
	default:
		c.note(f.Line, "%s is %s: %s", wording.Quote(f.words), value, o.readings)
	}
}

// holds reports whether a condition of the checker's own is true of a scenario at a moment.
func (c *checker) holds(line int, s *scenario.Scenario, at world.Instant, format string, args ...any) bool {
	parsed, err := formula.Parse(fmt.Sprintf(format, args...))
	o := outcome{err: err}
	if err == nil {
		o = c.evaluate(&Formula{parsed: parsed}, &Staging{written: s, Moment: at})
	}
	if o.err != nil {
		c.flaw(line, "%v", o.err)
	}
	return o.err != nil || o.value.Holds()
}

// panel makes sure that it will have something to show.
func (c *checker) panel(s *Staging, p Panel) {
	switch {
	case p.Kind == Tile && !c.holds(p.line, s.Scenario, s.Moment, "happens(%s)", p.Metric.Name):
		c.flaw(p.line, "show: %s has no value in this run", p.Metric.Name)
	case p.Kind == Workings && s.Scenario.Technique().Machinery == 0:
		c.flaw(p.line, "show: %s has no workings to show", s.Scenario.Technique().Name)
	case p.Kind == Replay && !c.holds(p.line, s.Scenario, s.Moment, "happens(depth(%s))", p.Node):
		c.flaw(p.line, "show: %s has not rolled back by %g s, so there is no replay", p.Node, s.Moment.Seconds())
	case p.Kind == Delay && !s.Playable && !c.holds(p.line, s.Scenario, s.Moment, "happens(wait(a on %s))", p.Node):
		c.flaw(p.line, "show: no key of A has shown on %s by %g s, so there is no delay", p.Node, s.Moment.Seconds())
	}
}

func (c *checker) pointer(s *Staging, p Pointer) {
	switch p.Target {
	case AtEntity, AtGhost:
		c.pointerAtEntity(s, p)
	case AtLane:
		span := s.Scenario.Values().Duration(scenario.Span.All())
		if !slices.ContainsFunc(s.Panels, func(p Panel) bool { return p.Kind == Timeline }) {
			c.flaw(p.line, "point: the timeline is not shown")
		} else if p.At > s.Moment || p.At < s.Moment.Add(-span) {
			c.flaw(p.line, "point: %g s is not on the timeline when the run stops at %g s", p.At.Seconds(), s.Moment.Seconds())
		}
	case AtPanel, AtControl: // Parse has found them.
	}
}

func (c *checker) pointerAtEntity(s *Staging, p Pointer) {
	run, at := s.Scenario, s.Moment
	i := slices.IndexFunc(s.Panels, func(panel Panel) bool {
		return panel.Kind == Grid || panel.Kind == View && panel.Node == p.Node
	})
	screen := run.Values().Word(scenario.Screen.All())
	if i < 0 || run.Compares() && !strings.EqualFold(screen, p.Node.String()) &&
		(screen != "both" || p.Node.Player() > world.B) {
		c.flaw(p.line, "point: the screen of %s is not shown", p.Node)
		return
	}
	gap := "gap"
	if run.Compares() {
		run, gap = run.Grid().Cells()[p.Cell].Scenario, "error"
	} else if s.Panels[i].Freezes {
		at = min(at, s.Panels[i].FreezeAt)
	}
	// A ghost is drawn only where it would not merely outline its entity. In a loop, any moment will do.
	ghost := fmt.Sprintf("%s(%s on %s) >= 1", gap, p.thing, p.Node)
	if s.Repeats {
		ghost = fmt.Sprintf("max-%s(%s on %s after %f s before moment) >= 1", gap, p.thing, p.Node, s.From.Seconds())
	}
	switch {
	case !c.holds(p.line, run, at, "happens(x(%s on %s))", p.thing, p.Node):
		c.flaw(p.line, "point: %s is not in play on the screen of %s at %g s", p.thing, p.Node, at.Seconds())
	case p.Target != AtGhost:
	case run.Values().Word(scenario.Ghost.All()) == scenario.GhostOff || !c.holds(p.line, run, at, "%s", ghost):
		c.flaw(p.line, "point: %s has no ghost on the screen of %s at %g s", p.thing, p.Node, at.Seconds())
	}
}

// Checking is [Check], done a slice at a time so that an app can go on drawing.
type Checking struct {
	// Problems are known once Work has reported the end.
	Problems []error

	// pull makes the coroutine on first use, since one that is made on a locked thread runs on no other. A window's app
	// is made on the main thread, which Ebiten locks, and gets its frames elsewhere.
	pull func() (step func() (struct{}, bool), stop func())
}

// StartCheck begins to check a lesson. Either work the check to its end, or stop it.
func StartCheck(l *Lesson) *Checking {
	c := new(Checking)
	c.pull = sync.OnceValues(func() (func() (struct{}, bool), func()) {
		return iter.Pull(func(yield func(struct{}) bool) {
			_, c.Problems = Examine(l, func(float64) bool { return yield(struct{}{}) })
		})
	})
	return c
}

// Work checks until goOn says no, and always makes some headway.
func (c *Checking) Work(goOn func() bool) (done bool) {
	step, _ := c.pull()
	for {
		if _, more := step(); !more || !goOn() {
			return !more
		}
	}
}

// Stop abandons the check.
func (c *Checking) Stop() {
	_, stop := c.pull()
	stop()
}

// Contradiction is what [Check] says first of a step's answers, if the simulator does not bear them out.
func (e *Evaluator) Contradiction(l *Lesson, step *Step) (pending bool, problem error) {
	if step.Question == nil {
		return false, nil
	}
	c := checker{problemList: problemList{file: l.File}}
	for _, claim := range step.Question.claims {
		o := e.ask(claim, claim.home)
		pending = pending || o.pending()
		if !pending {
			c.formula(claim, o)
		}
	}
	if pending || c.flaws == nil {
		return pending, nil
	}
	return false, c.flaws[0]
}
