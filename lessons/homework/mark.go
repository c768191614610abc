package homework

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/wording"
)

// Outcome is what became of one answer.
type Outcome uint8

// The outcomes. Only Right earns a mark.
const (
	Unanswered Outcome = iota
	Wrong
	// Broken is code that fails or never ends, or an answer that the step does not offer.
	Broken
	Right
	// Void says that the lesson is at fault for this student's numbers, so the step counts neither way.
	Void
	// Outdated is an answer that an earlier edition may have offered, and is left to the lecturer. Only the file says so, so
	// the step stays among those that the student could have earned.
	Outdated
)

// Mark is for one question or task.
type Mark struct {
	// Step is its ID.
	Step    string
	Outcome Outcome
	Reason  string
	// Link, with no "#", opens the run that decided it.
	Link string
}

// Total is the number of marks that the student earned, and of those that they could have.
func (r Result) Total() (marks, outOf int) {
	for _, m := range r.Marks {
		if m.Outcome == Right {
			marks++
		}
		if m.Outcome != Void {
			outOf++
		}
	}
	return marks, outOf
}

// markStudent marks the first of a student's files.
func markStudent(homework *lessons.Lesson, files []submission, shared *lessons.Shared) experiment.Task[Result] {
	counted := files[0]
	r := Result{Name: counted.Name, File: counted.file, OtherEdition: counted.Edition != edition(homework)}
	for _, other := range files[1:] {
		r.Superseded = append(r.Superseded, other.file)
	}
	l, err := homework.For(counted.Name)
	if err != nil {
		r.Refusal = fmt.Errorf("the lesson does not open with this student's numbers: %w", err)
		return func() (Result, bool, error) { return r, true, nil }
	}
	m, steps := marker{Evaluator: shared.Evaluator(), lesson: l, otherEdition: r.OtherEdition}, l.Steps
	return func() (Result, bool, error) {
		if m.Busy() {
			m.Work(func() bool { return false })
		} else if !steps[0].Asks() {
			steps = steps[1:]
		} else if mark, known := m.mark(steps[0], counted.HandIn); known {
			r.Marks, steps = append(r.Marks, mark), steps[1:]
		}
		return r, len(steps) == 0, nil
	}
}

// marker marks the answers of one student, on their numbers. A mark that is not known yet has left it work to do.
type marker struct {
	lessons.Evaluator
	lesson       *lessons.Lesson
	otherEdition bool
}

// notOffered marks an answer that the step does not have. It may have had it before the lesson was corrected.
func (m *marker) notOffered(reason string) Mark {
	if m.otherEdition {
		return Mark{Outcome: Outdated, Reason: wording.Sentence("For you to mark, since it names another edition: " + reason)}
	}
	return Mark{Outcome: Broken, Reason: wording.Sentence(reason)}
}

func (m *marker) mark(step *lessons.Step, h HandIn) (mark Mark, known bool) {
	switch text, given := h.answer(step); {
	case !given:
		mark, known = Mark{Reason: "Not answered."}, true
	case step.Question != nil:
		mark, known = m.question(step, text)
	default:
		mark, known = m.task(step, text)
	}
	mark.Step = step.ID
	return mark, known
}

func (m *marker) question(step *lessons.Step, text string) (_ Mark, known bool) {
	q := step.Question
	pending, contradiction := m.Contradiction(m.lesson, step)
	chosen := slices.IndexFunc(q.Answers, func(a lessons.Answer) bool { return asRead(a.Words()) == text })
	mark := Mark{Link: q.Outcome.Scenario.PausedAt(q.Outcome.Moment).Link()}
	switch {
	case contradiction != nil:
		mark.Outcome, mark.Reason = Void, wording.Sentence("Not marked, since the lesson is at fault: "+contradiction.Error())
	case chosen < 0:
		mark = m.notOffered("the question has no answer " + wording.Quote(text))
	default:
		mark.Outcome, mark.Reason = Wrong, "Wrong: "
		if q.Answers[chosen].Right {
			mark.Outcome, mark.Reason = Right, "Right: "
		}
		mark.Reason += "“" + m.Fill(q.Answers[chosen].Text, nil).String() + "”."
	}
	return mark, !pending && !m.Busy()
}

func (m *marker) task(step *lessons.Step, text string) (_ Mark, known bool) {
	task := step.Task
	attempt, err := task.Parse(text) // Judge says what is wrong with a number.
	if err != nil && task.Kind == lessons.SettingsTask {
		return m.notOffered(err.Error()), true
	}
	v := m.Judge(step, attempt)
	if v.Pending {
		return Mark{}, false
	}
	mark, trial := Mark{Outcome: Wrong}, task.Trials[0]
	switch {
	case errors.Is(v.Err, lessons.ErrUnsolvable):
		mark.Outcome, v.Advice = Void, "Not marked, since the answer has no value in this student’s run."
	case v.Err != nil:
		mark.Outcome = Broken
	case v.Solved && len(task.Trials) > 1:
		mark.Outcome, v.Advice = Right, fmt.Sprintf("Solved, on all %d runs.", len(task.Trials))
	case v.Solved:
		mark.Outcome, v.Advice = Right, "Solved."
	}
	if task.Kind == lessons.NumberTask && mark.Outcome != Void {
		solution, known := m.Solution(step)
		if !known && m.Busy() {
			return Mark{}, false
		}
		v.Measured = []string{"Given: " + wording.Quote(text), "The simulator: " + solution.Text}
	}
	if v.Failed != nil {
		trial = *v.Failed
	}
	run, err := step.AttemptOn(attempt, trial)
	if err == nil {
		mark.Link = linkTo(run, step.Staging)
	}
	mark.Reason = strings.TrimSpace(v.Advice + " " + v.Summary())
	return mark, true
}

// linkTo plays a run from its start, unless the stage stops at a moment.
func linkTo(run *scenario.Scenario, stage *lessons.Staging) string {
	if stage.Repeats {
		return run.Link()
	}
	return run.PausedAt(stage.Moment).Link()
}
