package learn

// What a student is told of an attempt at a task.

import (
	"errors"
	"fmt"
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// verdict is the latest to come in. It stays on screen while the next is worked out.
type verdict struct {
	lessons.Verdict
	// judged is the attempt that it is about.
	judged *lessons.Attempt
	// failure is why the student's code stopped, if it did.
	failure *script.Error
	words   string
	// passed counts the trials that the next attempt has passed so far.
	passed int
}

func (v *verdict) isOn(attempt lessons.Attempt) bool {
	return v.judged != nil && v.judged.Equal(attempt)
}

func (t *task) describe(v lessons.Verdict) verdict {
	failure, _ := errors.AsType[*script.Error](v.Err)
	measured, advice, several := v.Measured, v.Advice, len(t.Trials) > 1
	switch {
	case t.Kind == lessons.NumberTask && t.attempt.Text == "":
		advice = "Type a number, and press Enter."
	case failure != nil && failure.Function != "":
		advice = fmt.Sprintf("Your code stopped on %s.", v.Failed)
	case v.Err != nil && t.desk != nil: // The editor says why.
		advice = "Your code cannot run yet."
	case v.Err != nil:
	case v.Withheld:
		advice = "You can change it until you hand in."
	case v.Failed != nil && v.Passed > 0:
		advice += " The picture shows that run."
	case v.Failed != nil:
		advice = "That does not meet the goal."
	case t.homework() && several:
		advice = fmt.Sprintf("That meets the goal on these %d runs. Marking may try others too.", len(t.Trials))
	case t.homework(): // Whether another value does better is the answer.
		advice = "That meets the goal on this run. Marking may try others too."
	case v.Solved && several:
		advice = fmt.Sprintf("That meets the goal on all %d runs.", len(t.Trials))
	}
	if t.desk != nil && !t.homework() && !t.screen.presenting {
		measured = nil // They stand beside ours.
	}
	words := strings.TrimSpace(strings.Join(measured, "\n") + "\n" + advice)
	if t.homework() { // Its heading does not say how it went.
		words = strings.TrimSpace(advice + "\n" + strings.Join(measured, "\n"))
	}
	return verdict{Verdict: v, judged: new(t.attempt), failure: failure, words: words}
}

// verdictHeading heads the verdict, and says what is on record.
func (t *task) verdictHeading() (heading string, solved bool) {
	record, pending := t.recorded(), !t.verdict.isOn(t.attempt)
	switch {
	case pending && t.verdict.passed > 0 && t.verdict.passed < len(t.Trials):
		return fmt.Sprintf("Simulating run %d of %d…", t.verdict.passed+1, len(t.Trials)), false
	case pending:
		return "Simulating…", false
	case t.homework() && record.Done:
		return "Saved as your answer", false
	case t.homework():
		return "No answer yet", false
	case t.verdict.Solved && t.moving && !record.Done:
		return "This would solve it", false
	case t.verdict.Solved:
		return "Solved", true
	case record.Done:
		return "Solved earlier, but not by this", false
	default:
		return "Not yet", false
	}
}

func (t *task) drawVerdict(c *column) {
	theme := t.ui.Theme
	icon, color := kit.IconAlert, theme.Muted
	heading, solved := t.verdictHeading()
	if solved {
		icon, color = kit.IconCheck, theme.Right
	} else if t.homework() {
		icon = noIcon // Any would read as a mark.
	}
	c.Space(gap)
	c.status(verdictID, icon, color, heading, t.verdict.words)
}
