package learn

import (
	"fmt"
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// report is a student's results as text to hand in. Each line starts with words of ours, and each piece of a lesson's
// text stays on its line, so that nothing in it can pass for a result, or for a formula in a spreadsheet.
type report struct {
	strings.Builder
	address string
}

func (r *report) line(depth int, label, text string) {
	fmt.Fprintf(r, "%s%s: %s\n", strings.Repeat("  ", depth), label, strings.Join(strings.Fields(text), " "))
}

func (r *report) link(label, link string) { r.line(2, label, r.address+"#"+link) }

// results lists the first try at each question, each task's value, and links that replay them.
func (c *catalog) results(address string) string {
	body := report{address: address}
	var asked, rightAtOnce, solved int
	for _, e := range c.entries {
		done, _ := e.done()
		steps := report{address: address}
		for index, step := range e.Steps {
			if e.Homework { // It is handed in as a file, and nobody knows yet what is right.
				break
			}
			record := e.record(index)
			steps.step(index, step, record)
			if step.Question != nil && len(record.Answers) > 0 {
				asked++
				if record.Answers[0].Right {
					rightAtOnce++
				}
			}
			if step.Task != nil && record.Done {
				solved++
			}
		}
		if done > 0 || steps.Len() > 0 {
			body.WriteString("\n")
			body.line(0, e.name, fmt.Sprintf("%s (%d of %d steps done)", e.Title, done, len(e.Steps)))
			body.WriteString(steps.String())
		}
	}
	return fmt.Sprintf("My results in Lag Lab\nLessons finished: %d of %d\n"+
		"Right at the first try: %d of %d\nTasks solved: %d\n%s",
		countFinished(c.entries), len(c.entries), rightAtOnce, asked, solved, body.String())
}

func (r *report) step(index int, step *lessons.Step, record progress.Step) {
	if !record.Worked() {
		return
	}
	r.line(1, fmt.Sprintf("Step %d", index+1), step.Title)
	for try, answer := range record.Answers {
		label := fmt.Sprintf("Try %d, wrong", try+1)
		if answer.Right {
			label = fmt.Sprintf("Try %d, right", try+1)
		}
		r.line(2, label, answer.Text)
	}
	if q := step.Question; q != nil && len(record.Answers) > 0 {
		r.link("Replay", q.Outcome.Scenario.PausedAt(q.Outcome.Moment).Link())
	}
	if step.Task != nil && record.Value != "" {
		r.task(step, record)
	}
	if record.Played != "" {
		r.link("The run that I played", record.Played)
	}
}

func (r *report) task(step *lessons.Step, record progress.Step) {
	label := "Task, not solved"
	if record.Done {
		label = "Task, solved"
	}
	attempt, err := step.Task.Parse(record.Value)
	if err != nil {
		// The lesson has been edited since, and asks for something else.
		r.line(2, label, record.Value)
		return
	}
	given := attempt.Text
	if step.Task.Kind == lessons.CodeTask {
		given = "my code is in the link"
	}
	for i, offer := range step.Task.Offers {
		given += ", " + offer.Key.String() + " = " + offer.Key.Display(attempt.Values[i])
	}
	r.line(2, label, strings.TrimPrefix(given, ", "))
	r.line(2, "Measured", record.Measured)
	if run, err := step.Attempt(attempt); err == nil {
		r.link("Replay", run.PausedAt(step.Staging.Moment).Link())
	}
}
