package learn

import (
	"fmt"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// The controls that the keyboard is led to, or that are scrolled to.
const (
	textID     = "learn/text"
	nextID     = "learn/next"
	promptID   = "learn/prompt"
	checkID    = "learn/check"
	feedbackID = "learn/feedback"
	againID    = "learn/again"
	codeID     = "learn/code"
	copyID     = "learn/copy-results"
	continueID = "learn/continue"
)

const openInLab, copyResults = "Open in the Lab", "Copy my results"

// card holds a step's text for a student on their own.
type card struct {
	*exercise
	trail
	// promptSeen says that the student has had the first answer, or the task's control, in sight.
	promptSeen bool
	// read says that they have had the end of all that the step has to say in sight.
	read bool
	// numbers lists those that are the student's own.
	numbers string
}

func (k *card) draw(r render.Rect) {
	s := &k.screen
	k.ui.Panel(r)
	// The way on is drawn last, since it depends on how much of the text is in sight.
	var foot, next render.Rect
	if s.compact {
		head := r.CutTop(s.row+gap).Inset(4, 4)
		next = head.CutRight(kit.ButtonWidth(readOn))
		k.drawCompactHead(head)
		k.drawMarks(r.CutTop(5).Inset(s.inset, 0), false)
		r = r.Inset(0, 3)
	} else {
		k.drawHead(&r)
		foot = r.CutBottom(s.row + 2*12)
	}
	c := k.beginScroll(textID, r, s.inset)
	k.ui.Reader.Name(textID, "The step’s text")
	c.write("learn/title", host.RoleHeading, k.step.Title, s.title, k.ui.Theme.Text)
	c.Space(gap)
	c.tell("learn/prose", k.step.Text, s.body)
	k.drawNumbers(c)
	k.drawFootnotes(c)
	top := c.Y
	if k.question != nil {
		top = k.question.draw(c, k.notePrompt)
	}
	if k.task != nil {
		top = k.task.draw(c, k.notePrompt)
	}
	if k.resolved() {
		k.drawWhy(c)
		k.drawEnding(c)
	}
	staysPut := k.spotted == "" || k.spotted == feedbackID && top >= k.ui.List.Clip().Y
	k.read = k.read && (!k.question.veiled() || k.homework()) || k.resolved() && staysPut && k.inSight(c)
	c.spot(feedbackID, top)
	// The settings would answer a question, so they wait for it.
	if !k.question.veiled() && !k.question.wrong() {
		k.controls.draw(c)
	}
	k.drawExtras(c)
	c.end()
	if s.compact {
		k.drawCompactNext(next)
		return
	}
	k.ui.List.Line(render.Pt(foot.X+1, foot.Y), render.Pt(foot.Right()-1, foot.Y), render.Solid(1), k.ui.Theme.Grid)
	k.drawFoot(foot.Inset(s.inset, 12))
}

// drawExtras draws what follows the step itself: its code, the way to the Lab, and the lesson's sources.
func (k *card) drawExtras(c *column) {
	s := &k.screen
	c.Space(gap)
	if k.stage.Scenario().Keyboards().Live() && c.button("learn/restart", "Start this run again", kit.Normal) {
		k.ui.Later(k.restart)
	}
	if k.offersCode() && c.button(codeID, "Read the code", kit.Normal) {
		k.reference.open(codePage, codeID)
	}
	if k.homework() {
		k.drawStudent(c)
	} else if s.compact && k.offersLab() && c.button("learn/lab", openInLab, kit.Normal) {
		k.ui.Later(k.requests.openInLab)
	}
	if lesson := k.place.Lesson; k.place.Step == len(lesson.Steps)-1 && len(lesson.Sources) > 0 && k.resolved() {
		c.caption("learn/sources", "Sources")
		for i, source := range lesson.Sources {
			c.write(nth("learn/source", i), host.RoleParagraph, source, render.Small, k.ui.Theme.Muted)
			c.Space(gap / 2)
		}
	}
}

func (k *card) drawHead(r *render.Rect) {
	s, theme := &k.screen, k.ui.Theme
	r.CutTop(gap)
	row := r.CutTop(k.ui.ControlHeight(30)).Inset(s.inset, 0)
	const all = "All lessons"
	row.W += gap
	if k.ui.Button("learn/map", row.CutRight(kit.ButtonWidth(all)-gap), all, kit.Quiet) {
		k.requests.goTo(lessons.Place{})
	}
	where := k.whereabouts(s.small, row.W)
	k.ui.List.TextIn(row, render.Left, where, s.small, theme.Muted)
	k.ui.Reader.Say("learn/where", host.RoleStatus, row, where+": "+k.place.Lesson.Title)
	if title := k.place.Lesson.Title; title != k.step.Title {
		line := r.CutTop(16).Inset(s.inset, 0)
		line.Y -= 4
		k.ui.List.TextIn(line, render.Left, title, render.Small, theme.Muted)
	}
	k.drawMarks(r.CutTop(16).Inset(s.inset, 0), !k.ui.In.Device.Touch)
}

// drawCompactHead holds the ways out of the step, so that the text has the rest of the card.
func (k *card) drawCompactHead(r render.Rect) {
	s := &k.screen
	r.CutRight(gap / 2)
	back := r.CutRight(s.row)
	var pull render.Rect
	if s.upright {
		pull = r.CutRight(s.row)
	}
	where := k.whereabouts(render.Value, r.W-2*gap)
	r.W = max(min(r.W, render.Value.Width(where)+2*gap), s.row)
	press := k.ui.Pressable("learn/map", r, fmt.Sprintf("All lessons. This is %s", where), kit.Normal)
	k.ui.List.TextIn(r, render.Center, where, render.Value, k.ui.Theme.Accent)
	if press.Activated {
		k.requests.goTo(lessons.Place{})
	}
	icon, label := kit.IconChevronUp, "More text"
	if s.reading {
		icon, label = kit.IconChevronDown, "Show the picture"
	}
	if s.upright && k.ui.IconButton("learn/pull", pull, icon, label, kit.Quiet) {
		s.reading = !s.reading
	}
	if k.ui.IconButton("learn/back", back, kit.IconChevronLeft, "Back", kit.Normal) {
		k.requests.goTo(k.beside(-1))
	}
}

const toQuestion, toTask, readOn = "Answer", "Try it", "Read on"

// drawCompactNext leads first to a question or a task that is out of sight, since nothing else says that there is one.
func (k *card) drawCompactNext(r render.Rect) {
	label := toQuestion
	if k.step.Task != nil {
		label = toTask
	}
	switch {
	case k.resolved():
		k.drawNext(r, "Next")
	case k.promptSeen:
		k.drawNext(r, "Skip")
	case k.ui.Button(nextID, r, label, kit.Primary):
		k.promptSeen, k.spotted = true, promptID
	}
}

// notePrompt is called under the first thing that a question or a task has to press.
func (k *card) notePrompt(c *column) { k.promptSeen = k.promptSeen || k.inSight(c) }

// inSight reports whether the text has been scrolled as far as the column has got.
func (k *card) inSight(c *column) bool { return !k.shifting && c.Y <= k.ui.List.Clip().Bottom()+1 }

// offersLab is false for homework, which the Lab would work out, and for code, which would not come back from it.
func (k *card) offersLab() bool {
	return !k.homework() && (k.step.Task == nil || k.step.Task.Kind != lessons.CodeTask)
}

func (k *card) drawFoot(r render.Rect) {
	back := r.CutLeft(kit.ButtonWidth("Back"))
	r.CutLeft(6)
	lab := r.CutLeft(kit.ButtonWidth(openInLab) - 6)
	r.CutLeft(6)
	if k.ui.Button("learn/back", back, "Back", kit.Normal) {
		k.requests.goTo(k.beside(-1))
	}
	if k.offersLab() && k.ui.Button("learn/lab", lab, openInLab, kit.Normal) {
		k.ui.Later(k.requests.openInLab)
	}
	label := "Next"
	switch next := k.beside(1); {
	case next.Lesson == nil:
		label = "Finish"
	case next.Lesson != k.place.Lesson && kit.ButtonWidth("Next lesson")-2*gap <= r.W:
		label = "Next lesson"
	}
	k.drawNext(r, label)
}

// drawNext stands out once the step has nothing more to ask, and leads first through what is left of its words. A student
// may always skip a question or a task.
func (k *card) drawNext(r render.Rect, label string) {
	look, unread := kit.Normal, false
	if k.resolved() && (k.read || !k.shifting && k.spotted == "") {
		look, unread = kit.Primary, !k.read && (!k.homework() || !k.step.Asks()) // Homework explains nothing.
	}
	if k.handsIn() {
		label = "Hand in"
	} else if unread {
		label = readOn
	}
	switch {
	case !k.ui.Button(nextID, r, label, look):
	case k.handsIn():
		k.ui.Later(k.requests.handIn)
	case unread:
		k.ui.Scroll.ByKeys(textID, host.KeyPageDown)
	default:
		k.screen.reading = false
		k.requests.goTo(k.beside(1))
	}
}

// drawEnding says, after a lesson's last step, that the lesson is finished, or else what is left of it.
func (k *card) drawEnding(c *column) {
	e, theme := k.entry, k.ui.Theme
	if k.place.Step < len(e.Steps)-1 || !k.recorded().Done || k.homework() {
		return
	}
	c.Space(2 * gap)
	if e.finished() {
		c.status("learn/finished", kit.IconCheck, theme.Right, "Lesson finished", "")
		if !e.BuiltIn && c.button(copyID, copyResults, kit.Normal) {
			k.ui.Later(k.requests.copyResults)
		}
	} else if _, next := e.done(); c.button("learn/left", fmt.Sprintf("To finish the lesson, do step %d", next+1), kit.Normal) {
		k.requests.goTo(lessons.Place{Lesson: e.Lesson, Step: next})
	}
}
