package compat_test

// What users stored: each sample is opened as the app opens it.

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/lessons/homework"
	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/internal/address"
	"github.com/laglab/laglab/scenes/internal/drive"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
	"github.com/laglab/laglab/scenes/internal/mycode"
)

func hashOf(s *scenario.Scenario) string {
	_, hash := measure.Run(s)
	return hash.String()
}

// addRun leaves out the defaults, which the hash speaks for, and a pinned run's word, which is up to the compressor.
func (f *facts) addRun(t *testing.T, s *scenario.Scenario) {
	var file strings.Builder
	require.NoError(t, s.Spelling().WriteFile(&file))
	stated := append(s.Spelling().Stated(), scenario.Game.All(), scenario.Technique.All())
	for _, line := range linesOf(file.String()) {
		pair, _, _ := strings.Cut(line, "#")
		name, _, _ := strings.Cut(pair, " =")
		if key, _ := scenario.Settings.Find(name); slices.Contains(stated, key) && key.Setting != scenario.Pin {
			f.add("%s", pair)
		}
	}
	f.add("hash %s", hashOf(s))
	if baseline := s.Baseline(); baseline != nil {
		f.add("pinned run: %v, hash %s", words.Unlike(baseline, s), hashOf(baseline))
	}
	if s.Compares() {
		for i, cell := range s.Grid().Cells() {
			require.NoError(t, cell.Refusal)
			f.add("cell %d: hash %s", i+1, hashOf(cell.Scenario))
		}
	}
}

func (f *facts) addLesson(l *lessons.Lesson) {
	f.add("lesson %s: %q, in chapter %q", l.ID, l.Title, l.Chapter)
	for _, step := range l.Steps {
		for i, staging := range step.Stagings() {
			f.add("step %s, staging %d: %g to %g s, %d panels, %d pointers, hash %s", step.ID, i+1, staging.From.Seconds(),
				staging.Moment.Seconds(), len(staging.Panels), len(staging.Pointers), hashOf(staging.Scenario))
		}
		f.add("step %s: %q, controls %v, %d quotes", step.ID, step.Text, step.Controls, len(step.Code))
		if step.Question != nil {
			for _, answer := range step.Question.Answers {
				f.add("step %s: answer %q is %t", step.ID, answer.Text, answer.Right)
			}
		}
		if task := step.Task; task != nil {
			for _, offer := range task.Offers {
				f.add("step %s: task %s=%s", step.ID, offer.Key, offer.Key.FormatList(offer.Values))
			}
		}
	}
}

func (f *facts) addRows(rows []blind.Row) {
	for _, r := range rows {
		round := fmt.Sprintf("%s, %s, round %d", r.Study, r.Player, r.Round)
		f.add("%s: %q under %s rates %v, finished %t", round, r.Name, r.Condition.Name, r.Ratings, r.Finished)
		for _, name := range slices.Sorted(maps.Keys(r.Measured)) {
			f.add("%s: %s %g", round, name, r.Measured[name])
		}
		for option := range strings.SplitSeq(r.Design.String(), "&") {
			f.add("%s: %s", r.Study, option)
		}
	}
}

func meaningOfLink(t *testing.T, text string) (f facts) {
	link, err := address.Parse(text)
	require.NoError(t, err)
	if link.Framing != (address.Framing{}) {
		f.add("framing %s", link.Around("#"))
	}
	switch {
	case link.Study != nil:
		for option := range strings.SplitSeq(link.Study.String(), "&") {
			f.add("study %s", option)
		}
	case link.Measure != nil:
		f.add("page %s", link.Measure.Kind.Name)
		state := link.Measure.Page.State()
		for key, value := range state.Options.All() {
			f.add("option %s=%s", key, key.Format(value))
		}
		if state.Base != nil {
			f.addRun(t, state.Base)
		}
	case link.Place != nil && link.Place.Lesson == nil:
		f.add("the course map")
	case link.Place != nil:
		f.add("lesson %s, step %s", link.Place.Lesson.ID, link.Place.Lesson.Steps[link.Place.Step].ID)
		if view := link.Place.View; view != nil {
			f.add("answer %d, paused %t at %g s", view.Answer, view.Paused, view.At.Seconds())
			for _, change := range view.Changes {
				f.add("control %s=%s", change.Key, change.Key.Format(change.Value))
			}
		}
		if !link.Place.Lesson.BuiltIn {
			f.addLesson(link.Place.Lesson)
		}
	default:
		s, err := scenario.Open(link.Layer)
		require.NoError(t, err)
		f.addRun(t, s)
	}
	return f
}

func TestLinks(t *testing.T) {
	for _, line := range linesOf(sample(t, "links.txt")) {
		name, link, _ := strings.Cut(line, " ")
		t.Run(name, func(t *testing.T) { stillHold(t, "link-"+name, meaningOfLink(t, link)) })
	}
}

func TestScenarioFiles(t *testing.T) {
	paths, err := filepath.Glob("testdata/format1/*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		name := filepath.Base(path)
		layer, err := scenario.ReadFile(strings.NewReader(sample(t, name)))
		require.NoError(t, err, name)
		s, err := scenario.Open(layer)
		require.NoError(t, err, name)
		var f facts
		f.addRun(t, s)
		stillHold(t, name, f)
	}
}

func TestALessonFile(t *testing.T) {
	const name = "lesson.md"
	l, err := lessons.Parse(name, []byte(sample(t, name)))
	require.NoError(t, err)
	assert.Empty(t, lessons.Check(l))
	var f facts
	f.addLesson(l)
	stillHold(t, name, f)
}

// A student must get the same numbers and the same marks, whichever release their lecturer marks with.
func TestHomeworkAndAHandIn(t *testing.T) {
	const name = "homework.md"
	l, err := lessons.Parse(name, []byte(sample(t, name)))
	require.NoError(t, err)
	var f facts
	f.addLesson(l)
	for _, student := range []string{"Student A", "Student B", "Élève Ç", "Студент Д"} {
		own, err := l.For(student)
		require.NoError(t, err)
		for _, step := range own.Steps {
			f.add("%s, step %s: %v", student, step.ID, step.Numbers())
		}
	}
	class, err := homework.NewClass(l)
	require.NoError(t, err)
	class.Add("hand-in.txt", []byte(sample(t, "hand-in.txt")))
	marking := class.Mark()
	experiment.Finish(marking)
	r := marking.Results()[0]
	require.Empty(t, r.Notes())
	for _, mark := range r.Marks {
		f.add("%s, step %s: earns its mark: %t", r.Name, mark.Step, mark.Outcome == homework.Right)
	}
	stillHold(t, name, f)
}

// In the release that wrote them, "linked" showed as unstarted, "linked-twice" was then begun again, and in "shared"
// other-lesson.md, saved as lesson.md, took over the record of lesson.md. "editions" is of version 2, and "code" of 3.
func TestStoredProgress(t *testing.T) {
	for _, name := range []string{"", "-linked", "-linked-twice", "-shared", "-editions", "-code"} {
		t.Run(name, func(t *testing.T) { storedProgressHolds(t, "progress"+name+".json") })
	}
}

func TestProgressThatAnotherLessonTookOverComesBackWithItsLesson(t *testing.T) {
	store := &drive.Store{Texts: map[string]string{"progress": sample(t, "progress-shared.json")}}
	book := progress.Open(store)
	second := book.HandedOut()[0]
	assert.Zero(t, book.Step(second, second.Steps[0]))
	book.Record(second, second.Steps[0], func(*progress.Step) {})

	first, err := lessons.Parse("lesson.md", []byte(sample(t, "lesson.md")))
	require.NoError(t, err)
	book = progress.Open(store)
	tries := []progress.Answer{{Text: "At once"}, {Text: "Later", Right: true}}
	assert.Equal(t, tries, book.Step(first, first.Steps[0]).Answers)
	assert.Equal(t, "75", book.Step(first, first.Steps[1]).Value)
}

func storedProgressHolds(t *testing.T, name string) {
	book := progress.Open(&drive.Store{Texts: map[string]string{"progress": sample(t, name)}})
	require.NoError(t, book.TakeTrouble())
	var f facts
	if name := book.Student(); name != "" {
		f.add("student %q", name)
	}
	for _, l := range append(book.HandedOut(), lessons.Course()...) {
		lesson := l.ID
		if !l.BuiltIn {
			lesson = "own:" + l.ID
			f.add("own lesson %s: %q", l.File, l.Markdown)
		}
		if last := book.Last(l); last != "" {
			f.add("last at %s, %s", lesson, last)
		}
		for _, s := range l.Steps {
			id, step := s.ID, book.Step(l, s)
			if !step.Done && !step.Worked() {
				continue
			}
			f.add("%s, %s: done %t, value %q, measured %q, played %q", lesson, id, step.Done, step.Value, step.Measured, step.Played)
			if step.Code.Latest != "" {
				f.add("%s, %s: code %q, after %q", lesson, id, step.Code.Latest, step.Code.Earlier)
			}
			for i, answer := range step.Answers {
				f.add("%s, %s: answer %d, %q, is %t", lesson, id, i+1, answer.Text, answer.Right)
			}
		}
	}
	stillHold(t, name, f)
}

func TestStoredPreferences(t *testing.T) {
	store := &drive.Store{Texts: map[string]string{"theme": "light", "text-size": "150", "site": "https://example.org/class/"}}
	d := drive.New(t, scenes.New(scenes.Options{Link: "at=1", Store: store}), 1280, 720)
	assert.Equal(t, render.Light.Page, d.Out.Picture.Background)
	assert.InDelta(t, 1.5, d.Out.Zoom, 0)
	d.Click("share")
	assert.Contains(t, strings.Join(d.Texts(), " "), "https://example.org/class/")
}

func TestStoredCode(t *testing.T) {
	const name = "kept-code.json"
	var f facts
	for i, text := range mycode.OpenKept(&drive.Store{Texts: map[string]string{"my-code": sample(t, name)}}).All() {
		f.add("text %d: %q", i+1, text)
	}
	stillHold(t, name, f)
}

func TestTheRunThatWasLastPlayed(t *testing.T) {
	const keys = "a.keys=0.2:up;0.6:none"
	const link = "v1&game=pong&technique=naive&a.control=person&" + keys + "&at=1&end"
	store := &drive.Store{Texts: map[string]string{"played": link}}
	d := drive.New(t, scenes.New(scenes.Options{Store: store}), 1280, 720)
	d.Click("my-run")
	d.Step(1)
	assert.Contains(t, d.Out.Link, keys)
}

func TestStoredStudies(t *testing.T) {
	const name = "studies.json"
	text := sample(t, name)
	store := &drive.Store{Texts: map[string]string{"studies": text}}
	// Beginning a study makes the app store all that it has read, in today's format.
	drive.New(t, scenes.New(scenes.Options{Link: "#scene=study&form=short", Store: store}), 1280, 720).Click("study/begin")
	require.NotEqual(t, text, store.Texts["studies"])
	var stored struct{ Studies []*blind.Study }
	require.NoError(t, json.Unmarshal([]byte(store.Texts["studies"]), &stored))
	var f facts
	for _, study := range stored.Studies[:len(stored.Studies)-1] {
		f.add("%s: started %d, stopped %t", study.ID, study.Started.Unix(), study.Stopped)
		f.addRows(study.Rows())
		for i, round := range study.Rounds {
			f.add("%s, round %d: %s with seed %d, after delays of %v", study.ID, i+1, round.Condition, round.Seed, study.Delays)
		}
	}
	stillHold(t, name, f)
}

func TestAStoredStudyGoesOnWhereItWas(t *testing.T) {
	for name, title := range map[string]string{
		"studies-unrated.json": "Round 1 of 4: your rating", "studies-interrupted.json": "Round 1 of 4 is paused",
	} {
		store := &drive.Store{Texts: map[string]string{"studies": sample(t, name)}}
		d := drive.New(t, scenes.New(scenes.Options{Link: "#scene=study&form=short", Store: store}), 1280, 720)
		assert.Equal(t, title, d.Control("study/title").Label)
		assert.False(t, d.Has("toast"), name)
	}
}

func TestAFileOfStudyResults(t *testing.T) {
	const name = "results.csv"
	var class blind.Class
	_, err := class.Add([]byte(sample(t, name)))
	require.NoError(t, err)
	var f facts
	f.addRows(class.Rows())
	stillHold(t, name, f)
}
