package learn

import (
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// task is where the student stands with a step's task.
type task struct {
	*visit
	*lessons.Task
	// attempt is what the controls hold. It is tried once the student has changed that.
	attempt lessons.Attempt
	tried   bool
	// adopted says that the attempt came from a link, and so is not the student's.
	adopted bool
	// hinted counts the hints that have been given.
	hinted int
	dials  []dial
	// desk is nil unless the task asks for code.
	desk *desk

	verdict verdict
	// staged is the attempt that is on stage, and trial is the index of its network and seed.
	staged lessons.Attempt
	trial  int
	// moving says that the pointer or the key is still down on the control, and unrecorded that the verdict waits for that.
	moving, unrecorded bool
	// saved is the answer that was last seen in the record.
	saved string
}

const taskID, verdictID, hintID = "learn/task", "learn/verdict", "learn/hint"

func newTask(v *visit) *task {
	t := &task{visit: v, Task: v.step.Task, attempt: v.step.Start(), staged: v.step.Start(), saved: v.recorded().Answer()}
	for i, offer := range t.Offers {
		t.dials = append(t.dials, dial{t, offer, i, nth(taskID, i)})
	}
	if t.Kind == lessons.CodeTask {
		t.desk = newDesk(t)
	}
	return t
}

// recall takes what the student tried on an earlier visit, or in another tab.
func (t *task) recall() {
	t.saved = t.recorded().Answer()
	if attempt, err := t.Parse(t.saved); t.saved != "" && (err == nil || t.Kind == lessons.NumberTask) {
		t.attempt, t.tried = attempt, !attempt.Equal(t.step.Start()) || t.recorded().Done
	}
}

// adopt takes the attempt that a link's run has, and returns the run to show until that has been judged.
func (t *task) adopt(view lessons.StepView, run *scenario.Scenario) *scenario.Scenario {
	switch t.Kind {
	case lessons.NumberTask:
		t.recall()
	case lessons.CodeTask:
		t.attempt.Text = run.Code()
		t.tried, t.adopted = !t.attempt.Equal(t.staged), t.attempt.Text != t.saved
		run, _ = t.Apply(run, t.staged, t.Trials[0]) // The lesson's reader has made this run.
	case lessons.SettingsTask:
		for _, d := range t.dials {
			d.adopt(view, run)
		}
		t.staged = t.attempt
	}
	return run
}

// showAttempt stages the step afresh, with the student's values. Code has first to be judged, since it may fail.
func (t *task) showAttempt() {
	run, err := t.step.Attempt(t.attempt)
	t.staged, t.trial = t.attempt, 0
	if !t.tried || err != nil || t.desk != nil {
		t.staged, run = t.step.Start(), t.step.Staging.Scenario
	}
	t.show(t.step.Staging, run)
}

// showOn puts the attempt on stage in one of the task's trials, and leaves the playhead where it is.
func (t *task) showOn(trial int) {
	if trial == t.trial && t.staged.Equal(t.attempt) || t.Kind == lessons.NumberTask {
		return
	}
	run := t.stage.Scenario()
	if trial != t.trial {
		run = t.step.Staging.Scenario
	}
	if run, err := t.Apply(run, t.attempt, t.Trials[trial]); err == nil {
		t.staged, t.trial = t.attempt, trial
		t.stage.Load(run)
	}
}

// try takes an attempt from one of the controls.
func (t *task) try(attempt lessons.Attempt) {
	t.attempt, t.tried, t.adopted = attempt, true, false
	if t.homework() && t.desk == nil {
		t.ui.Later(t.keepAnswer)
	}
}

// keepAnswer records an answer to homework, which is done as soon as it is given.
func (t *task) keepAnswer() {
	value := t.Format(t.attempt)
	_, err := t.Parse(value)
	t.record(func(record *progress.Step) { record.Value, record.Done = value, err == nil })
	t.saved = t.recorded().Answer()
}

func (t *task) update() {
	// What is on screen must be what would be handed in, or written over.
	if (t.homework() || t.desk != nil) && !t.adopted && t.saved != t.recorded().Answer() {
		t.recall()
		t.ui.CloseTextBox(taskID)
	}
	t.moving = t.moving && (t.ui.In.Down || t.ui.In.Held != 0)
	t.judge()
	t.keepVerdict()
	if t.desk != nil {
		t.desk.update()
	}
}

// judge takes in the verdict on the attempt, once there is one, and shows the run that it is about.
func (t *task) judge() {
	if !t.verdict.isOn(t.attempt) {
		v := t.figures.Judge(t.step, t.attempt)
		t.verdict.passed = v.Passed
		if v.Pending {
			if v.Passed > t.trial {
				t.showOn(t.trial)
			}
			return
		}
		t.verdict, t.unrecorded = t.describe(v), t.tried && !t.adopted && !t.homework()
	}
	switch v := &t.verdict; {
	case v.Err != nil, t.moving: // The last good picture stays.
	case v.Failed != nil:
		t.showOn(v.Passed)
	default:
		t.showOn(0)
	}
}

// keepVerdict records the attempt once the student has let go of it: to sweep past a solution is not to find it.
func (t *task) keepVerdict() {
	if t.moving || !t.unrecorded || !t.verdict.isOn(t.attempt) {
		return
	}
	// Only now may the text scroll, or the slider would move from under the finger. One who types may be reading a hint.
	t.unrecorded = false
	switch {
	case t.verdict.Solved:
		t.spotted = feedbackID
	case t.desk == nil:
		t.spotted = verdictID
	default:
		return // The code itself is on record already.
	}
	verdict, value := t.verdict.Verdict, t.Format(t.attempt)
	t.record(func(record *progress.Step) {
		// Trying other values does not undo a solution.
		if verdict.Solved || !record.Done || record.Value == value {
			record.Done, record.Value, record.Measured = verdict.Solved, value, verdict.Summary()
		}
	})
}

// solved is never so of homework, which is marked elsewhere.
func (t *task) solved() bool { return t.verdict.Solved && !t.homework() }

// reset puts the controls where the lesson has them. Code that a lecturer has typed stays.
func (t *task) reset() {
	if t.desk == nil {
		t.attempt, t.tried = t.step.Start(), false
	} else {
		t.desk.withdrawOurs()
	}
	t.showAttempt()
}

// showSolution is for a room.
func (t *task) showSolution(solution lessons.Attempt) {
	if t.desk == nil {
		t.attempt, t.tried = solution, true
	} else if !t.solved() {
		t.desk.replace(solution.Text)
	}
	t.showAttempt()
}

// draw returns the top of the verdict. It calls prompted under the control.
func (t *task) draw(c *column, prompted func(*column)) (verdict render.Px) {
	c.caption("learn/task/heading", "Your task")
	prompt := c.Y
	c.tell(promptID, t.Prompt, t.screen.strong)
	control := c.Y + gap
	t.drawControls(c)
	prompted(c)
	verdict = c.Y
	t.drawVerdict(c)
	c.spot(promptID, prompt)
	c.spot(verdictID, control)
	if t.desk != nil {
		t.desk.ours.drawFigures(c)
	}
	if !t.solved() {
		t.drawHints(c)
	}
	return verdict
}

func (t *task) drawHints(c *column) {
	top, label := c.Y, "Give me a hint"
	for i, hint := range t.Hints[:t.hinted] {
		c.Space(gap)
		top, label = c.Y, "Another hint"
		c.tell(hintID+strings.Repeat("/next", i), hint, t.screen.body)
	}
	more := t.hinted < len(t.Hints) && c.button("learn/ask-hint", label, kit.Normal)
	c.spot(hintID, top)
	if !more {
		return
	}
	t.hinted, t.spotted = t.hinted+1, hintID
	if t.hinted == len(t.Hints) {
		t.focus = taskID
	}
}
