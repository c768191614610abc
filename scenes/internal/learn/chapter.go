package learn

// A chapter on the course map: its lessons, and their steps.

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// lessonRow is the layout of one lesson on the map. Its steps stand beside its words, or under them.
type lessonRow struct {
	words, steps, chip, height render.Px
	// perLine is how many steps stand on a line, or 0 if they are left out.
	perLine int
	beside  bool
}

const numberWidth, chipGap, rowPadding render.Px = 44, 4, 10

func (e *entry) summary() string {
	if e.checked == "" || e.Summary == "" {
		return cmp.Or(e.Summary, e.checked)
	}
	return e.Summary + "\n" + e.checked
}

func (m *courseMap) measureLesson(e *entry, width render.Px) (row lessonRow) {
	const leastWords, stepsBeside = 330, 8
	row.chip = m.ui.ControlHeight(28)
	if m.screen.compact {
		row.chip = kit.TouchSize
	}
	row.words = width - numberWidth
	row.steps = stepsBeside * (row.chip + chipGap)
	row.beside = row.words-row.steps >= leastWords
	if row.beside {
		row.words -= row.steps + 2*gap
	} else {
		row.steps = width + chipGap
	}
	row.height = max(m.screen.strong.Height(e.Title, row.words)+render.Body.Height(e.summary(), row.words), kit.TouchSize)
	if done, _ := e.done(); done == 0 && m.book.Last(e.Lesson) == "" && m.screen.compact && !row.beside {
		// A row of buttons under each lesson that has not been begun would make a phone's map twice as long.
		row.height += 2 * rowPadding
		return row
	}
	row.perLine = max(int(row.steps/(row.chip+chipGap)), 1)
	chips := render.Px((len(e.Steps)+row.perLine-1)/row.perLine)*(row.chip+chipGap) - chipGap
	if row.beside {
		row.height = max(row.height, chips) + 2*rowPadding
	} else {
		row.height += gap + chips + 2*rowPadding
	}
	return row
}

func (m *courseMap) drawChapter(c *column, entries []*entry) {
	const headHeight = 42
	s, theme := &m.screen, m.ui.Theme
	height := render.Px(headHeight + 2)
	for _, e := range entries {
		height += m.measureLesson(e, c.W-2*s.inset).height
	}
	r := c.CutTop(height)
	m.ui.Panel(r)
	r = r.Inset(s.inset, 0)
	head := r.CutTop(headHeight)
	m.ui.Reader.Say("learn/chapter/"+entries[0].key, host.RoleHeading, head, entries[0].chapter)
	tally := fmt.Sprintf("%d of %d", countFinished(entries), len(entries))
	m.ui.List.TextIn(head.CutRight(render.Small.Width(tally)+gap), render.Right, tally, render.Small, theme.Muted)
	font := render.Heading
	if !font.Fits(entries[0].chapter, head.W) {
		font = render.Label
	}
	m.ui.List.TextIn(head, render.Left, entries[0].chapter, font, theme.Accent)
	for _, e := range entries {
		row := m.measureLesson(e, r.W)
		m.ui.List.Line(render.Pt(r.X, r.Y), render.Pt(r.Right(), r.Y), render.Solid(1), theme.Grid)
		m.drawLesson(r.CutTop(row.height).Inset(0, rowPadding), e, row)
	}
}

func (m *courseMap) drawLesson(r render.Rect, e *entry, row lessonRow) {
	s, list, theme := &m.screen, m.ui.List, m.ui.Theme
	height := s.strong.Height(e.Title, row.words) + render.Body.Height(e.summary(), row.words)
	var words render.Rect
	if row.beside {
		words = r.CutLeft(numberWidth + row.words)
		r.CutLeft(2 * gap)
		r.CutTop((min(r.H, kit.TouchSize) - row.chip) / 2)
	} else {
		words = r.CutTop(max(height, kit.TouchSize))
		r.CutTop(gap)
	}
	done, next := e.done()
	id, label := "learn/lesson/"+e.key, fmt.Sprintf("%s: %s\n%s", e.name, e.Title, e.summary())
	if done == len(e.Steps) {
		label += "\nFinished."
	}
	press := m.ui.Pressable(id, words.Inset(-4, -2), label, kit.Normal)
	if press.Activated {
		m.requests.goTo(lessons.Place{Lesson: e.Lesson, Step: next})
	}
	ink, at := theme.Text, render.Pt(words.X+16, words.Y+kit.TouchSize/2)
	if press.Hovered {
		ink = theme.Accent
	}
	switch {
	case done == len(e.Steps) && !e.Homework:
		m.drawBadge(at, 16, kit.IconCheck, theme.Right)
	case done > 0:
		list.Disc(at, 16, theme.Accent)
		list.Text(at, render.Center, e.number, render.Value, theme.OnAccent)
	default:
		list.Disc(at, 16, theme.AccentSoft)
		list.Text(at, render.Center, e.number, render.Value, theme.Text)
	}
	words.CutLeft(numberWidth)
	words.CutTop(max(kit.TouchSize-height, 0) / 2)
	words.CutTop(list.Paragraph(words, e.Title, s.strong, ink))
	list.Paragraph(words, e.summary(), render.Body, theme.Muted)
	for i := 0; i < len(e.Steps) && row.perLine > 0; i++ {
		x, y := render.Px(i%row.perLine), render.Px(i/row.perLine)
		m.drawStepChip(render.Rect{X: r.X + x*(row.chip+chipGap), Y: r.Y + y*(row.chip+chipGap), W: row.chip, H: row.chip}, e, i)
	}
}

func (m *courseMap) drawStepChip(r render.Rect, e *entry, index int) {
	list, theme, step := m.ui.List, m.ui.Theme, e.Steps[index]
	number, done := strconv.Itoa(index+1), e.record(index).Done
	label := fmt.Sprintf("Step %s: %s", number, step.Title)
	fill, edge, ink := theme.Field, theme.Border, theme.Muted
	switch {
	case done && e.Homework: // A tick would read as a mark.
		label, fill, edge, ink = label+" (answered)", theme.Accent, theme.Accent, theme.OnAccent
	case done:
		label, fill, edge = label+" (done)", theme.Field.Mix(theme.Right, 0.12), theme.Border.Mix(theme.Right, 0.5)
	}
	press := m.ui.Pressable("learn/lesson/"+e.key+"/"+step.ID, r, label, kit.Normal)
	m.ui.Hint(r, label)
	if press.Activated {
		m.requests.goTo(lessons.Place{Lesson: e.Lesson, Step: index})
	}
	if press.Hovered {
		edge = theme.Accent
	}
	m.plate(r, fill, edge)
	if done && !e.Homework {
		m.ui.Icon(kit.IconCheck, r.Center(), theme.Right)
	} else {
		list.Text(r.Center(), render.Center, number, render.Label, ink)
	}
}
