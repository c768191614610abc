package scenes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
)

// picture is a copy of what is on screen.
func (s student) picture() []render.Op {
	ops := slices.Clone(s.Out.Picture.Ops)
	for i := range ops {
		ops[i].Points = slices.Clone(ops[i].Points)
	}
	return ops
}

func (s student) clock() string { return s.Control("stage/at").Value }

func moving(room classroom) classroom {
	room.device.ReducedMotion = false
	return room
}

func TestNothingGivesAnOutcomeAway(t *testing.T) {
	const lesson = "# Veil\n\n## Step\n\n~~~stage\n%s\nplay = 1 to 1.5\nshow = %s\n~~~\n\nText.\n\n" +
		"### Question\n\nAnd?\n\n### Right: This\n\nYes.\n\n### Wrong: That\n\nNo.\n"
	// Each pair of runs is the same up to the question's moment, and differs soon after it.
	shots := [...]string{"preset = shot-behind-cover\njudge = rewind", "preset = shot-behind-cover\njudge = server"}
	lanes := [...]string{"preset = feel-the-lag", "preset = feel-the-lag\nchanges = 1.6:a.latency=400"}
	for panels, runs := range map[string][2]string{
		"a, server, b": shots, "timeline": shots, "story": shots, "upheld_pct": shots, "a\nbar = Hits: a.upheld_pct": shots,
		"plot": lanes, "delay": lanes,
	} {
		var before, after [2][]render.Op
		for i, run := range runs {
			parsed, err := lessons.Parse("veil.md", fmt.Appendf(nil, lesson, run, panels))
			require.NoError(t, err)
			s := laptop.enter(t, lessons.Place{Lesson: parsed})
			s.Drag("stage/at", 1)
			s.Press(host.KeyRight)
			assert.Equal(t, "1.50 s", s.clock(), "the scrubber ends at the moment")
			s.press("learn/answer/1")
			before[i] = s.picture()
			s.press("learn/check")
			after[i] = s.picture()
		}
		assert.True(t, assert.ObjectsAreEqual(before[0], before[1]), "%q tells the runs apart before the answer", panels)
		assert.False(t, assert.ObjectsAreEqual(after[0], after[1]), "%q does not tell them apart after it", panels)
	}
}

func TestAStepPlaysToItsMomentAndThenPoints(t *testing.T) {
	s := moving(laptop).open(t, stepOf(everyPanel(t), "shot"))
	s.Until(time.Minute, func() bool { return s.Has("stage/at") })
	assert.Less(t, s.clock(), "1.00 s")
	assert.False(t, s.Has("stage/pointer/1"))
	s.rest()
	assert.Equal(t, "1.40 s", s.clock())
	assert.Equal(t, "A still sees B in the open", s.Control("stage/pointer/1").Label)

	s.Press(host.KeySpace)
	assert.Less(t, s.clock(), "0.60 s", "it plays again from its start")
	s.Press(host.KeySpace)
	paused := s.clock()
	s.Wait(time.Second)
	assert.Equal(t, paused, s.clock())
}

func TestWithReducedMotionEveryStepHoldsStill(t *testing.T) {
	lesson := everyPanel(t)
	s := laptop.open(t, lessons.Place{})
	s.take(&host.File{Name: lesson.File, Data: everyPanelFile(t)}) // Its check allocates while it lasts.
	for _, step := range lesson.Steps {
		first := s.picture()
		s.Step(10)
		assert.True(t, assert.ObjectsAreEqual(first, s.picture()), step.ID)
		assert.LessOrEqual(t, testing.AllocsPerRun(5, func() { s.Step(1) }), frameAllocations, step.ID)
		s.press("learn/next")
	}
}

func TestAControlChangesThePictureAndTheFiguresInTheText(t *testing.T) {
	s := laptop.enter(t, stepOf(everyPanel(t), "play"))
	waits := func() (ms int) {
		_, err := fmt.Sscanf(s.Control("learn/prose").Label, "Take A’s keys. They show after %d", &ms)
		require.NoError(t, err)
		assert.Contains(t, s.heard(), fmt.Sprintf("My key shows after: A %d ms.", ms), "the tile agrees")
		return ms
	}
	far := waits()
	require.True(t, s.Has("stage/pointer/1"))
	s.enter("a.latency", "50")
	s.rest()
	assert.InDelta(t, 200, far-waits(), 20, "two trips of 100 ms less")
	assert.False(t, s.Has("stage/pointer/1"), "a pointer is known to be true only of the lesson's own run")
}

func TestAStepKeepsItsGameWhenATechniqueDoesNotSuitIt(t *testing.T) {
	s := laptop.enter(t, stepOf(everyPanel(t), "play"))
	was := s.Out.Link
	s.Click("technique")
	s.Click("technique/server-rewind")
	assert.Contains(t, s.Control("toast").Label, "does not suit")
	assert.Equal(t, was, s.Out.Link)
}

func TestAStudentCanPlayAByKeysArrowsOrThumbs(t *testing.T) {
	for name, press := range map[string]func(student){
		"keys":   func(s student) { s.Hold(host.KeyD) },
		"arrows": func(s student) { s.Hold(host.KeyRight) },
		"thumbs": func(s student) { s.Touch("pad/right") },
	} {
		room := laptop
		if name == "thumbs" {
			room = smallest
		}
		room.store = &drive.Store{}
		s := room.enter(t, stepOf(everyPanel(t), "play"))
		press(s)
		s.Wait(time.Second)
		assert.Empty(t, s.Out.Hash, "%s: it plays on", name)
		assert.True(t, s.Has("learn/restart"), name)
		s.Release(host.KeyD | host.KeyRight)
		s.Send(func(in *host.Input) { in.Touches, in.Down = nil, false })
		s.press("learn/map")
		s.Click("learn/copy-results")
		_, link, found := strings.Cut(s.Copied, "The run that I played: #")
		require.True(t, found, name)
		run := build(t, strings.TrimSpace(link))
		assert.Equal(t, "person", run.Keyboards()[0].Control, name)
		assert.Equal(t, "bot", run.Keyboards()[1].Control, name)
	}
}

func TestATermOpensUnderItsParagraphAndLeadsToTheGlossary(t *testing.T) {
	for _, room := range []classroom{laptop, smallest} {
		s := room.enter(t, stepOf(everyPanel(t), "shot"))
		term, _ := lessons.Lookup("latency")
		require.NotEmpty(t, term.Aliases)
		s.press("learn/prose/term/1")
		assert.Equal(t, term.Meaning.String(), s.Control("learn/meaning/text").Label)
		assert.Contains(t, s.Control("learn/meaning/aliases").Label, term.Aliases[0])
		s.look("term")
		s.Click("learn/glossary")
		s.Step(2)
		assert.False(t, s.Control("learn/glossary/"+term.Name).Rect.Empty(), "it opens at the term")
		for _, other := range lessons.Glossary() {
			assert.True(t, s.Has("learn/glossary/"+other.Name), other.Name)
		}
		s.look("glossary")
		s.Press(host.KeyEscape)
		s.press("learn/meaning/close")
		assert.False(t, s.Has("learn/meaning"))
	}
}

func TestALessonCanBeFinishedByKeyboardAlone(t *testing.T) {
	for _, room := range []classroom{laptop, smallest} {
		lesson := lessons.Course()[0]
		room.device.Touch = false
		s := room.open(t, lessons.Place{})
		enter := func(id string) {
			s.tabTo(id)
			s.Press(host.KeyEnter)
			s.rest()
		}
		enter("learn/continue")
		for _, step := range lesson.Steps {
			if step.Question != nil {
				require.Equal(t, "learn/answer/1", s.Out.Focus, step.ID)
				for range step.Question.Right() + 1 {
					s.Press(host.KeyDown)
				}
				s.click(host.KeyEnter)
				require.Equal(t, "Right.", s.Control("learn/feedback").Label)
			}
			assert.Equal(t, "learn/next", s.Out.Focus, step.ID)
			if step.Task != nil {
				s.solveByKeys(step.Task)
			}
			// Tab scrolls the text on its way, so the button is read only once it has been reached.
			for s.tabTo("learn/next"); s.Control("learn/next").Label == "Read on"; {
				enter("learn/next")
			}
			assert.Equal(t, step == lesson.Steps[len(lesson.Steps)-1], s.Has("learn/finished"), step.ID)
			enter("learn/next")
		}
		if s.Has("learn/map") {
			s.tabTo("learn/map")
			s.Press(host.KeyEnter)
			s.Step(1)
		}
		assert.Contains(t, s.Control("learn/tally").Label, "finished: 1 of ")
	}
}

func (s student) solveByKeys(task *lessons.Task) {
	at := slices.IndexFunc(s.Out.Controls, func(c host.Control) bool {
		return c.State.Has(host.TabStop) && (c.ID == "learn/task" || c.Group == "learn/task")
	})
	control := s.Out.Controls[at]
	s.tabTo(control.ID)
	for i := 0; !strings.HasPrefix(s.Control("learn/verdict").Label, "Solved"); i++ {
		require.Less(s.t, i, len(task.Offers[0].Values), "no value solves the task")
		key := host.KeyRight
		if i == 0 {
			key = host.KeyHome
		}
		if control.Role == host.RoleCombobox {
			s.Press(host.KeyEnter)
			s.Press(key&host.KeyHome | host.KeyDown*host.Keys(min(i, 1)))
			key = host.KeyEnter
		}
		s.Press(key)
		s.rest()
	}
}

func BenchmarkLessonFrame(b *testing.B) {
	s := laptop.enter(b, stepOf(everyPanel(b), "shot"))
	b.ReportAllocs()
	for b.Loop() {
		s.Step(1)
	}
}
