package learn

import (
	"slices"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// exercise is an open step: its question or its task, and its controls.
type exercise struct {
	*visit
	// It has a question, or a task, or neither.
	question *question
	task     *task
	controls stepControls
}

// openExercise shows a view if one is wanted, and otherwise the step as the student left it, if they finished it.
func openExercise(v *visit, wanted *lessons.StepView) *exercise {
	x := &exercise{visit: v, controls: newControls(v)}
	if v.step.Question != nil {
		x.question = &question{visit: v, Question: v.step.Question, chosen: noAnswer}
	}
	if v.step.Task != nil {
		x.task = newTask(v)
	}
	switch {
	case wanted != nil && !v.homework():
		x.adopt(*wanted)
	case x.question != nil && v.recorded().Done && !v.homework():
		x.question.chosen = x.question.Right()
		x.question.revealed = true
		v.showWritten(x.question.Outcome)
	case x.task != nil:
		x.task.recall()
		x.task.showAttempt()
	default:
		v.showWritten(v.step.Staging)
	}
	return x
}

// adopt shows a view. Nothing of it is recorded as the student's own work.
func (x *exercise) adopt(view lessons.StepView) {
	if q := x.question; view.Answer > 0 {
		q.chosen, q.revealed, q.spotted = view.Answer-1, true, feedbackID
		if q.wrong() {
			q.rejected = []int{q.chosen}
			q.showMistake()
		}
	}
	staging := x.step.Staged(view.Answer)
	run, err := x.step.Run(view)
	if err != nil {
		run = staging.Scenario // A link's view has been checked, but its lesson may have given way to a corrected copy.
	}
	if x.task != nil {
		run = x.task.adopt(view, run)
	}
	x.stage.Show(staging, run, x.mayPlay() && !view.Paused)
	x.linked = x.stage.Scenario()
	if view.Paused {
		x.stage.Playhead.Cue(min(view.At, world.Instant(run.Duration())), false)
	} else if run.Keyboards().Live() {
		x.stage.Playhead.Cue(0, x.mayPlay())
	}
	x.figures.follow(staging, x.stage.Scenario())
}

// firstSight is called on the first frame of a visit.
func (x *exercise) firstSight() {
	if !x.mayPlay() && x.stage.Playing() {
		x.stage.Rest()
	}
	x.ui.Scroll.ToTop(textID)
	asks := x.step.Asks()
	x.record(func(record *progress.Step) { record.Done = record.Done || !asks })
}

// figuresBudget is how much of a frame may go to the lesson's figures, beside what the stage takes. It is half of a slow
// frame, or a device that draws slowly would take many seconds over a verdict.
func figuresBudget(frame time.Duration) time.Duration {
	const least, most = 8 * time.Millisecond, 40 * time.Millisecond
	return min(max(frame/2, least), most)
}

func (x *exercise) update() {
	x.stage.Update()
	x.figures.follow(x.stage.Staging(), x.stage.Scenario())
	if x.stage.Ready() {
		x.figures.Work(x.ui.Budget(figuresBudget(x.ui.In.Elapsed)))
	}
	x.watchPlay(x.ui.In.Elapsed)
	if x.task != nil {
		x.task.update()
	}
	if x.question != nil {
		x.question.update()
	}
	x.controls.update()
}

// settle finishes all the simulation that the next frame needs. A run that plays is paused at the step's moment.
func (x *exercise) settle() {
	if x.stage.Playing() {
		x.stage.Rest()
	}
	x.stage.Settle()
	if x.task != nil {
		x.task.judge()
	}
	if x.question != nil {
		x.question.vet(false)
	}
	x.ui.Await(func(goOn func() bool) (share float64, done bool) {
		x.figures.Work(goOn)
		return 0, !x.figures.Busy()
	})
	if x.task != nil {
		x.task.judge() // Its verdict chooses the run.
		x.stage.Settle()
	}
}

// resolved reports whether the step has nothing more to ask.
func (x *exercise) resolved() bool {
	switch {
	case x.homework() && x.step.Asks():
		return x.recorded().Done
	case x.task != nil:
		return x.task.solved()
	default:
		return !x.question.veiled() && !x.question.wrong()
	}
}

func (x *exercise) restart() {
	x.keepPlay()
	x.stage.Restart(x.mayPlay())
}

// offersCode holds the code back while it could be the answer.
func (x *exercise) offersCode() bool {
	answers := x.question.veiled() || x.homework() && x.step.Asks() || x.desk() != nil && !x.task.solved()
	return len(x.step.Code) > 0 && !answers
}

// desk is nil unless the step asks for code.
func (x *exercise) desk() *desk {
	if x.task == nil {
		return nil
	}
	return x.task.desk
}

func (x *exercise) drawWhy(c *column) {
	if len(x.step.Why) > 0 {
		c.caption("learn/why/heading", "Why")
		c.tell("learn/why", x.step.Why, x.screen.body)
	}
}

// stepControls are the settings that a step lets the student change, besides its task's.
type stepControls struct {
	*visit
	keys []setting.Key
	// listed is the scenario that the widgets show.
	listed  *scenario.Scenario
	widgets []controls.Control
}

func newControls(v *visit) stepControls {
	ofTask := func(key setting.Key) bool {
		return v.step.Task != nil && slices.ContainsFunc(v.step.Task.Offers, func(o lessons.Offer) bool { return o.Key == key })
	}
	return stepControls{visit: v, keys: slices.DeleteFunc(slices.Clone(v.step.Controls), ofTask)}
}

// update brings the controls up to date with the scenario on stage.
func (s *stepControls) update() {
	run := s.stage.Scenario()
	if s.listed == run {
		return
	}
	values := run.Values()
	if run.Keyboards().Live() {
		values = run.ValuesAt(s.stage.Playhead.NextChange())
	}
	list := s.stage.Controls.List(values)
	list.Bare = true
	for _, key := range s.keys {
		list.Setting(network.Stored(key))
	}
	s.listed, s.widgets = run, list.Controls
}

func (s *stepControls) draw(c *column) {
	if len(s.widgets) == 0 {
		return
	}
	c.caption("learn/controls", "Try it")
	for i, key := range s.keys {
		s.pointAtControl(c, key)
		s.widgets[i](&c.Rect)
	}
	if s.step.Task != nil {
		const note = "These change the picture. The task is always checked with the lesson’s own settings."
		c.write("learn/controls/note", host.RoleParagraph, note, render.Small, s.ui.Theme.Muted)
	}
}
