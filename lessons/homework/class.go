package homework

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/wording"
)

// Class collects the files that were handed in for a lesson.
type Class struct {
	lesson *lessons.Lesson
	// students has the files that could be read, by [lessons.StudentKey].
	students map[string][]submission
	refused  []Result
}

type submission struct {
	HandIn
	file, check string
}

// Result is what became of a student, or of a file that was refused.
type Result struct {
	// Name is as the file gives it. A file that was refused may give none.
	Name, File string
	// Refusal says why the file was not marked.
	Refusal error
	// Marks has one for each step that asks something.
	Marks []Mark
	// Superseded are the student's other files, which do not count.
	Superseded []string
	// OtherEdition says that the student worked from another text than the lecturer's, and so perhaps on other numbers.
	OtherEdition bool
}

// NewClass starts to mark the lecturer's own file of some homework.
func NewClass(l *lessons.Lesson) (*Class, error) {
	switch {
	case !l.Homework:
		return nil, errors.New("this lesson is not homework; write homework = yes in its lesson block")
	case !l.HasAnswers():
		return nil, errors.New("this is the students' copy, which has no answers; mark with the file that it was made from")
	}
	return &Class{lesson: l, students: map[string][]submission{}}, nil
}

// Add takes one file, by the name that results will give it.
func (c *Class) Add(file string, data []byte) {
	h, err := Read(data)
	if err == nil && h.Lesson != c.lesson.ID {
		err = fmt.Errorf("it is for the lesson %s, not %s", wording.Quote(h.Lesson), wording.Quote(c.lesson.ID))
	}
	if err != nil {
		c.refused = append(c.refused, Result{Name: h.Name, File: file, Refusal: err})
		return
	}
	key := lessons.StudentKey(h.Name)
	c.students[key] = append(c.students[key], submission{h, file, h.checksum()})
}

// Refuse notes a file that could not even be opened.
func (c *Class) Refuse(file string, reason error) {
	c.refused = append(c.refused, Result{File: file, Refusal: reason})
}

// Marking is the work of marking a class, with a task for each student.
type Marking struct {
	experiment.Work
	lesson          *lessons.Lesson
	marked, refused []Result
}

// Mark starts to mark the files that have been added.
func (c *Class) Mark() *Marking {
	var students [][]submission
	for _, key := range slices.Sorted(maps.Keys(c.students)) {
		students = append(students, slices.SortedFunc(slices.Values(c.students[key]), latestFirst))
	}
	byFile := func(a, b Result) int { return cmp.Compare(a.File, b.File) }
	m := &Marking{lesson: c.lesson, refused: slices.SortedStableFunc(slices.Values(c.refused), byFile)}
	shared := new(lessons.Shared)
	m.Work = experiment.NewBatch(len(students),
		func(i int) experiment.Task[Result] { return markStudent(c.lesson, students[i], shared) },
		func(_ int, r Result) { m.marked = append(m.marked, r) })
	return m
}

// latestFirst does not depend on the order in which the files came.
func latestFirst(a, b submission) int {
	return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.check, b.check), cmp.Compare(a.file, b.file))
}

// Results are the students who have been marked so far, by name, and then the files that were refused.
func (m *Marking) Results() []Result { return slices.Concat(m.marked, m.refused) }
