// Package progress keeps what a student has done, on their device.
package progress

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drafts"
	"github.com/laglab/laglab/scenes/internal/stored"
)

// storedVersion is that of the format in the store.
const storedVersion = 3

// Name is what the store keeps the progress under.
const Name = "progress"

// Step is what a student did on one step.
type Step struct {
	// Done says that they answered rightly, solved the task or, where there is neither, saw the step.
	Done bool `json:"done,omitempty"`
	// Answers are those that they gave, first one first, up to the right one.
	Answers []Answer `json:"answers,omitempty"`
	// Value is their value for the task, as it would be typed, and Measured is what the simulator made of it.
	Value    string `json:"value,omitempty"`
	Measured string `json:"measured,omitempty"`
	// Played is a link to the run that they played last.
	Played string `json:"played,omitempty"`
	// Code is what they have written for the task, whether or not it works.
	Code drafts.Drafts `json:"code,omitzero"`
}

// Answer is their latest to a task, or to a question of homework.
func (s Step) Answer() string { return cmp.Or(s.Code.Latest, s.Value) }

// Worked reports whether the student did more than to see the step.
func (s Step) Worked() bool { return len(s.Answers) > 0 || s.Answer() != "" || s.Played != "" }

// Answer is kept by its words, so that it stays true when a lesson's answers are edited.
type Answer struct {
	Text  string `json:"text"`
	Right bool   `json:"right,omitempty"`
}

// bookmark is a step, by its lesson's key and its own ID.
type bookmark struct {
	Lesson string `json:"lesson"`
	Step   string `json:"step"`
}

// saved is the stored format. It keeps lessons and steps whether or not the course still has them.
type saved struct {
	Version int      `json:"version"`
	Last    bookmark `json:"last,omitzero"`
	// Student is the name that they gave for homework.
	Student string `json:"student,omitempty"`
	// Lessons has those that are built in by their IDs, and the others by keys that start with ownPrefix.
	Lessons map[string]record `json:"lessons,omitempty"`
	// Strays were done in a lesson whose text version 1 lost, when another took its key. They are by that key.
	Strays map[string]steps `json:"strays,omitempty"`
}

// Book is a student's progress. Where the store fails, it lasts for as long as the app runs.
type Book struct {
	stored *stored.Value[saved]
	parsed library
	// pages are the lessons that have been looked up since the progress last changed.
	pages map[*lessons.Lesson]page
}

// page is what was done in a lesson. If it was the last to be open, last is the ID of the step.
type page struct {
	steps steps
	last  string
}

// Open reads the progress from a store, which may be nil.
func Open(store host.Store) *Book {
	b := &Book{parsed: library{}, pages: map[*lessons.Lesson]page{}}
	b.stored = stored.Open(store, stored.Format[saved]{
		Name: Name, Version: storedVersion, Decode: b.decode,
		What: "your progress", Advice: "“Copy my results” on the course map takes it with you",
	})
	return b
}

func (b *Book) decode(text []byte) (read saved, damaged bool) {
	if len(text) > 0 && json.Unmarshal(text, &read) != nil {
		read, damaged = saved{}, true
	}
	if read.Version < 2 {
		b.parsed.setStraysApart(&read)
	}
	read.Version = storedVersion
	return read, damaged
}

// Refresh takes in what another tab or window has saved.
func (b *Book) Refresh() {
	if b.stored.Refresh() {
		clear(b.pages)
	}
}

func (b *Book) change(edit func(*saved)) {
	b.stored.Change(edit)
	clear(b.pages)
}

// TakeTrouble returns what has gone wrong with the store, once.
func (b *Book) TakeTrouble() error { return b.stored.TakeTrouble() }

// Started reports whether there is any progress.
func (b *Book) Started() bool { return len(b.stored.Get().Lessons) > 0 }

func (b *Book) page(lesson *lessons.Lesson) page {
	p, known := b.pages[lesson]
	if !known {
		all, key := b.parsed.file(b.stored.Get(), lesson)
		p.steps = all.Lessons[key].Steps
		if all.Last.Lesson == key {
			p.last = all.Last.Step
		}
		b.pages[lesson] = p
	}
	return p
}

// Step is what was done on a step.
func (b *Book) Step(lesson *lessons.Lesson, step *lessons.Step) Step {
	return b.page(lesson).steps[step.ID]
}

// Last is the ID of the step that was open last, or "" if that was in another lesson.
func (b *Book) Last(lesson *lessons.Lesson) string { return b.page(lesson).last }

// Record changes what was done on a step, and bookmarks it. The change may be made again later, on another tab's record.
func (b *Book) Record(lesson *lessons.Lesson, step *lessons.Step, change func(*Step)) {
	b.change(func(all *saved) {
		var key string
		*all, key = b.parsed.file(*all, lesson)
		done := all.Lessons[key].Steps[step.ID]
		change(&done)
		all.Lessons[key].Steps[step.ID], all.Last = done, bookmark{key, step.ID}
	})
}

// Student is the name that was given for homework, if any.
func (b *Book) Student() string { return b.stored.Get().Student }

// Sign keeps the student's name.
func (b *Book) Sign(name string) { b.change(func(all *saved) { all.Student = name }) }

// HandedOut lists the lessons that are not built in. One that no longer reads stays in the store until it is mended.
func (b *Book) HandedOut() (own []*lessons.Lesson) {
	all := b.stored.Get().Lessons
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if lesson := b.parsed.lesson(key, all[key].Source); lesson != nil {
			own = append(own, lesson)
		}
	}
	return own
}

// Reset forgets everything.
func (b *Book) Reset() { b.change(func(all *saved) { *all = saved{Version: storedVersion} }) }
