package lessons

import (
	"cmp"
	"slices"
	"strings"

	"github.com/laglab/laglab/lessons/internal/formula"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/wording"
)

// extreme says which of the values that meet a task's goal solves it.
type extreme string

const (
	anyValue extreme = "any"
	smallest extreme = "smallest"
	largest  extreme = "largest"
)

// maxCombinations is how many attempts a task of several settings may allow. The check searches them for a solution.
const maxCombinations = 1000

var goalNames = []string{"goal", "measure", "network", "seeds", "hidden-seeds"}

// task reads a task about a run, which already has any starting code.
func (r *stepReader) task(s *section, hints []*section, start string, run *scenario.Scenario, in scope) *Task {
	b := r.src.takeBlock(s, "task")
	t := &Task{seeks: anyValue, start: start, solution: r.src.takeCode(s, "solution"), withheld: r.handout, line: b.line}
	var ok bool
	switch {
	case t.start != "" || t.solution != "":
		ok = r.codeTask(t, s, b, run) && r.goal(t, b, run, in)
	case b.find("answer").line != 0 || r.handout && b.find("unit").line != 0:
		ok = r.numberTask(t, b, in)
	case b.find("set").line == 0 || b.find("goal").line == 0:
		r.fail(s.line, "a task needs a task block with a setting and a goal, as in set = latency and goal = response_ms < 100; "+
			"or starting code and a goal; or an answer")
	default:
		ok = r.settingsTask(t, b, run, in.step) && r.goal(t, b, run, in)
	}
	if !ok {
		r.prose(r.src, s.body, in) // It names a block that is missing because its name has a slip.
		return nil
	}
	if vouches := cmp.Or(t.goal, t.within); vouches != nil {
		in.numbers = vouches.parsed.Numbers
	}
	t.Prompt = r.part(s, in)
	for _, hint := range hints {
		t.Hints = append(t.Hints, r.part(hint, in))
	}
	return t
}

func (r *stepReader) codeTask(t *Task, s *section, b block, run *scenario.Scenario) bool {
	t.Kind, t.functions = CodeTask, run.Alone().Mine()
	b.only(goalNames...)
	if t.start == "" || t.solution == "" && !r.handout || b.find("goal").line == 0 {
		r.fail(s.line, "a task for code needs a start block, a solution block, and a task block with a goal")
		return false
	}
	if len(t.functions) == 0 {
		r.fail(s.line, "the step's run calls on no code; set predictor, interp, converge or own-avatar to mine, "+
			"with a technique that uses it")
	}
	if r.homework && b.find("hidden-seeds").line == 0 {
		r.flaw(b.line, "code that fits only the seeds in the link would get its mark; add some, as in hidden-seeds = 4711, 815")
	}
	return true
}

func (r *stepReader) numberTask(t *Task, b block, in scope) bool {
	t.Kind, t.Trials = NumberTask, []Trial{{}}
	if r.handout {
		b.only("unit")
		t.Unit = b.once("unit").value
		return true
	}
	b.only("answer", "within")
	answer, within := b.once("answer"), b.once("within")
	if within.line == 0 {
		r.fail(answer.line, "say how near the answer a number must be, as in within = 10 ms")
		return false
	}
	// They are not among the step's own formulas, which a student sees.
	in = scope{Formula: Formula{step: new(Step), home: in.home}}
	t.answer = r.figure(answer.value, answer.line, in)
	if t.answer == nil {
		return false
	}
	t.Unit, t.within = string(t.answer.parsed.Unit()), &Formula{Source: within.value, Line: within.line}
	var err error
	if t.within.parsed, err = formula.Parse(within.value); err == nil {
		err = formula.Comparable(t.answer.parsed, t.within.parsed)
	}
	if err != nil {
		r.fail(within.line, "within: %v", err)
	}
	return err == nil
}

func (r *stepReader) settingsTask(t *Task, b block, run *scenario.Scenario, step *Step) bool {
	b.only(append([]string{"set", "values", "find"}, goalNames...)...)
	sets := b.all("set")
	for i, set := range sets {
		// Values go with the set above them. The first also takes any that stand above it.
		own := b
		own.entries = slices.DeleteFunc(b.all("values"), func(e entry) bool {
			return i > 0 && e.line < set.line || i+1 < len(sets) && e.line > sets[i+1].line
		})
		offer, ok := r.offer(set, own.once("values"), run)
		if !ok {
			return false
		}
		if slices.ContainsFunc(t.Offers, func(o Offer) bool { return o.Key == offer.Key }) {
			r.fail(set.line, "set: the task has %s already", offer.Key)
		}
		t.Offers = append(t.Offers, offer)
	}
	for _, offer := range slices.Backward(t.Offers) {
		if !slices.Contains(step.Controls, offer.Key) {
			step.Controls = slices.Insert(step.Controls, 0, offer.Key)
		}
	}
	find := b.once("find")
	t.seeks = extreme(cmp.Or(strings.ToLower(find.value), string(anyValue)))
	switch {
	case !slices.Contains([]extreme{anyValue, smallest, largest}, t.seeks):
		r.fail(find.line, "find: %s is not a choice; use smallest, largest or any", wording.Quote(find.value))
	case len(sets) > 1 && t.seeks != anyValue:
		r.fail(find.line, "find: several settings have no %s; put a limit in the goal", t.seeks)
	case t.combinations() > maxCombinations:
		r.fail(b.line, "the values have more combinations than the limit of %d", maxCombinations)
	}
	return true
}

// offer reads a setting and its values.
func (r *reader) offer(set, values entry, run *scenario.Scenario) (Offer, bool) {
	key, ok := r.control(set)
	if key.Setting == network.RoundTrip {
		r.fail(set.line, "%s: %s is only another way to give latency; set that", set.name, key)
	}
	if !ok {
		return Offer{}, false
	}
	offered, err := parseValues(run, key, values.value)
	if err != nil {
		r.fail(cmp.Or(values.line, set.line), "%s: %v", cmp.Or(values.name, "values"), err)
	}
	return Offer{key, offered}, err == nil
}

// goal reads what an attempt must achieve, on which runs, and what to show of it.
func (r *stepReader) goal(t *Task, b block, run *scenario.Scenario, in scope) bool {
	goal := b.once("goal")
	t.Trials, t.line = r.trials(t, b, run), goal.line
	// The goal and its figures are read for each attempt, so they are not among the step's own formulas.
	attempt := scope{Formula: Formula{step: new(Step), home: in.home, alike: t.combinations() - 1}}
	t.goal = r.condition(goal.value, goal.line, attempt)
	if t.goal == nil {
		return false
	}
	t.measures = r.bars(b.all("measure"), attempt)
	if t.measures == nil {
		for _, m := range t.goal.parsed.Metrics {
			figure := &Formula{Source: m.Label, Line: goal.line, parsed: m.Figure, alike: attempt.alike}
			t.measures = append(t.measures, Bar{m.Label, figure})
		}
	}
	if t.measures == nil {
		r.fail(goal.line, "the goal names no metric, so say what to show of an attempt, as in measure = Label: formula")
	}
	return true
}
