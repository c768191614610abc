package scenes_test

// Tasks that ask for code, for several settings or for a number.

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
)

const (
	replaysPending = "def reconcile(snapshot, sent, step):\n    me = snapshot.avatar\n    for c in sent:\n" +
		"        if c.sequence > snapshot.acked:\n            me = step(me, c)\n    return me\n"
	// replaysIfFar is right on the step's own network, and on no nearer one.
	replaysIfFar = "def reconcile(snapshot, sent, step):\n    me = snapshot.avatar\n    for c in sent:\n" +
		"        if c.sequence > snapshot.acked and len(sent) > 17:\n            me = step(me, c)\n    return me\n"
)

func rubberBand(t testing.TB) lessons.Place {
	place, _, err := lessons.ParseLink("lesson=write-reconciliation&step=write")
	require.NoError(t, err)
	return place
}

func (c classroom) withStore() classroom {
	c.store = &drive.Store{}
	return c
}

// reload opens the student's address afresh, on a device.
func (s student) reload(c classroom) student { return c.enter(s.t, s.place()) }

func (s student) code() string    { return s.Control("learn/task").Value }
func (s student) verdict() string { return s.Control("learn/verdict").Label }

func TestCodeThatSolvesATaskEndsBesideOursAndSurvivesAReload(t *testing.T) {
	room := laptop.withStore()
	s := room.enter(t, rubberBand(t))
	assert.Regexp(t, `^Corrections: yours [1-9]\d+.a minute, ours 0.a minute`, s.Control("learn/both").Label)
	s.write(replaysPending)
	for _, s := range []student{s, s.reload(room), room.enter(t, rubberBand(t))} {
		assert.Equal(t, "Solved. That meets the goal on all 9 runs.", s.verdict())
		assert.Equal(t, replaysPending, s.code())
		assert.Contains(t, s.Control("learn/ours").Label, "command.sequence > acked")
		assert.Regexp(t, `^Corrections: yours 0.a minute, ours 0.a minute`, s.Control("learn/both").Label)
		assert.LessOrEqual(t, testing.AllocsPerRun(5, func() { s.Step(1) }), frameAllocations)
	}
	s.press("learn/map")
	s.press("learn/copy-results")
	assert.Regexp(t, `Task, solved: my code is in the link\n.*Corrections: 0.*\n.*Replay: `, s.Copied)
	assert.Equal(t, replaysPending, build(t, strings.TrimSpace(s.Copied[strings.LastIndex(s.Copied, "#")+1:])).Code())
}

func TestAFailedAttemptNamesItsRunAndShowsIt(t *testing.T) {
	place := rubberBand(t)
	step, s := place.Lesson.Steps[place.Step], laptop.enter(t, place)
	s.write(replaysIfFar)
	assert.Contains(t, s.verdict(), "on the network “Near”, with seed 1. The picture shows that run.")
	assert.Equal(t, s.Out.Hash, s.reload(laptop).Out.Hash, "so does its link")
	s.look("failed-elsewhere")

	run, err := step.AttemptOn(lessons.Attempt{Text: replaysIfFar}, step.Task.Trials[1])
	require.NoError(t, err)
	_, hash := measure.Run(run)
	assert.Equal(t, hash.String(), s.Out.Hash)
	assert.False(t, s.Has("learn/lab"), "code that was written in the Lab would not come back")
}

func TestBrokenCodeKeepsTheLastPictureAndIsKeptItself(t *testing.T) {
	room := laptop.withStore()
	s := room.enter(t, rubberBand(t))
	s.write(replaysPending)
	good := s.Out.Hash
	for code, remark := range map[string]string{
		strings.Replace(replaysPending, "sent:", "sent", 1):            "^Line 3: ",
		strings.Replace(replaysPending, "me, c", "c, me", 1):           "(?s)^Line 5: .*was given",
		strings.Replace(replaysPending, "for c in sent", "while 1", 1): "^Line 4: ",
		"def reconcile(a, b, c):\n    while True:\n        pass\n":     "steps",
		"# Nothing\n": "has no reconcile",
	} {
		s.write(code)
		assert.Regexp(t, remark, s.Control("learn/task/remark").Label)
		assert.Regexp(t, `^Solved earlier, but not by this\. `, s.verdict())
		assert.Equal(t, good, s.Out.Hash)
		assert.Equal(t, code, s.reload(laptop).code(), "the link has it")
		assert.Equal(t, code, room.enter(t, rubberBand(t)).code(), "and so has the device")
	}
}

func TestJudgingCodeTakesManyFramesAndSaysHowFarItIs(t *testing.T) {
	s := laptop.enter(t, rubberBand(t))
	s.Spent = time.Hour
	s.Write("learn/task", replaysPending)
	s.Until(time.Minute, func() bool { return strings.HasPrefix(s.verdict(), "Simulating run 2 of 9") })
	s.Spent = 0
	s.rest()
	assert.Regexp(t, "^Solved", s.verdict())
}

func TestWhatCodePrintsShowsUnderIt(t *testing.T) {
	s := laptop.enter(t, rubberBand(t))
	s.write(strings.Replace(replaysPending, "    return", "    print('acked', snapshot.acked)\n    return", 1))
	assert.Regexp(t, `3\.\d+ s, A: acked \d+`, s.Control("learn/task/remark").Label)
}

func TestNoCodeIsLostToStartingAgainToALinkOrToASecondTab(t *testing.T) {
	room := laptop.withStore()
	first, second := room.enter(t, rubberBand(t)), room.enter(t, rubberBand(t))
	start := first.code()
	first.write("# one\n" + start)
	second.write("# two\n" + start)
	first.Wait(2 * time.Second)
	assert.Equal(t, second.code(), first.code(), "a tab follows the other")

	friend := laptop.enter(t, rubberBand(t))
	friend.write(replaysPending)
	s := friend.reload(room)
	assert.Contains(t, s.Control("learn/task/remark").Label, "not the code that you wrote last")
	assert.Regexp(t, "^Not yet", room.enter(t, rubberBand(t)).verdict(), "a friend's link solves nothing")
	s.write("# three\n" + replaysIfFar)
	s.press("learn/start-again")
	assert.Equal(t, start, s.code())

	s = s.reload(room)
	var back []string
	for range 3 {
		s.choose("learn/earlier", "3")
		s.rest()
		back = append(back, strings.Fields(s.code())[1])
		s.press("learn/start-again")
	}
	assert.ElementsMatch(t, []string{"one", "two", "three"}, back)
}

func TestCodeThatASecondTabEditsIsUnderEarlier(t *testing.T) {
	for name, edits := range map[string][]string{
		"at a stroke":       {replaysIfFar},
		"after typing more": {replaysPending + "#", replaysPending + "# b", replaysIfFar + "# b"},
	} {
		room := laptop.withStore()
		first := room.enter(t, rubberBand(t))
		first.write(replaysPending)
		second := room.enter(t, rubberBand(t))
		for _, code := range edits {
			second.write(code)
		}
		first.Wait(2 * time.Second)
		require.Equal(t, second.code(), first.code(), name)
		first.Click("learn/earlier")
		assert.False(t, first.Has("learn/earlier/2"), "%s: a tab's own typing is one text", name)
		first.press("learn/earlier/1")
		assert.Equal(t, replaysPending, first.code(), name)
	}
}

func TestARoomSeesOurCodeAndTheLecturerGetsTheirsBack(t *testing.T) {
	s := lectureAt.enter(t, rubberBand(t))
	s.clickTo("learn/prompt")
	s.write(replaysIfFar)
	s.look("typed")
	s.press("learn/next")
	s.clickTo("learn/why")
	assert.Contains(t, s.code(), "command.sequence > acked")
	assert.Regexp(t, "^Solved", s.verdict())
	for !s.Has("learn/prompt") {
		s.click(host.KeyPageUp)
	}
	assert.Equal(t, replaysIfFar, s.code())
}

// practice is the ready assignment as an ordinary lesson, which says what is right.
func practice(t testing.TB) *lessons.Lesson {
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(string(assignmentFile(t).Data))), func(line string) bool {
		return strings.HasPrefix(line, "homework =") || strings.HasPrefix(line, "vary =") || strings.HasPrefix(line, "hidden-")
	})
	lesson, err := lessons.Parse("practice.md", []byte(strings.Join(lines, "")))
	require.NoError(t, err)
	return lesson
}

func solutionOf(step *lessons.Step) lessons.Attempt {
	for e := new(lessons.Evaluator); ; e.Settle() {
		if solution, known := e.Solution(step); known {
			return solution
		}
	}
}

// set moves each of a task's sliders.
func (s student) set(task *lessons.Task, attempt lessons.Attempt) {
	for i, id := range []string{"learn/task", "learn/task/2"} {
		values := task.Offers[i].Values
		position := float64(slices.Index(values, attempt.Values[i])) / float64(len(values)-1)
		s.Act(host.Action{Verb: host.Slide, ID: id, Position: position})
	}
	s.rest()
}

func TestANumberIsJudgedOnceItIsEntered(t *testing.T) {
	room, place := tallPhone.withStore(), stepOf(practice(t), "how-old-is-the-picture")
	s := room.enter(t, place)
	for typed, said := range map[string]string{"9 s": "too high", "0,001 s": "too low", "soon": "soon"} {
		s.fill("learn/task", typed)
		s.rest()
		assert.Regexp(t, "^Not yet.*"+said, s.verdict())
	}
	s.fill("learn/task", solutionOf(place.Lesson.Steps[place.Step]).Text)
	s.rest()
	assert.Regexp(t, "^Solved. The simulator gives", s.verdict())
	s.look("number")
	assert.Equal(t, s.verdict(), s.reload(room).verdict())
}

func TestSeveralSettingsAreJudgedTogetherAndKept(t *testing.T) {
	room, place := laptop.withStore(), stepOf(practice(t), "tune-the-buffer")
	step, s := place.Lesson.Steps[place.Step], room.enter(t, place)
	solution := solutionOf(step)
	s.set(step.Task, lessons.Choose(step.Task.Offers[0].Values[1], step.Task.Offers[1].Values[10]))
	assert.Regexp(t, "(?s)^Not yet.*350.ms.*does not meet the goal", s.verdict())
	assert.Equal(t, s.verdict(), room.enter(t, place).verdict())
	s.set(step.Task, solution)
	s.look("settings")
	for _, s := range []student{s, s.reload(laptop), room.enter(t, place)} {
		assert.Regexp(t, "(?s)^Solved.*all 3 runs", s.verdict())
	}
}

func TestEveryKindOfTaskCanBePresented(t *testing.T) {
	for _, lesson := range []*lessons.Lesson{practice(t), assignment(t)} {
		s, solved := lectureAt.enter(t, lessons.Place{Lesson: lesson}), map[string]bool{}
		for click := 0; !s.Has("learn/lessons"); click++ {
			require.Less(t, click, 60)
			if s.look(fmt.Sprint(lesson.Homework, "-", click)); s.Has("learn/verdict") && strings.HasPrefix(s.verdict(), "Solved") ||
				strings.Contains(s.heard(), "(right)") {
				solved[s.setting("step")] = true
			}
			s.click(host.KeyPageDown)
		}
		assert.Len(t, solved, map[bool]int{false: 4, true: 0}[lesson.Homework])
	}
}

// BenchmarkTypingInALesson goes from an edit to the verdict on all nine runs.
func BenchmarkTypingInALesson(b *testing.B) {
	s := student{user: visit(b, scenes.Options{Link: rubberBand(b).Link(), Store: &drive.Store{}}, laptop.device)}
	for code := replaysPending; b.Loop(); code += "#" {
		s.write(code)
	}
}
