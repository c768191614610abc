package scenes_test

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/lessons/homework"
	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// assignmentFile is the ready one, with so few numbers to vary that its check is quick.
func assignmentFile(t testing.TB) *host.File {
	data, err := os.ReadFile("../docs/examples/homework.md")
	require.NoError(t, err)
	fewer := strings.NewReplacer("40 to 120 by 10", "40, 120", "112 to 212 by 25", "112, 212", "15, 20, 25", "15, 25")
	return &host.File{Name: "homework.md", Data: []byte(fewer.Replace(string(data)))}
}

func assignment(t testing.TB) *lessons.Lesson {
	lesson, err := lessons.Parse("homework.md", assignmentFile(t).Data)
	require.NoError(t, err)
	return lesson
}

// fill replaces what a text box holds, and presses Enter.
func (u user) fill(id, text string) {
	u.Click(id)
	u.Act(host.Action{Verb: host.Edit, ID: id, Text: text})
	u.Press(host.KeyEnter)
	u.Step(1)
}

func (u user) sign(name string) { u.fill("learn/name", name) }

func (u user) beginHomework() {
	u.Follow(stepOf(assignment(u.t), "tune-the-buffer").Link())
	u.sign("Student A")
}

func (u user) dropHandIn() {
	file := handInOf(u.t, "Student A", "")
	u.Drop(assignmentFile(u.t), file, &host.File{Name: "empty.txt"})
}

// handInOf answers only the task for code.
func handInOf(t testing.TB, name, code string) *host.File {
	h, err := homework.New(assignment(t), name, time.Unix(0, 0), func(step *lessons.Step) string {
		return map[bool]string{true: code}[step.ID == "coast-through-the-gaps"]
	})
	require.NoError(t, err)
	return &host.File{Name: h.FileName(), Data: h.Bytes()}
}

func (c classroom) sit(t testing.TB) student {
	s := c.open(t, lessons.Place{Lesson: assignment(t)})
	s.look("cover")
	s.sign("Student A")
	s.rest()
	return s
}

// doHomework answers every step rightly for Student A, and calls seen after each.
func (s student) doHomework(seen func(step *lessons.Step)) {
	own, err := assignment(s.t).For("Student A")
	require.NoError(s.t, err)
	for i, step := range own.Steps {
		if i > 0 {
			s.Follow(lessons.Place{Lesson: own, Step: i}.Link())
			s.rest()
		}
		switch {
		case step.Question != nil:
			s.press("learn/answer/" + strconv.Itoa(step.Question.Right()+1))
		case step.Task.Kind == lessons.SettingsTask:
			s.set(step.Task, solutionOf(step))
		case step.Task.Kind == lessons.NumberTask:
			s.fill("learn/task", solutionOf(step).Text)
		case s.Has("learn/write"):
			s.press("learn/write")
			s.write(solutionOf(step).Text)
			s.press("learn/to-text")
		default:
			s.write(solutionOf(step).Text)
		}
		s.rest()
		seen(step)
	}
}

// check opens the lecturer's own file, and waits for its check.
func (s student) check(file *host.File) {
	s.Drop(file)
	s.Until(5*time.Minute, func() bool { return s.Has("toast") })
	assert.Contains(s.t, s.Control("toast").Label, "found no problem")
	s.Click("toast/close")
}

func (s student) handIn() *host.File {
	s.Follow(stepOf(assignment(s.t), "coast-through-the-gaps").Link())
	s.rest()
	if s.Control("learn/next").Label != "Hand in" {
		s.press("learn/next") // A phone first leads to the task.
	}
	s.press("learn/next")
	require.NotEmpty(s.t, s.Saved)
	return &s.Saved[len(s.Saved)-1]
}

func (s student) awaitMarks() {
	s.Until(2*time.Minute, func() bool { return s.Control("learn/marks/save").Value != host.ValueDisabled })
}

func TestHomeworkAsksForANameAndGivesItsNumbers(t *testing.T) {
	room := laptop.withStore()
	s := room.open(t, lessons.Place{Lesson: assignment(t)})
	s.Click("learn/begin")
	assert.Equal(t, "The name is missing.", s.Control("toast").Label)
	assert.False(t, s.Has("learn/prose"))

	seen := map[string]bool{}
	for _, name := range []string{"Student A", "Student B", "Student C", "Student D"} {
		s.sign(name)
		s.rest()
		own, err := assignment(t).For(name)
		require.NoError(t, err)
		number := own.Steps[0].Numbers()[0]
		assert.Regexp(t, "^Both players are "+number.Key.Format(number.Value)+".ms ", s.Control("learn/prose").Label)
		assert.Equal(t, s.Out.Hash, s.reload(room).Out.Hash, "the device keeps the name")
		seen[s.Out.Hash] = true
		s.Click("learn/rename")
	}
	assert.Greater(t, len(seen), 1)
}

func TestANameWithOtherNumbersReopensWhatWasAnsweredForTheOld(t *testing.T) {
	s := laptop.withStore().sit(t)
	s.doHomework(func(*lessons.Step) {})
	before := s.Control("learn/student").Label
	s.Click("learn/rename")
	s.sign("Student B")
	assert.Contains(t, s.words(), "Answer these again")
	assert.NotEqual(t, before[len("Student A"):], s.Control("learn/student").Label[len("Student B"):])
}

func (s student) assertNoAnswer(step *lessons.Step) {
	assert.NotRegexp(s.t, `(?i)solved|\(right\)|\(wrong\)|not quite|too high|the simulator gives`, s.heard(), step.ID)
	for _, id := range []string{"why", "check", "feedback", "ours", "both", "lab", "code"} {
		assert.False(s.t, s.Has("learn/"+id), "%s has %s", step.ID, id)
	}
	assert.Nil(s.t, s.place().View, "the link has no attempt")
	assert.False(s.t, s.place().Lesson.HasAnswers())
	if step.Task != nil && step.Task.Kind == lessons.NumberTask {
		assert.NotContains(s.t, s.words(), "ms ahead", "the picture has the number")
	}
	s.look(step.ID)
	assert.LessOrEqual(s.t, testing.AllocsPerRun(5, func() { s.Step(1) }), frameAllocations, step.ID)
}

func TestHomeworkShowsNoAnswerOnAPhone(t *testing.T) {
	s := tallPhone.sit(t)
	s.doHomework(s.assertNoAnswer)
}

func TestHomeworkShowsNoAnswerEvenToALecturerWhoHasSolvedIt(t *testing.T) {
	room, store := laptop, &drive.Store{}
	room.store = store
	s := room.open(t, lessons.Place{})
	s.check(assignmentFile(t))
	s.look("lecturer")
	s.sign("Student A")
	s.rest()
	s.doHomework(s.assertNoAnswer)
	assert.NotRegexp(t, "4711|Right:|```solution", store.Texts[progress.Name])
	s.Click("share")
	for _, format := range []string{"gif", "csv", "json", "toml"} {
		assert.Equal(t, host.ValueDisabled, s.Control("export/"+format).Value, format)
	}
	s.Press(host.KeyEscape)
	s.press("learn/map")
	s.press("learn/copy-results")
	assert.Contains(t, s.Copied, "Tasks solved: 0")
	assert.NotContains(t, s.Copied, "Replay")
}

func TestAStudentReloadsAndHandsInAndALecturerMarksThreeFiles(t *testing.T) {
	room := laptop.withStore()
	s := room.sit(t)
	s.doHomework(func(*lessons.Step) {
		again := s.reload(room)
		assert.Equal(t, s.Out.Hash, again.Out.Hash)
		for _, id := range []string{"learn/answer/2", "learn/task", "learn/task/2"} {
			if s.Has(id) {
				assert.Equal(t, s.Control(id).Value, again.Control(id).Value)
			}
		}
	})
	s = s.reload(room)
	assert.Equal(t, "Student A: 4 of 4 answered", s.Control("learn/student").Label)
	honest, endless := s.handIn(), handInOf(t, "=Student B", "def interpolate(a, b):\n    while True:\n        pass\n")
	edited := &host.File{Name: "c.txt", Data: bytes.Replace(honest.Data, []byte("Student A"), []byte("Student C"), 1)}

	class, err := homework.NewClass(assignment(t))
	require.NoError(t, err)
	for _, file := range []*host.File{honest, endless, edited} {
		class.Add(file.Name, file.Data)
	}
	graded := class.Mark()
	experiment.Finish(graded)

	for _, room := range []classroom{laptop, tallPhone} {
		lecturer := room.open(t, lessons.Place{})
		lecturer.name = "marks-" + room.name
		lecturer.Drop(assignmentFile(t))
		lecturer.Spent = time.Hour
		lecturer.Drop(honest, endless, edited)
		assert.Contains(t, lecturer.Control("learn/marks/tally").Label, "Marking…")
		lecturer.Spent = 0
		lecturer.Drop(honest)
		lecturer.awaitMarks()
		assert.Equal(t, "Students marked: 2. Files not marked: 1.", lecturer.Control("learn/marks/tally").Label)
		assert.Contains(t, lecturer.Control("learn/marks/1").Label, "c.txt: Not marked: it was edited")
		assert.Equal(t, "=Student B: 0 of 4", lecturer.Control("learn/marks/2").Label)
		assert.Equal(t, "Student A: 4 of 4", lecturer.Control("learn/marks/3").Label)
		lecturer.look("table")
		assert.LessOrEqual(t, testing.AllocsPerRun(5, func() { lecturer.Step(1) }), frameAllocations)
		lecturer.Click("learn/marks/save")
		assert.Equal(t, string(graded.CSV("")), string(lecturer.Saved[0].Data))
	}
}

func TestHandInsWaitForTheFileThatHasTheAnswers(t *testing.T) {
	s := tallPhone.sit(t)
	s.Drop(s.handIn())
	assert.Contains(t, s.Control("learn/marks/tally").Label, "drop your own file of the lesson")
	s.look("waiting")
	s.Drop(&host.File{Name: "handout.md", Data: []byte(assignment(t).Handout().Markdown)})
	assert.Contains(t, s.Control("toast").Label, "has no answers")
	s.Drop(assignmentFile(t))
	s.awaitMarks()
	assert.Equal(t, "Student A: 0 of 4", s.Control("learn/marks/1").Label)
	s.press("learn/close")
	assert.True(t, s.Has("learn/prose"))
}

func TestForwardBringsBackTheMarksThatBackLeft(t *testing.T) {
	s := laptop.open(t, lessons.Place{})
	before := s.Out.Link
	s.Drop(assignmentFile(t), handInOf(t, "Student A", ""))
	s.awaitMarks()
	table := s.Out.Link
	s.Follow(before)
	require.False(t, s.Has("learn/marks/1"))
	s.Follow(table)
	assert.Equal(t, "Student A: 0 of 4", s.Control("learn/marks/1").Label)

	s.Click("learn/close")
	s.Follow(before)
	s.Follow(table)
	assert.False(t, s.Has("learn/marks/1"))
}

func TestASecondTabHandsInWhatTheFirstAnswered(t *testing.T) {
	room := laptop.withStore()
	first := room.sit(t)
	second := first.reload(room)
	first.press("learn/answer/3")
	second.Wait(2 * time.Second)
	assert.Equal(t, host.ValueSelected, second.Control("learn/answer/3").Value)
	first.press("learn/answer/1")
	assert.Contains(t, string(second.handIn().Data), "| Only the wait to see your own key")
}

func TestANumberLeftInAnOpenBoxDoesNotReplaceASecondTabsAnswer(t *testing.T) {
	room, lesson := laptop.withStore(), assignment(t)
	room.sit(t)
	place := lessons.Place{Lesson: lesson, Step: slices.IndexFunc(lesson.Steps, func(step *lessons.Step) bool {
		return step.Task != nil && step.Task.Kind == lessons.NumberTask
	})}
	first := room.enter(t, place)
	first.Click("learn/task")
	first.Type("123")
	second := room.enter(t, place)
	require.Equal(t, "123", second.Control("learn/task").Value)
	second.fill("learn/task", "456")
	for _, s := range []student{first, second} {
		s.Wait(2 * time.Second)
		assert.Equal(t, "456", s.Control("learn/task").Value)
	}
}

func TestCodeOutlastsACorrectionOfItsTask(t *testing.T) {
	room := laptop.withStore()
	room.sit(t)
	const id, code = "coast-through-the-gaps", "# Hours of work\n"
	room.enter(t, stepOf(assignment(t), id)).write(code)
	corrected, err := lessons.Parse("homework.md", []byte(strings.Replace(string(assignmentFile(t).Data), "1.05", "1.2", 1)))
	require.NoError(t, err)
	s := room.enter(t, stepOf(corrected, id))
	assert.Equal(t, code, s.code())
	assert.Equal(t, "Student A: 1 of 4 answered", s.Control("learn/student").Label)
	assert.Contains(t, string(s.handIn().Data), code)
}

// BenchmarkMarkingInTheApp goes from a drop of 200 students' code to the finished table.
func BenchmarkMarkingInTheApp(b *testing.B) {
	var files []*host.File
	code := solutionOf(assignment(b).Step("coast-through-the-gaps")).Text
	for i := range 200 {
		files = append(files, handInOf(b, "Student "+strconv.Itoa(i), code))
	}
	for b.Loop() {
		s := laptop.open(b, lessons.Place{})
		s.Drop(assignmentFile(b), files...)
		s.awaitMarks()
	}
}

func TestTheMapTicksNoHomeworkAndLeadsBackToWhatWasSkipped(t *testing.T) {
	s := laptop.withStore().sit(t)
	s.Click("learn/answer/1")
	s.Follow(stepOf(assignment(t), "coast-through-the-gaps").Link())
	s.rest()
	s.Write("learn/task", "# wrong")
	s.Click("learn/map")
	assert.Equal(t, "Step 1: Two waits (answered)", s.Control("learn/lesson/own:late-and-lost/two-waits").Label)
	assert.False(t, slices.ContainsFunc(s.Out.Picture.Ops, func(op render.Op) bool {
		return op.Color == render.Dark.Right || op.Color == render.Light.Right
	}), "nothing is marked as right")
	assert.Equal(t, "Homework, step 2: How old is the picture?", s.Control("learn/up-next").Label)
}
