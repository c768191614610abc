package learn

// Homework as a student meets it: their name, their own numbers, and the file that they hand in.

import (
	"fmt"
	"strings"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/lessons/homework"
	"github.com/laglab/laglab/model/spreadsheet"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// Homework reports whether the open lesson is homework, whose figures must not be worked out for the student.
func (l *Learn) Homework() bool { return !l.onMap() && l.place.Lesson.Homework }

// student is the name that the open lesson's numbers come from. A room and a printed page have none.
func (l *Learn) student() string {
	if !l.Homework() || l.Presenting || l.StageOnly {
		return ""
	}
	return l.catalog.book.Student()
}

func (l *Learn) asksName() bool {
	return l.Homework() && !l.Presenting && !l.StageOnly && (l.student() == "" || l.cover.renaming)
}

// own is the lesson with a student's numbers. The cover has refused a name that it does not open with.
func (e *entry) own(student string) *lessons.Lesson {
	if e.personal == nil || e.student != student {
		e.personal, e.student = e.Lesson, student
		if personal, err := e.For(student); err == nil {
			e.personal = personal
		}
	}
	return e.personal
}

// cover is the first page of homework, which asks for a name.
type cover struct {
	*writer
	requests *requests
	// renaming says that the student has come back to it.
	renaming bool
	typed    string
}

const nameID, studentID = "learn/name", "learn/student"

func (v *cover) draw(r render.Rect, e *entry) {
	const widest = 480
	s, theme := &v.screen, v.ui.Theme
	if !s.compact {
		r.CutTop(render.Px(int(r.H / 6)))
		r = render.Around(r.Center(), min(r.W, widest), r.H)
	}
	c := v.beginScroll("learn/cover", r.Inset(0, gap), s.inset)
	v.ui.Reader.Name("learn/cover", "Homework")
	c.CutTop(gap / 2)
	c.write("learn/title", host.RoleHeading, e.Title, s.title, theme.Text)
	c.Space(gap)
	const lead = "This is homework. Your name goes into the file that you hand in, and may give you numbers of your own."
	c.write("learn/lead", host.RoleParagraph, lead, s.body, theme.Text)
	c.Space(2 * gap)
	var entered bool
	v.typed, entered = v.ui.TextField(nameID, c.CutTop(s.row), "Your full name", v.typed, "")
	c.Space(gap / 2)
	if c.button("learn/begin", "Start", kit.Primary) || entered && v.ui.In.Struck.Has(host.KeyEnter) {
		v.ui.Later(func() { v.sign(e) })
	}
	if v.requests.scene.catalog.canMark(e) {
		c.caption("learn/lecturer", "For the lecturer")
		const note = "The link of this page has none of the answers. To mark, drop the students’ files here."
		c.write("learn/lecturer/note", host.RoleParagraph, note, s.body, theme.Text)
		v.requests.drawPick(c)
	}
	c.end()
}

func (v *cover) sign(e *entry) {
	name := strings.TrimSpace(spreadsheet.OneLine(v.typed))
	err := homework.CheckName(name)
	if err == nil {
		_, err = e.For(name)
	}
	if err != nil {
		v.ui.Toast.Error(wording.Sentence(err.Error()))
		return
	}
	v.ui.Toast.Dismiss()
	if reopened := e.rename(name); reopened != nil {
		v.ui.Toast.Error(fmt.Sprintf("This name has other numbers. Answer these again: %s.", wording.Listed(reopened)))
	}
	v.renaming, v.focus = false, nextID
}

// rename signs the book, and reopens the tasks that were answered for other numbers. It returns their titles.
func (e *entry) rename(name string) (reopened []string) {
	was := e.own(e.book.Student())
	for i, step := range e.own(name).Steps {
		if step.Task != nil && step.Task.Kind != lessons.CodeTask && e.record(i).Done &&
			!step.Staging.Scenario.SameRun(was.Steps[i].Staging.Scenario) {
			e.book.Record(e.Lesson, e.Steps[i], func(record *progress.Step) { record.Done = false })
			reopened = append(reopened, "“"+step.Title+"”")
		}
	}
	e.book.Sign(name)
	return reopened
}

func (r *requests) drawPick(c *column) {
	r.pick = c.button("learn/mark", "Mark hand-ins…", kit.Normal) || r.pick
}

func (r *requests) rename() {
	l := r.scene
	l.cover.renaming, l.cover.typed, l.writer.focus = true, l.student(), nameID
}

// handIn saves the student's answers as they are on record.
func (r *requests) handIn() {
	l := r.scene
	l.Refresh()
	e := l.catalog.find(l.place.Lesson)
	h, err := homework.New(e.Lesson, l.student(), time.Now(), func(step *lessons.Step) string {
		return e.book.Step(e.Lesson, step).Answer()
	})
	if err != nil {
		l.writer.ui.Toast.Error(fmt.Sprintf("The file could not be made: %v.", err))
		return
	}
	r.save = &host.File{Name: h.FileName(), Data: h.Bytes()}
	l.writer.spotted = studentID
}

// drawNumbers lists the settings that are the student's own.
func (k *card) drawNumbers(c *column) {
	if !k.step.Varies() {
		return
	}
	if run := k.step.Staging.Scenario; k.numbers == "" {
		var each []string
		for _, pair := range k.step.Numbers() {
			each = append(each, controls.Label(pair.Key)+" "+run.Display(run.Values(), pair.Key, pair.Value))
		}
		k.numbers = "Your own numbers: " + strings.Join(each, " · ")
	}
	c.Space(gap)
	c.write("learn/numbers", host.RoleParagraph, k.numbers, render.Body, k.ui.Theme.Muted)
}

// handsIn reports whether the way on from the step is to hand the homework in.
func (k *card) handsIn() bool { return k.homework() && k.place.Step == len(k.entry.Steps)-1 }

// drawStudent says whose homework it is, and how much of it is done.
func (k *card) drawStudent(c *column) {
	var asked, answered int
	for i, step := range k.entry.Steps {
		if step.Asks() {
			asked++
			if k.entry.record(i).Done {
				answered++
			}
		}
	}
	const change = "Change name"
	c.caption("learn/student/heading", "Your homework")
	row := c.CutTop(k.screen.row)
	row.W += gap
	if k.ui.Button("learn/rename", row.CutRight(kit.ButtonWidth(change)-gap), change, kit.Quiet) {
		k.ui.Later(k.requests.rename)
	}
	tally := fmt.Sprintf("%s: %d of %d answered", k.student, answered, asked)
	k.ui.Reader.Say(studentID, host.RoleStatus, row, tally)
	k.ui.FitWords(row, tally, k.ui.Theme.Text)
	if k.handsIn() {
		const note = "“Hand in” saves your answers as one file, and sends nothing. Give that file to your lecturer."
		c.write("learn/student/note", host.RoleParagraph, note, render.Body, k.ui.Theme.Muted)
	}
	c.spot(studentID, row.Y)
	if k.catalog.canMark(k.entry) {
		k.requests.drawPick(c)
	}
}
