package homework_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/lessons/homework"
	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
)

const short = `# Short

~~~lesson
id = short
homework = yes
~~~

~~~stage
game = line
duration = 3
at = 1
vary = latency: 50, 100, 150
~~~

## Guess

### Question

When does a key show?

### Wrong: {At once | response_ms < 20}

### Right: {After a round trip | response_ms > rtt}

## Ping

### Task

What is the ping?

~~~task
answer = rtt
within = 1 ms
~~~

## Rate

~~~stage
send-rate = 5
~~~

### Task

Be quick.

~~~task
set = send-rate
values = 5, 60
goal = response_ms < rtt + 50 ms
~~~

## Code

~~~stage
technique = dead-reckoning
predictor = mine
~~~

### Task

Guess.

~~~start
def predict(reports, now):
    return reports[-1].pos
~~~

~~~solution
def predict(reports, now):
    return reports[-1].pos + reports[-1].vel * (now - reports[-1].time)
~~~

~~~task
goal = ghost_error_pct < 1.05 * ghost_error_pct[predictor=velocity]
hidden-seeds = 77
~~~
`

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func parse(t require.TestingT, text string) *lessons.Lesson {
	l, err := lessons.Parse("short.md", []byte(text))
	require.NoError(t, err)
	return l
}

// rightAnswer is what a student with some numbers should write.
func rightAnswer(step *lessons.Step) string {
	if q := step.Question; q != nil {
		return q.Answers[q.Right()].Words()
	}
	var e lessons.Evaluator
	e.Solution(step)
	e.Settle()
	solution, _ := e.Solution(step)
	return step.Task.Format(solution)
}

// handIn has the right answers, but for some that are given by their steps' IDs.
func handIn(t require.TestingT, l *lessons.Lesson, name string, given map[string]string) homework.HandIn {
	own, err := l.For(name)
	require.NoError(t, err)
	h, err := homework.New(own, name, noon, func(step *lessons.Step) string {
		if text, isGiven := given[step.ID]; isGiven {
			return text
		}
		return rightAnswer(step)
	})
	require.NoError(t, err)
	return h
}

type file struct {
	name string
	data []byte
}

func mark(t require.TestingT, l *lessons.Lesson, files ...file) *homework.Marking {
	class, err := homework.NewClass(l)
	require.NoError(t, err)
	for _, f := range files {
		class.Add(f.name, f.data)
	}
	m := class.Mark()
	experiment.Finish(m)
	return m
}

func outcomes(r homework.Result) []homework.Outcome {
	return xslices.Map(r.Marks, func(m homework.Mark) homework.Outcome { return m.Outcome })
}

const right, wrong, broken = homework.Right, homework.Wrong, homework.Broken

func TestEachAnswerIsMarkedByItself(t *testing.T) {
	l := parse(t, short)
	require.Empty(t, lessons.Check(l))
	for _, c := range []struct {
		step, text string
		want       homework.Outcome
		reason     string
	}{
		{"guess", "At once", wrong, "Wrong: “At once”."},
		{"guess", "Solved", broken, `The question has no answer "Solved".`},
		{"guess", "", homework.Unanswered, "Not answered."},
		{"ping", "2 s", wrong, `That is too high. Given: "2 s" · The simulator: `},
		{"ping", "rtt", broken, "is not a number"},
		{"rate", "5", wrong, "That does not meet the goal. My key shows after: "},
		{"rate", "240", broken, `does not offer "240" for send-rate`},
		{"rate", "60\nlatency = 0", broken, "does not offer"},
		{"code", "def predict(reports, now):\n  return reports[0].pos", wrong, "own network, with seed 1. Off its ghost"},
		{"code", "def predict(reports, now):\n  while True: pass", broken, "steps"},
		{"code", "latency = 0", broken, "the code has no predict"},
	} {
		r := mark(t, l, file{"a.txt", handIn(t, l, "Student A", map[string]string{c.step: c.text}).Bytes()}).Results()[0]
		at := slices.IndexFunc(l.Steps, func(s *lessons.Step) bool { return s.ID == c.step })
		want := []homework.Outcome{right, right, right, right}
		want[at] = c.want
		assert.Equal(t, want, outcomes(r), c.text)
		assert.Contains(t, r.Marks[at].Reason, c.reason)
		marks, outOf := r.Total()
		assert.Equal(t, [2]int{3, 4}, [2]int{marks, outOf})
	}
}

func TestAnswersThatAreCopiedFromOtherNumbersAreWrong(t *testing.T) {
	l := parse(t, short)
	a, b := handIn(t, l, "Student A", nil), handIn(t, l, "Student C", nil)
	require.NotEqual(t, a.Answers, b.Answers)
	b.Answers = a.Answers
	assert.Equal(t, []homework.Outcome{right, wrong, right, right}, outcomes(mark(t, l, file{"c.txt", b.Bytes()}).Results()[0]))
}

// The seed picks the moments at which machines tick, so code can tell the runs that it has seen from those that it has not.
func TestCodeThatKnowsTheOpenSeedsFailsOnAHiddenOne(t *testing.T) {
	l := parse(t, short)
	own, err := l.Handout().For("Student A")
	require.NoError(t, err)
	step := own.Step("code")
	const phase = "int(reports[-1].time * 60 % 1 * 100)"
	var seen []string
	for _, trial := range step.Task.Trials {
		const spy = "def predict(reports, now):\n  print(" + phase + ")\n  return reports[-1].pos"
		seen = append(seen, printedBy(t, step, trial, spy)...)
	}
	fitted := fmt.Sprintf("def predict(reports, now):\n  age = now - reports[-1].time if %s in [%s] else 0\n"+
		"  return reports[-1].pos + reports[-1].vel * age", phase, strings.Join(xslices.Distinct(seen), ", "))
	var e lessons.Evaluator
	e.Judge(step, lessons.Attempt{Text: fitted})
	e.Settle()
	require.True(t, e.Judge(step, lessons.Attempt{Text: fitted}).Solved)

	got := mark(t, l, file{"a.txt", handIn(t, l, "Student A", map[string]string{"code": fitted}).Bytes()}).Results()[0].Marks[3]
	assert.Equal(t, wrong, got.Outcome)
	assert.Contains(t, got.Reason, "with the hidden seed 77")
	run, err := scenario.FromLink(got.Link)
	require.NoError(t, err)
	assert.Equal(t, fitted, run.Code())
	assert.Equal(t, 77, run.Values().Int(scenario.Seed.All()))
}

func printedBy(t *testing.T, step *lessons.Step, trial lessons.Trial, code string) []string {
	run, err := step.AttemptOn(lessons.Attempt{Text: code}, trial)
	require.NoError(t, err)
	var lines []string
	survey := measure.NewSurvey(world.Instant(run.Duration()), run)
	survey.Print = func(p script.Print) { lines = append(lines, p.Text) }
	for done := false; !done; {
		done = survey.Step()
	}
	require.NoError(t, survey.Err())
	return lines
}

func TestABadFileIsNamedAndLosesOnlyItself(t *testing.T) {
	l := parse(t, short)
	good, other := handIn(t, l, "Student A", nil).Bytes(), handIn(t, l, "Student A", map[string]string{"rate": "5"})
	other.Saved = noon.Add(time.Hour)
	later := string(other.Bytes())
	other.Lesson = "another"
	for text, cause := range map[string]string{
		strings.Replace(later, "| 5\n", "| 60\n", 1):               "edited",
		strings.Replace(later, "Student A", "Student B", 1):        "edited",
		strings.Replace(later, "T13:", "T14:", 1):                  "edited",
		strings.Replace(later, "\ncheck", "\nmarks = 4\ncheck", 1): `"marks = 4" is no line of a hand-in`,
		strings.Replace(later, "version = 1", "version = 2", 1):    "line 2: version: format 2 needs a newer Lag Lab",
		strings.Replace(later, "Student A", "Student \xe9", 1):     "line 5: this is not UTF-8",
		later[:len(later)/2]:  "edited",
		later + later:         "edited",
		string(other.Bytes()): `for the lesson "another"`,
		later + strings.Repeat("\n", homework.MaxBytes): "limit of 1 MB",
		"": "not a hand-in", "PK\x03\x04\x00": "not a hand-in", short: "not a hand-in",
	} {
		results := mark(t, l, file{"bad.txt", []byte(text)}, file{"good.txt", good}).Results()
		require.Len(t, results, 2)
		assert.Equal(t, []homework.Outcome{right, right, right, right}, outcomes(results[0]))
		assert.Equal(t, "bad.txt", results[1].File)
		require.ErrorContains(t, results[1].Refusal, cause)
		assert.Empty(t, results[1].Marks)
	}
}

func TestAStudentCountsOnceWhateverTheOrderOfTheFiles(t *testing.T) {
	l := parse(t, short)
	var files []file
	for i, name := range []string{"Student A", "STUDENT  a", "student\u00a0A", "Student B", "student b"} {
		h := handIn(t, l, name, map[string]string{"ping": fmt.Sprint(i)})
		h.Saved = noon.Add(time.Duration(i%2*(3-i)) * time.Minute) // B's two are saved at once.
		files = append(files, file{fmt.Sprint(i, ".txt"), h.Bytes()})
	}
	files = append(files, file{"x.txt", nil}, file{"y.txt", nil})
	first := mark(t, l, files...)
	assert.Len(t, first.Results(), 4)
	assert.Equal(t, "1.txt", first.Results()[0].File)
	assert.ElementsMatch(t, []string{"0.txt", "2.txt"}, first.Results()[0].Superseded)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
		assert.Equal(t, string(first.CSV("")), string(mark(t, l, files...).CSV("")))
	}
}

func TestALessonThatIsWrongForAStudentCostsThemNothing(t *testing.T) {
	h := handIn(t, parse(t, short), "Student A", nil)
	faulty := strings.NewReplacer("> rtt", "> 9 * rtt", "answer = rtt", "answer = grab_ms", "Be quick", "Hurry")
	r := mark(t, parse(t, faulty.Replace(short)), file{"a.txt", h.Bytes()}).Results()[0]
	assert.Equal(t, []homework.Outcome{homework.Void, homework.Void, right, right}, outcomes(r))
	marks, outOf := r.Total()
	assert.Equal(t, [2]int{2, 2}, [2]int{marks, outOf})
	assert.True(t, r.OtherEdition)
}

func TestAnAnswerThatWasCorrectedAfterItWasGivenIsNotMarkedWrong(t *testing.T) {
	a := file{"a.txt", handIn(t, parse(t, short), "Student A", nil).Bytes()}
	corrected := strings.NewReplacer("After a round", "After one round", "5, 60", "5, 30").Replace(short)
	r := mark(t, parse(t, corrected), a).Results()[0]
	assert.Equal(t, []homework.Outcome{homework.Outdated, right, homework.Outdated, right}, outcomes(r))
	marks, outOf := r.Total()
	assert.Equal(t, [2]int{2, 4}, [2]int{marks, outOf}, "a file that claims another edition gains nothing by it")
	assert.Empty(t, mark(t, parse(t, strings.ReplaceAll(short, "\n", " \r\n")), a).Results()[0].Notes())
}

func TestOnlyTheLecturersHomeworkCanMark(t *testing.T) {
	_, err := homework.NewClass(parse(t, short).Handout())
	require.ErrorContains(t, err, "students' copy")
	_, err = homework.NewClass(lessons.Course()[0])
	assert.ErrorContains(t, err, "not homework")
}

func TestWhatStudentsTypeStaysTextInASpreadsheet(t *testing.T) {
	l := parse(t, short)
	const formula = `=HYPERLINK("x");=1+1,@a`
	h := handIn(t, l, formula, map[string]string{
		"guess": formula, "ping": formula, "rate": formula, "code": "def predict(reports, now):\n  fail('\\n" + formula + "')",
	})
	refused := file{"@c", []byte("Lag Lab hand-in\n" + formula)}
	table := mark(t, l, file{"+a;-b.txt", h.Bytes()}, file{"=b.txt", h.Bytes()}, refused).CSV("")
	for _, separator := range ",;" {
		reader := csv.NewReader(bytes.NewReader(table))
		reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, true, -1
		rows, err := reader.ReadAll()
		require.NoError(t, err)
		for _, cell := range slices.Concat(rows...) {
			assert.NotRegexp(t, `^\s*[-=+@]`, cell)
		}
	}
	assert.Contains(t, string(table), `"'=HYPERLINK(""x"");'=1+1,@a"`)
}

func TestAHandInComesBackAsItWasSaved(t *testing.T) {
	l := parse(t, short)
	text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.SampledFrom([]rune("a |=\n\r\t\u00a0\u200b\x00"))))
	rapid.Check(t, func(t *rapid.T) {
		name := text.Draw(t, "name")
		h, err := homework.New(l, name, noon, func(s *lessons.Step) string { return text.Draw(t, s.ID) })
		if err != nil {
			assert.Error(t, homework.CheckName(name))
			return
		}
		assert.Equal(t, lessons.StudentKey(name), lessons.StudentKey(h.Name))
		saved := string(h.Bytes())
		var wide []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + saved)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		for _, data := range [][]byte{h.Bytes(), wide, []byte("\ufeff\n" + strings.ReplaceAll(saved, "\n", " \r\n"))} {
			require.True(t, homework.Holds(data))
			read, err := homework.Read(data)
			require.NoError(t, err)
			assert.Equal(t, h, read)
		}
		assert.Regexp(t, `^short[-\pL\pM\pN]*\.txt$`, h.FileName())
	})
}

func FuzzSubmission(f *testing.F) {
	l := parse(f, short)
	h := handIn(f, l, "Student A", nil)
	f.Add(h.Bytes(), "Student B", "60")
	f.Add([]byte("Lag Lab hand-in\nstep = a\n|\ncheck ="), "=1", h.Answers[3].Text)
	f.Fuzz(func(t *testing.T, data []byte, name, answer string) {
		// Few changed files have a true checksum, so the answers are also fuzzed behind one.
		forged := homework.HandIn{Lesson: l.ID, Name: name}
		for _, step := range l.Steps {
			forged.Answers = append(forged.Answers, homework.Answer{Step: step.ID, Text: answer})
		}
		m := mark(t, l, file{"a", data}, file{"b", forged.Bytes()})
		rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(m.CSV(""), []byte("\ufeff")))).ReadAll()
		require.NoError(t, err)
		require.Len(t, rows, 1+len(m.Results()))
		for _, cell := range slices.Concat(rows...) {
			require.NotRegexp(t, `^[-=+@\s]|;[^']`, cell)
		}
	})
}

// BenchmarkMarking200Students marks the ready assignment. Each student has a program of their own: one in ten never ends,
// one in ten is wrong, and the rest run through every network and seed.
func BenchmarkMarking200Students(b *testing.B) {
	text, err := os.ReadFile("../../docs/examples/homework.md")
	require.NoError(b, err)
	l := parse(b, string(text))
	step := l.Step("coast-through-the-gaps")
	var files []file
	for i := range 200 {
		const age = "max(time - before.time, 0)"
		code := strings.Replace(rightAnswer(step), age, fmt.Sprintf("min(%s, %d)", age, i), 1)
		switch i % 10 {
		case 0:
			code = strings.Replace(code, "return before.pos + before.vel", "while True: pass\n    return before.vel", 1)
		case 1:
			code = step.Start().Text + fmt.Sprint("# ", i)
		}
		name := fmt.Sprint("Student ", i)
		files = append(files, file{name, handIn(b, l, name, map[string]string{step.ID: code}).Bytes()})
	}
	for b.Loop() {
		tally := map[homework.Outcome]int{}
		for _, r := range mark(b, l, files...).Results() {
			tally[r.Marks[3].Outcome]++
		}
		require.Equal(b, map[homework.Outcome]int{right: 160, wrong: 20, broken: 20}, tally)
	}
}
