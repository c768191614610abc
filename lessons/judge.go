package lessons

// Judging an attempt at a task, and searching for the attempt that solves it.

import (
	"errors"
	"math"
	"strings"

	"github.com/laglab/laglab/lessons/internal/formula"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render/words"
)

// Verdict is what the simulator makes of one attempt at a task.
type Verdict struct {
	Solved bool
	// Passed counts the task's trials that the attempt has passed, in their order. Failed is the next, if it failed that.
	Passed int
	Failed *Trial
	// Measured holds the figures that the goal is about, such as "Frames with nothing new: 2.4 %". They are those of the
	// trial that failed, or else of the stage's own run.
	Measured []string
	// Advice says what is still missing, such as "That works, but a smaller one does too." For broken code, further
	// lines give the call.
	Advice string
	// Err says why the attempt could not be run or read. Advice says so too.
	Err error
	// Withheld says that the number was read, and that a handout cannot tell whether it is right.
	Withheld bool
	// Pending says that the [Evaluator] has yet to work it out, and that only Passed says anything.
	Pending bool
}

// Summary is what was measured, on one line.
func (v Verdict) Summary() string { return strings.Join(v.Measured, " · ") }

// ErrUnsolvable says that the fault is the lesson's, and not the attempt's.
var ErrUnsolvable = errors.New("the task has no solution")

// Judge says what the simulator makes of an attempt at a step's task. It stops at the first trial that fails.
func (e *Evaluator) Judge(step *Step, a Attempt) Verdict {
	judge := e.judgeRuns
	if step.Task.Kind == NumberTask {
		judge = e.judgeNumber
	}
	v := judge(step, a)
	if v.Pending {
		e.later(step, func() { e.Judge(step, a) })
		return Verdict{Pending: true, Passed: v.Passed}
	}
	return v
}

// try counts the trials that an attempt passes, and gives the goal's outcome in the last that it came to.
func (e *Evaluator) try(step *Step, a Attempt, trials []Trial) (passed int, goal outcome) {
	if err := step.Task.checkDefined(a); err != nil {
		return 0, outcome{err: err}
	}
	for _, trial := range trials {
		goal = e.ask(step.Task.goal, step.Staging, step.Task.changes(a, trial)...)
		if !goal.value.Holds() {
			break
		}
		passed++
	}
	return passed, goal
}

func (e *Evaluator) judgeRuns(step *Step, a Attempt) (v Verdict) {
	task := step.Task
	passed, goal := e.try(step, a, task.Trials)
	v.Passed, v.Pending = passed, goal.pending()
	if v.Pending {
		return v
	}
	shown, where := task.Trials[0], ""
	if passed < len(task.Trials) {
		shown, v.Failed = task.Trials[passed], &task.Trials[passed]
	}
	if len(task.Trials) > 1 {
		where = " on " + shown.String()
	}
	if goal.err != nil {
		v.Err, v.Advice = goal.err, wording.Sentence("That cannot be run"+where+": "+goal.err.Error())
		if failure, inCode := errors.AsType[*script.Error](goal.err); inCode {
			what, call := words.CodeFailure(failure)
			v.Advice = strings.Join(append([]string{"The code fails" + where + ". " + what}, call...), "\n")
		}
		return v
	}
	for _, m := range task.measures {
		r := reading(m.Figure, e.ask(m.Figure, step.Staging, task.changes(a, shown)...))
		v.Measured, v.Pending = append(v.Measured, m.Label+": "+r.Text), v.Pending || r.Pending
	}
	switch {
	case v.Failed != nil && where == "":
		v.Advice = "That does not meet the goal."
	case v.Failed != nil:
		v.Advice = "That does not meet the goal" + where + "."
	case task.seeks == anyValue:
		v.Solved = true
	default:
		best, err := e.search(step, task.openTrials())
		v.Pending = v.Pending || errors.Is(err, formula.ErrPending)
		v.Solved = err != nil || !task.seeks.prefers(best.Values[0], a.Values[0])
		if !v.Solved {
			better := map[extreme]string{smallest: "smaller", largest: "larger"}[task.seeks]
			v.Advice = "That works, but a " + better + " one does too."
		}
	}
	return v
}

// Measure reads the task's figures for an attempt in a trial.
func (e *Evaluator) Measure(step *Step, a Attempt, trial Trial) (labels []string, readings []Reading) {
	for _, m := range step.Task.measures {
		labels = append(labels, m.Label)
		readings = append(readings, reading(m.Figure, e.ask(m.Figure, step.Staging, step.Task.changes(a, trial)...)))
	}
	return labels, readings
}

// prefers reports whether a value beats another. A typed number may lie between those on offer, and beat them all.
func (x extreme) prefers(value, other setting.Value) bool {
	return value != other && (value.Word != "" || other.Word != "" || (value.Number < other.Number) == (x == smallest))
}

func (e *Evaluator) judgeNumber(step *Step, a Attempt) Verdict {
	task := step.Task
	n, err := task.number(a.Text)
	switch {
	case err != nil:
		return Verdict{Err: err, Advice: wording.Sentence(err.Error())}
	case task.answer == nil:
		return Verdict{Withheld: true}
	}
	answer, within := e.ask(task.answer, step.Staging), e.ask(task.within, step.Staging)
	if answer.pending() || within.pending() {
		return Verdict{Pending: true}
	}
	unit := formula.Unit(task.Unit)
	// Rounding keeps a number on the very edge of the tolerance inside it.
	switch off := setting.Rounded(n - answer.value.In(unit)); {
	case !answer.value.Valid || !within.value.Valid:
		return Verdict{Err: ErrUnsolvable, Advice: wording.Sentence(ErrUnsolvable.Error())}
	case math.Abs(off) <= setting.Rounded(within.value.In(unit)):
		return Verdict{Solved: true, Passed: 1, Measured: []string{"The simulator gives " + answer.value.Format(unit)}}
	case off > 0:
		return Verdict{Advice: "That is too high."}
	default:
		return Verdict{Advice: "That is too low."}
	}
}

// search finds the best settings that pass some trials. It is always given the same trials for a step.
func (e *Evaluator) search(step *Step, trials []Trial) (Attempt, error) {
	if e.ruledOut == nil {
		e.ruledOut = map[*Step]int{}
	}
	for ; e.ruledOut[step] < step.Task.combinations(); e.ruledOut[step]++ {
		a := step.Task.candidate(e.ruledOut[step])
		if _, goal := e.try(step, a, trials); goal.pending() || goal.value.Holds() {
			return a, goal.err
		}
	}
	return Attempt{}, ErrUnsolvable
}

// solution is the reference code, the number, or the best settings.
func (e *Evaluator) solution(step *Step) (Attempt, error) {
	switch task := step.Task; {
	case task.withheld:
		return Attempt{}, ErrUnsolvable
	case task.Kind == CodeTask:
		return Attempt{Text: task.solution}, nil
	case task.Kind == NumberTask:
		o := e.ask(task.answer, step.Staging)
		if o.err == nil && !o.value.Valid {
			o.err = ErrUnsolvable
		}
		return Attempt{Text: o.value.Format(formula.Unit(task.Unit))}, o.err
	case task.seeks == anyValue:
		return e.search(step, task.Trials)
	default:
		return e.search(step, task.openTrials())
	}
}

// Solution solves a step's task. It is not known while the evaluator is still at it, if there is none, or in a handout.
func (e *Evaluator) Solution(step *Step) (a Attempt, known bool) {
	a, err := e.solution(step)
	if errors.Is(err, formula.ErrPending) {
		e.later(step.Task, func() { e.Solution(step) })
	}
	return a, err == nil
}
