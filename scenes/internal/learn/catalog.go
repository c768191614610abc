package learn

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// catalog is the lessons on offer, and how far the student is in each: those that a lecturer has handed out, and
// then the course.
type catalog struct {
	book    *progress.Book
	entries []*entry
	// stocked are the texts that it has had from the book.
	stocked map[string]bool
	// answers is the lecturer's own file of homework that was opened last. It only marks, and is never shown or stored.
	answers *lessons.Lesson
}

// entry is a lesson, with the names that the scene needs for it.
type entry struct {
	*lessons.Lesson
	book *progress.Book
	// key names its controls.
	key string
	// number is its title's first letter for a lesson that is not part of the course, and name is such as "Lesson 3".
	number, name, chapter string
	// checked says how its check is going, if it has had one.
	checked string
	// personal is the lesson with the numbers of a student.
	personal *lessons.Lesson
	student  string
}

const ownChapter = "Handed out to you"

func newCatalog(book *progress.Book) *catalog {
	c := &catalog{book: book, stocked: map[string]bool{}}
	for i, lesson := range lessons.Course() {
		number, name := strconv.Itoa(i+1), fmt.Sprintf("Lesson %d", i+1)
		c.entries = append(c.entries,
			&entry{Lesson: lesson, book: book, key: lesson.ID, number: number, name: name, chapter: lesson.Chapter})
	}
	c.stock()
	return c
}

// stock adds the lessons that are new in the book, such as those that another tab has opened.
func (c *catalog) stock() {
	for _, lesson := range c.book.HandedOut() {
		if !c.stocked[lesson.Markdown] {
			c.stocked[lesson.Markdown] = true
			c.add(lesson)
		}
	}
}

// add puts a lesson in the catalog, in place of an earlier edition. If it is there already, it returns that copy.
func (c *catalog) add(lesson *lessons.Lesson) *lessons.Lesson {
	for _, e := range c.entries {
		if e.BuiltIn == lesson.BuiltIn && e.Markdown == lesson.Markdown {
			return e.Lesson
		}
	}
	e := &entry{Lesson: lesson, book: c.book, key: "own:" + lesson.ID, name: "Your lesson", chapter: ownChapter}
	e.number = fmt.Sprintf("%.1s", lesson.Title)
	if lesson.Homework {
		e.name = "Homework"
	}
	if i := slices.IndexFunc(c.entries, func(e *entry) bool { return e.IsEditionOf(lesson) }); i >= 0 {
		e.key = c.entries[i].key
		c.entries[i] = e
		return lesson
	}
	if slices.ContainsFunc(c.entries, func(other *entry) bool { return other.key == e.key }) {
		e.key += ":" + strconv.Itoa(len(c.entries))
	}
	c.entries = slices.Insert(c.entries, slices.IndexFunc(c.entries, func(e *entry) bool { return e.BuiltIn }), e)
	return lesson
}

// canMark reports whether the lecturer's own file of some homework is at hand.
func (c *catalog) canMark(e *entry) bool {
	return c.answers != nil && c.answers.Handout().Markdown == e.Markdown
}

func (c *catalog) index(lesson *lessons.Lesson) int {
	return slices.IndexFunc(c.entries, func(e *entry) bool { return e.Lesson == lesson })
}

func (c *catalog) find(lesson *lessons.Lesson) *entry { return c.entries[c.index(lesson)] }

// beside is the step before or after a place. The course runs on from lesson to lesson, and ends on the map.
func (c *catalog) beside(place lessons.Place, way int) lessons.Place {
	place.Step += way
	if place.Step >= 0 && place.Step < len(place.Lesson.Steps) {
		return place
	}
	i := c.index(place.Lesson) + way
	if i < 0 || i >= len(c.entries) || !place.Lesson.BuiltIn || !c.entries[i].BuiltIn {
		return lessons.Place{}
	}
	if way < 0 {
		return lessons.Place{Lesson: c.entries[i].Lesson, Step: len(c.entries[i].Steps) - 1}
	}
	return lessons.Place{Lesson: c.entries[i].Lesson}
}

func (e *entry) record(step int) progress.Step {
	return e.book.Step(e.Lesson, e.Steps[step])
}

// done counts the steps that are done, and finds the first that is not. If they all are, that is the first.
func (e *entry) done() (count, next int) {
	for i := range slices.Backward(e.Steps) {
		if e.record(i).Done {
			count++
		} else {
			next = i
		}
	}
	return count, next
}

// resume is where "Continue" leads: the step that was open last or, if that is done, the next that is not.
func (c *catalog) resume() (place lessons.Place, found bool) {
	passed := false
	for _, e := range c.entries {
		for step := range e.Steps {
			passed = passed || e.Steps[step].ID == c.book.Last(e.Lesson)
			switch here := (lessons.Place{Lesson: e.Lesson, Step: step}); {
			case e.record(step).Done:
			case passed:
				return here, true
			case !found:
				// With nothing left ahead, it is the first that was skipped.
				place, found = here, true
			}
		}
		if passed && !e.BuiltIn && !e.finished() { // What was handed out does not lead on into the course.
			_, skipped := e.done()
			return lessons.Place{Lesson: e.Lesson, Step: skipped}, true
		}
	}
	return place, found
}

func (e *entry) finished() bool {
	count, _ := e.done()
	return count == len(e.Steps)
}

func countFinished(entries []*entry) (count int) {
	for _, e := range entries {
		if e.finished() {
			count++
		}
	}
	return count
}

// check holds the handed-out lesson that was opened last against the simulator: its author may have only this page.
type check struct {
	*lessons.Checking
	// given is the lesson as it was handed over, with its file's name and lines.
	given *lessons.Lesson
	entry *entry
}

// checkBudget is how much of a frame may go to the check.
const checkBudget = 4 * time.Millisecond

// begin checks a lesson once, and again if it comes as a file. Homework is checked where its answers are: to try every
// student's numbers on each student's phone would take minutes, and tell them nothing.
func (c *check) begin(given *lessons.Lesson, e *entry) {
	if !e.BuiltIn && given.HasAnswers() && (e.checked == "" || given != e.Lesson && !given.Linked()) {
		c.end("")
		*c, e.checked = check{lessons.StartCheck(given), given, e}, "Checking…"
	}
}

func (c *check) end(outcome string) {
	if c.Checking != nil {
		c.Stop()
		c.entry.checked, c.Checking = outcome, nil
	}
}

// advance gets on with the check for a slice of a frame, and says in the end what "laglab check" would.
func (c *check) advance(ui *kit.UI) {
	if c.Checking == nil || !c.Work(ui.Budget(checkBudget)) {
		return
	}
	if len(c.Problems) > 0 {
		count := wording.Counted(len(c.Problems), "problem")
		ui.Toast.Error(fmt.Sprintf("The check found %s in this lesson:\n%v", count, errors.Join(c.Problems...)))
		c.end(fmt.Sprintf("The check found %s.", count))
		return
	}
	// A link is most likely a student's, who has no use for the news.
	c.end("The check found no problem.")
	if !c.given.Linked() {
		ui.Toast.Confirm(fmt.Sprintf("The check found no problem in %s.", wording.Quote(c.given.File)))
	}
}
