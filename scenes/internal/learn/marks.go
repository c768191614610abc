package learn

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/lessons/homework"
	"github.com/laglab/laglab/model/spreadsheet"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// marks is the page on which a lecturer marks a class's files. Those are the lecturer's to keep, so the device does not.
type marks struct {
	*writer
	requests *requests
	place    lessons.Place
	files    []*host.File
	// lesson is the lecturer's own file. Until there is one, there is no marking either.
	lesson  *lessons.Lesson
	marking *homework.Marking
	// asked are the numbers of the steps that ask something.
	asked []string
	rows  []markRow
	tally string
}

// markRow is a student, or a file that was refused.
type markRow struct {
	homework.Result
	id, name, total, note, said string
}

// Marking reports whether the page of marks is on screen.
func (l *Learn) Marking() bool { return l.marks != nil && l.marks.place == l.place }

// Mark adds some hand-ins to the page of marks. They are marked by the lesson that came with them, if any did, and
// otherwise by the homework whose file was opened last.
func (l *Learn) Mark(lesson *lessons.Lesson, files []*host.File) {
	m := l.marks
	if !l.Marking() {
		m = &marks{writer: &l.writer, requests: &l.requests}
	}
	if lesson != nil {
		l.Open(lessons.Place{Lesson: lesson})
	} else {
		lesson = cmp.Or(m.lesson, l.catalog.answers)
	}
	for _, file := range files {
		same := func(f *host.File) bool { return f.Name == file.Name && bytes.Equal(f.Data, file.Data) }
		m.files = append(slices.DeleteFunc(m.files, same), file)
	}
	l.marks, m.place = m, l.place
	if lesson != nil {
		m.begin(lesson)
	}
}

func (m *marks) begin(lesson *lessons.Lesson) {
	class, err := homework.NewClass(lesson)
	if err != nil {
		m.ui.Toast.Error(wording.Sentence(err.Error()))
		return
	}
	for _, file := range m.files {
		if file.Err != nil {
			class.Refuse(file.Name, file.Err)
		} else {
			class.Add(file.Name, file.Data)
		}
	}
	m.lesson, m.marking, m.asked, m.tally = lesson, class.Mark(), nil, ""
	for i, step := range lesson.Steps {
		if step.Asks() {
			m.asked = append(m.asked, strconv.Itoa(i+1))
		}
	}
}

const marksID = "learn/marks"

func (m *marks) update() {
	const budget = 25 * time.Millisecond // Nothing moves on this page.
	m.ui.Scroll.ByKeys(marksID, m.struck())
	if m.marking == nil {
		return
	}
	before := m.marking.Progress()
	if !before.Ended() {
		m.marking.Advance(m.ui.Budget(budget))
	}
	if m.tally == "" || m.marking.Progress().Done != before.Done {
		m.list()
	}
}

func (m *marks) list() {
	var refused int
	m.rows = m.rows[:0]
	results := m.marking.Results()
	if at := slices.IndexFunc(results, func(r homework.Result) bool { return r.Refusal != nil }); at > 0 {
		results = slices.Concat(results[at:], results[:at]) // What needs the lecturer's attention comes first.
	}
	for i, r := range results {
		row := markRow{Result: r, id: "learn/marks/" + strconv.Itoa(i+1), name: spreadsheet.OneLine(r.Name)}
		if got, outOf := r.Total(); r.Refusal == nil {
			row.total = fmt.Sprintf("%d of %d", got, outOf)
		} else {
			row.name = spreadsheet.OneLine(r.File)
			refused++
		}
		row.note = spreadsheet.OneLine(strings.Join(r.Notes(), " "))
		row.said = strings.TrimSpace(row.name + ": " + strings.TrimSpace(row.total+" "+row.note))
		m.rows = append(m.rows, row)
	}
	switch p := m.marking.Progress(); {
	case !p.Ended():
		m.tally = fmt.Sprintf("Marking… %d of %d", p.Done, p.Total)
	case refused > 0:
		m.tally = fmt.Sprintf("Students marked: %d. Files not marked: %d.", len(m.rows)-refused, refused)
	default:
		m.tally = fmt.Sprintf("Students marked: %d.", len(m.rows))
	}
}

func (m *marks) save() {
	m.requests.save = &host.File{Name: m.lesson.ID + "-marks.csv", Data: m.marking.CSV(m.ui.In.Device.Address)}
}

func (m *marks) draw(r render.Rect) {
	const widest = 820
	s, theme := &m.screen, m.ui.Theme
	r = render.Around(r.Center(), min(r.W, widest), r.H)
	m.ui.Panel(r)
	m.drawButtons(r.CutBottom(s.row+2*12).Inset(s.inset, 12))
	c := m.beginScroll(marksID, r.Inset(0, gap/2), s.inset)
	defer c.end()
	m.ui.Reader.Name(marksID, "The marks")
	c.CutTop(gap)
	c.write("learn/where", host.RoleParagraph, "Marks", s.small, theme.Muted)
	if m.marking == nil {
		const wait = "Now drop your own file of the lesson: the one with the answers. A link has none, and this device keeps none."
		c.write("learn/title", host.RoleHeading, wording.Counted(len(m.files), "file")+" to mark", s.title, theme.Text)
		c.Space(gap)
		c.write("learn/marks/tally", host.RoleStatus, wait, s.body, theme.Text)
		return
	}
	c.write("learn/title", host.RoleHeading, m.lesson.Title, s.title, theme.Text)
	c.Space(gap / 2)
	c.write("learn/marks/tally", host.RoleStatus, m.tally, s.body, theme.Text)
	c.Space(gap)
	if bar, p := c.CutTop(4), m.marking.Progress(); !p.Ended() {
		m.ui.ProgressBar(bar, p.Share())
	}
	m.drawTable(c)
}

func (m *marks) drawButtons(r render.Rect) {
	const save, add, done = "Save as CSV", "Add files…", "Close"
	look := kit.Disabled
	if m.marking != nil && m.marking.Progress().Ended() {
		look = kit.Primary
	}
	r = r.CutRight(min(r.W, 3*(kit.ButtonWidth(save)+2*gap)))
	if m.ui.Button("learn/close", r.Column(0, 3, gap/2), done, kit.Normal) {
		m.requests.goTo(m.place)
	}
	m.requests.pick = m.ui.Button("learn/mark", r.Column(1, 3, gap/2), add, kit.Normal) || m.requests.pick
	if m.ui.Button("learn/marks/save", r.Column(2, 3, gap/2), save, look) {
		m.ui.Later(m.save)
	}
}

// drawTable has a column for each step that asks something, where there is room. The CSV always has.
func (m *marks) drawTable(c *column) {
	const height, totalWidth, leastName, narrowest, widest = 32, 70, 120, 26, 64
	list, theme := m.ui.List, m.ui.Theme
	cell := min((c.W-totalWidth-leastName)/render.Px(max(len(m.asked), 1)), widest)
	if cell < narrowest {
		cell = 0
	}
	head := c.CutTop(height)
	list.TextIn(head.CutRight(totalWidth), render.Right, "Marks", render.Small, theme.Muted)
	for i := len(m.asked) - 1; i >= 0 && cell > 0; i-- {
		label := m.asked[i]
		if cell == widest {
			label = "Step " + label
		}
		list.TextIn(head.CutRight(cell), render.Center, label, render.Small, theme.Muted)
	}
	list.TextIn(head, render.Left, "Student", render.Small, theme.Muted)
	for i := range m.rows {
		row := &m.rows[i]
		c.Rule()
		r := c.CutTop(height)
		if row.note != "" {
			r.H += c.CutTop(list.Paragraph(c.Rect, row.note, render.Body, theme.Warn) + gap).H
		}
		m.ui.Reader.Say(row.id, host.RoleParagraph, r, row.said)
		if r.Overlaps(list.Clip()) {
			r = r.CutTop(height)
			list.TextIn(r.CutRight(totalWidth), render.Right, row.total, render.Value, theme.Text)
			for j := len(row.Marks) - 1; j >= 0 && cell > 0; j-- {
				m.drawMark(r.CutRight(cell), &row.Marks[j])
			}
			m.ui.FitWords(r, row.name, theme.Text)
		}
	}
}

func (m *marks) drawMark(r render.Rect, mark *homework.Mark) {
	switch theme := m.ui.Theme; mark.Outcome {
	case homework.Right:
		m.ui.Icon(kit.IconCheck, r.Center(), theme.Right)
	case homework.Wrong:
		m.ui.Icon(kit.IconClose, r.Center(), theme.Wrong)
	case homework.Broken, homework.Void, homework.Outdated:
		m.ui.Icon(kit.IconAlert, r.Center(), theme.Warn)
	case homework.Unanswered:
		m.ui.Icon(kit.IconMinus, r.Center(), theme.Muted)
	}
	m.ui.Hint(r, mark.Reason)
}
