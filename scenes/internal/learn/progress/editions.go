package progress

// Which record is a handed-out lesson's, and what of it still holds once the lesson has been corrected.

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/lessons"
)

// A handed-out lesson's key is ownPrefix and its ID, and then a colon and a number if another lesson has that.
const ownPrefix = "own:"

// source is a lesson that is not built in.
type source struct {
	File     string `json:"file"`
	Markdown string `json:"markdown"`
}

// steps are what was done, by the steps' IDs.
type steps map[string]Step

// edition is one text of a lesson, and what was done in it.
type edition struct {
	Source source `json:"source,omitzero"`
	Steps  steps  `json:"steps,omitempty"`
}

// record is a lesson's latest edition. The earlier ones hold what it no longer asks, in case they are opened again.
type record struct {
	edition
	Earlier []edition `json:"earlier,omitempty"`
}

// library remembers the lessons that it has read from the store.
type library map[shelfMark]*lessons.Lesson

type shelfMark struct {
	key string
	source
}

// lesson is nil for a source that does not read.
func (lib library) lesson(key string, from source) *lessons.Lesson {
	lesson, known := lib[shelfMark{key, from}]
	if id, own := strings.CutPrefix(key, ownPrefix); own && !known {
		lesson, _ = lessons.Parse(from.File, []byte(from.Markdown))
		if lesson != nil && lesson.Linked() {
			lesson.ID, _, _ = strings.Cut(id, ":") // The link gave it, and not the text.
		}
		lib[shelfMark{key, from}] = lesson
	}
	return lesson
}

// past is an edition, with its lesson if that can still be read.
type past struct {
	edition
	lesson *lessons.Lesson
}

// file returns a copy of the progress in which a lesson has a record of its own, as its latest edition, and the key of that.
func (lib library) file(all saved, lesson *lessons.Lesson) (filed saved, key string) {
	all.Lessons, all.Strays = clone(all.Lessons), clone(all.Strays)
	if lesson.BuiltIn {
		all.Lessons[lesson.ID] = all.Lessons[lesson.ID].ofCourse(lesson)
		return all, lesson.ID
	}
	name := ownPrefix + lesson.ID
	key, editions := lib.takeEditions(&all, lesson)
	for n, free := 2, name; key == ""; n, free = n+1, name+":"+strconv.Itoa(n) {
		if _, taken := all.Lessons[free]; !taken {
			key = free
		}
	}
	strays := past{edition: edition{Steps: clone(all.Strays[name])}}
	now := record{edition: edition{source{lesson.File, lesson.Markdown}, carry(lesson, append(editions, strays))}}
	for _, e := range editions {
		if slices.ContainsFunc(slices.Collect(maps.Values(e.Steps)), Step.Worked) {
			now.Earlier = append(now.Earlier, e.edition)
		}
	}
	all.Lessons[key], all.Strays[name] = now, strays.Steps
	if len(strays.Steps) == 0 {
		delete(all.Strays, name)
	}
	return all, key
}

// ofCourse copies a built-in lesson's record, which keeps no text. An answer that is no longer right is put aside.
func (r record) ofCourse(lesson *lessons.Lesson) record {
	r.Steps = clone(r.Steps)
	for _, step := range lesson.Steps {
		if done := r.Steps[step.ID]; done.Done && len(done.Answers) > 0 && !fits(done, step) {
			r.Earlier = append(slices.Clip(r.Earlier), edition{Steps: steps{step.ID: done}})
			delete(r.Steps, step.ID)
		}
	}
	return r
}

// takeEditions removes the records of a lesson, and returns the first one's key. Version 1 could make several.
func (lib library) takeEditions(all *saved, lesson *lessons.Lesson) (key string, editions []past) {
	for _, k := range slices.Sorted(maps.Keys(all.Lessons)) {
		r := all.Lessons[k]
		var found []past
		for _, e := range append([]edition{r.edition}, r.Earlier...) {
			found = append(found, past{edition{e.Source, clone(e.Steps)}, lib.lesson(k, e.Source)})
		}
		if latest := found[0].lesson; latest == nil && k == ownPrefix+lesson.ID ||
			latest != nil && latest.IsEditionOf(lesson) ||
			slices.ContainsFunc(found, func(e past) bool { return e.Source.Markdown == lesson.Markdown }) {
			key, editions = cmp.Or(key, k), append(editions, found...)
			if all.Last.Lesson == k {
				all.Last.Lesson = key
			}
			delete(all.Lessons, k)
		}
	}
	return key, editions
}

// carry moves out of some editions what still holds for a lesson.
func carry(lesson *lessons.Lesson, editions []past) steps {
	carried := steps{}
	// A step that has kept its ID has the first claim. One that was renamed is known by what it asks.
	for _, renamed := range [...]bool{false, true} {
		for _, step := range lesson.Steps {
			if _, has := carried[step.ID]; has {
				continue
			}
			var from steps
			var best string
			for _, e := range editions {
				for _, id := range slices.Sorted(maps.Keys(e.Steps)) {
					if (id != step.ID) == renamed && e.holds(id, step) && (from == nil || outranks(e.Steps[id], from[best])) {
						from, best = e.Steps, id
					}
				}
			}
			if from != nil {
				carried[step.ID] = from[best]
				delete(from, best)
			}
		}
	}
	// Code took too long to write to be put away with a task that has been corrected.
	for _, step := range lesson.Steps {
		for _, e := range editions {
			if _, has := carried[step.ID]; !has && e.Steps[step.ID].Code.Latest != "" && asksForCode(step) {
				carried[step.ID] = Step{Code: e.Steps[step.ID].Code, Done: lesson.Homework && e.Steps[step.ID].Done}
			}
		}
	}
	return carried
}

func asksForCode(step *lessons.Step) bool {
	return step.Task != nil && step.Task.Kind == lessons.CodeTask
}

// holds reports whether what was done under an ID in this edition counts for a step.
func (e past) holds(id string, step *lessons.Step) bool {
	if e.lesson == nil {
		return id == step.ID && fits(e.Steps[id], step)
	}
	was := e.lesson.Step(id)
	return was != nil && (id == step.ID || step.Asks() || len(step.Text) > 0 && was.Text.String() == step.Text.String()) &&
		was.AsksTheSame(step)
}

// outranks chooses between two records of a step: the one that was finished, and then the one that hides no try.
func outranks(a, b Step) bool {
	if a.Done != b.Done {
		return a.Done
	}
	return len(a.Answers) > len(b.Answers) || a.Worked() && !b.Worked()
}

// fits reports whether something could have been done on a step. It is all that can be told without the text that was open.
func fits(done Step, step *lessons.Step) bool {
	switch {
	case len(done.Answers) > 0:
		given := done.Answers[len(done.Answers)-1]
		return step.Question != nil && slices.ContainsFunc(step.Question.Answers, func(a lessons.Answer) bool {
			const figure = "\x00"
			words := regexp.QuoteMeta(a.Text.With(func(*lessons.Formula) string { return figure }).String())
			matches, _ := regexp.MatchString("^"+strings.ReplaceAll(words, figure, ".*")+"$", given.Text) // It is all quoted.
			return matches && a.Right == given.Right
		})
	case done.Value != "" && step.Task != nil:
		_, err := step.Task.Parse(done.Value)
		return err == nil
	default:
		return done.Value == "" && (!done.Done || !step.Asks())
	}
}

// setStraysApart migrates version 1, in which lessons with one ID shared a record, and only the last one's text was kept.
func (lib library) setStraysApart(all *saved) {
	all.Strays = map[string]steps{}
	for key, r := range all.Lessons {
		lesson := lib.lesson(key, r.Source)
		for id, done := range r.Steps {
			if lesson != nil && (lesson.Step(id) == nil || !fits(done, lesson.Step(id))) {
				all.Strays[key] = clone(all.Strays[key])
				all.Strays[key][id] = done
				delete(r.Steps, id)
			}
		}
	}
}

// clone is maps.Clone, but never nil.
func clone[M ~map[string]V, V any](m M) M {
	copied := make(M, len(m))
	maps.Copy(copied, m)
	return copied
}
