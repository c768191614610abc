package learn

// The glossary: terms in the prose, a meaning that opens under its paragraph, and the whole list.

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/typeset"
)

// meaning is that of the term which is open in the text.
type meaning struct {
	lessons.Term
	// under is the ID of the paragraph that it follows, and opener that of the word which was pressed.
	under, opener string
}

const meaningID = "learn/meaning"

// mark underlines a line's terms, and lets them be pressed. It counts them on, through their paragraph.
func (m *meaning) mark(c *column, paragraph string, line typeset.Line, r render.Rect, count int) int {
	for i := range line {
		run := &line[i]
		if run.Term == "" {
			continue
		}
		bounds := run.Bounds(r)
		count++
		id := paragraph + "/term/" + strconv.Itoa(count)
		target := bounds.Inset(0, (bounds.H-c.ui.ControlHeight(bounds.H))/4)
		press := c.ui.Pressable(id, target, fmt.Sprintf("Explain: %s", run.Term), kit.Normal)
		stroke, y := render.Stroke{Width: 1.6, Gap: 3.5}, bounds.Center().Y+0.58*run.Font.Size
		if press.Hovered || m.opener == id {
			stroke.Gap = 0
		}
		c.ui.List.Line(render.Pt(bounds.X+1, y), render.Pt(bounds.Right()-1, y), stroke, c.ui.Theme.Accent)
		if press.Activated {
			m.press(c.writer, run.Term, paragraph, id)
		}
	}
	return count
}

func (m *meaning) press(c *writer, name, paragraph, id string) {
	term, _ := lessons.Lookup(name) // A lesson with an unknown term does not open.
	switch {
	case c.reference.page == glossaryPage:
		c.reference.term, c.reference.search = name, ""
	case c.screen.presenting:
		// A meaning under its paragraph would move the pages.
		c.reference.open(glossaryPage, id)
		c.reference.term = name
	case m.opener == id:
		*m = meaning{}
	case strings.HasPrefix(paragraph, meaningID):
		m.Term, c.spotted, c.focus = term, meaningID, "learn/meaning/close"
	default:
		*m, c.spotted = meaning{term, paragraph, id}, meaningID
	}
}

func (m *meaning) draw(c *column) {
	const bar = 14
	c.Space(gap)
	top := c.Y
	c.indent(bar, 0, func(c *column) {
		drawTerm(c, meaningID, &m.Term, host.RoleStatus)
		c.Space(gap / 2)
		buttons := c.CutTop(c.ui.ControlHeight(30))
		if c.ui.Button("learn/meaning/close", buttons.CutLeft(kit.ButtonWidth("Close")), "Close", kit.Normal) {
			c.ui.Later(func() { m.close(c.writer) })
		}
		buttons.CutLeft(6)
		if c.ui.Button("learn/glossary", buttons.CutLeft(kit.ButtonWidth("Glossary")), "Glossary", kit.Normal) {
			c.reference.open(glossaryPage, "learn/glossary")
			c.reference.term = m.Name
		}
	})
	c.ui.List.Box(render.Rect{X: c.X, Y: top, W: 3, H: c.Y - top}, 1.5, c.ui.Theme.Accent)
	c.spot(meaningID, top)
	c.Space(gap / 2)
}

func (m *meaning) close(w *writer) { *m, w.focus = meaning{}, m.opener }

func drawTerm(c *column, id string, term *lessons.Term, role host.Role) {
	s := &c.screen
	c.write(id, role, term.Name, s.strong, c.ui.Theme.Accent)
	if len(term.Aliases) > 0 {
		also := fmt.Sprintf("Also called %s", strings.Join(term.Aliases, ", "))
		c.write(id+"/aliases", host.RoleParagraph, also, render.Font{Size: s.small.Size}, c.ui.Theme.Muted)
	}
	c.Space(2)
	c.flow(passage{id + "/text", host.RoleParagraph, term.Meaning, render.Font{Size: s.body.Size - 1},
		c.ui.Theme.Text})
}

func drawGlossary(c *column, viewHeight render.Px) {
	terms := lessons.Search(c.reference.search)
	if len(terms) == 0 {
		c.write("learn/glossary/none", host.RoleStatus, "No term has those words.", c.screen.body, c.ui.Theme.Muted)
	}
	for i := range terms {
		term := &terms[i]
		c.Space(2 * gap)
		top := c.Y
		drawTerm(c, "learn/glossary/"+term.Name, term, host.RoleHeading)
		if term.Name == c.reference.term && len(terms) == len(lessons.Glossary()) {
			c.ui.Scroll.IntoView(render.Rect{Y: top - gap, H: viewHeight})
			c.reference.term = ""
		}
	}
}
