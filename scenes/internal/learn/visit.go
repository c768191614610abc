package learn

import (
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
	"github.com/laglab/laglab/scenes/internal/learn/stage"
	"github.com/laglab/laglab/scenes/internal/stored"
)

// visit is what the parts of an open step share. It lasts until another step opens, or the mode changes.
type visit struct {
	*writer
	journal
	place lessons.Place
	// still is for print, where no run starts by itself.
	still bool
	// student is the name that homework's numbers come from.
	student string
}

// homework shows no answers, and nothing that would give one away.
func (v *visit) homework() bool { return v.place.Lesson.Homework }

// show puts a run on the stage.
func (v *visit) show(staging *lessons.Staging, run *scenario.Scenario) {
	v.stage.Show(staging, run, v.mayPlay())
	v.figures.follow(staging, v.stage.Scenario())
}

// showWritten shows a staging as the lesson wrote it.
func (v *visit) showWritten(staging *lessons.Staging) { v.show(staging, staging.Scenario) }

// mayPlay reports whether a run may start by itself. The device is not known before the first frame, which asks again.
func (v *visit) mayPlay() bool {
	return !v.still && (v.ui.In == nil || !v.ui.In.Device.ReducedMotion)
}

// drawFootnotes lists the pointers that found no room for their words in the picture.
func (v *visit) drawFootnotes(c *column) {
	for _, note := range v.stage.Footnotes() {
		c.Space(gap)
		font, theme := v.screen.body, v.ui.Theme
		side := font.LineHeight()
		text := v.setter.Set(note.Label, font, c.W-side-gap)
		if r, shown := c.Take(text.Height()); shown && len(text.Paragraphs) > 0 {
			v.ui.Reader.Say("learn/footnote/"+note.Number, host.RoleParagraph, r, text.Paragraphs[0].Plain)
			badge := render.Rect{X: r.X, Y: r.Y, W: side, H: side}
			v.ui.List.Box(badge, 7, theme.Accent)
			v.ui.List.Text(badge.Center(), render.Center, note.Number, v.screen.small, theme.OnAccent)
			r.CutLeft(side + gap)
			text.Draw(v.ui.List, r, theme.Text)
		}
	}
}

// pointAtControl puts the pointers at a control above it. They stay while it is used, so that it does not move.
func (v *visit) pointAtControl(c *column, key setting.Key) {
	const padX, padY, tail = 8, 3, 7
	for i, pointer := range v.stage.Staging().Pointers {
		if pointer.Target != lessons.AtControl || pointer.Key != key {
			continue
		}
		text := v.setter.Set(v.figures.Fill(pointer.Label), render.Value, c.W-2*padX)
		if r, shown := c.Take(text.Height() + 2*padY + tail); shown && len(text.Paragraphs) > 0 {
			r.W, r.H = text.Width+2*padX, r.H-tail
			v.ui.Reader.Say(nth("learn/pointer", i), host.RoleParagraph, r, text.Paragraphs[0].Plain)
			v.ui.List.Box(r, 7, v.ui.Theme.Accent)
			stage.DrawTail(v.ui.List, r, v.ui.Theme.Accent)
			text.Draw(v.ui.List, r.Inset(padX, padY), v.ui.Theme.OnAccent)
		}
	}
}

// journal records a visit as the student's progress.
type journal struct {
	entry *entry
	step  *lessons.Step
	stage *stage.Stage
	// private says that the visit is a student's own, and not for a room or for print. Only then is it recorded.
	private bool

	// linked is a run that came in a link, and so is not theirs until they play on.
	linked *scenario.Scenario
	// kept was recorded as link, and wait is the time until the next is.
	kept *scenario.Scenario
	link string
	wait time.Duration
	// live says that they were playing on the previous frame.
	live bool
}

func (j *journal) recorded() progress.Step {
	if !j.private {
		return progress.Step{}
	}
	return j.entry.book.Step(j.entry.Lesson, j.step)
}

// record may make its change again after the visit, so that must not read the visit.
func (j *journal) record(change func(*progress.Step)) {
	if j.private {
		j.entry.book.Record(j.entry.Lesson, j.step, change)
	}
}

// watchPlay records a run while it is played, since the tab may be closed at any time, and when it pauses.
func (j *journal) watchPlay(elapsed time.Duration) {
	run := j.stage.Scenario()
	live := j.stage.Playing() && run.Keyboards().Live()
	j.wait -= elapsed
	if j.live && !live || live && run != j.kept && j.wait <= 0 {
		j.keepPlay()
	}
	j.live = live
}

// keepPlay records the run that the student has played. It leaves a later one from another tab alone.
func (j *journal) keepPlay() {
	if !j.stage.Scenario().Keyboards().Live() || j.stage.Scenario() == j.linked {
		return
	}
	j.kept, j.wait = j.stage.Scenario(), stored.Interval
	if link := j.kept.PausedAt(j.stage.Playhead.At()).Link(); link != j.link {
		j.link = link
		j.record(func(record *progress.Step) { record.Played = link })
	}
}
