package learn

// A column is text that runs down a card. It scrolls for a reader, and is cut into pages for a room.

import (
	"strconv"
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/typeset"
)

// writer is what all the scene's text is written with.
type writer struct {
	ui      *kit.UI
	screen  screen
	setter  typeset.Setter
	figures figures
	// meaning is open in the text, and reference over the picture.
	meaning   meaning
	reference reference
	// focus is the control to give the keyboard to on the next frame, and spotted is the ID of something to scroll to.
	focus, spotted string
	// shifting says that the text has yet to get its room, so that a scroll would not hold.
	shifting bool
}

type column struct {
	kit.Column
	*writer
}

// unseen is the page of a column that is only being measured.
const unseen = -1

func (w *writer) column(r render.Rect, page int) *column {
	c := &column{w.ui.Column(r), w}
	c.Shown = page
	return c
}

// beginScroll starts a column that scrolls in the body of a card, and is inset from its sides.
func (w *writer) beginScroll(id string, r render.Rect, inset render.Px) *column {
	view := w.ui.Scroll.Begin(id, r).Inset(inset, 0)
	view.CutTop(gap / 2)
	return w.column(view, 0)
}

// struck are the keys that are the scene's to take.
func (w *writer) struck() host.Keys {
	held, struck := w.ui.Keys.Free()
	if (held | struck).Has(host.KeyCommand) {
		return 0
	}
	return struck
}

func (w *writer) plate(r render.Rect, fill, edge render.Color) {
	w.ui.List.Box(r, 7, fill)
	w.ui.List.Outline(r.Inset(0.5, 0.5), 6.5, render.Solid(1), edge)
}

func (w *writer) drawBadge(at render.Point, radius render.Px, icon kit.Icon, color render.Color) {
	w.ui.List.Disc(at, radius, color)
	w.ui.Icon(icon, at, w.ui.Theme.Panel)
}

func (c *column) end() {
	c.CutTop(gap + 4)
	c.ui.Scroll.End(c.Rect)
}

// write adds plain text.
func (c *column) write(id string, role host.Role, text string, font render.Font, ink render.Color) {
	c.flow(passage{id: id, role: role, prose: lessons.Plain(text), font: font, ink: ink})
}

// tell adds a lesson's prose, with its figures and its terms.
func (c *column) tell(id string, prose lessons.Prose, font render.Font) {
	c.flow(passage{id: id, role: host.RoleParagraph, prose: c.figures.Fill(prose), font: font, ink: c.ui.Theme.Text})
}

// passage is some prose, and how to show it.
type passage struct {
	id    string
	role  host.Role
	prose lessons.Prose
	font  render.Font
	ink   render.Color
}

func (c *column) flow(p passage) {
	text, step := c.setter.Set(p.prose, p.font, c.W), p.font.LineHeight()
	for i := range text.Paragraphs {
		paragraph, id := &text.Paragraphs[i], nth(p.id, i)
		height := render.Px(len(paragraph.Lines)) * step
		c.Space(paragraph.Gap)
		c.Keep(height)
		said, terms := false, 0
		for _, line := range paragraph.Lines {
			r, shown := c.Take(step)
			if !shown {
				continue
			}
			if !said {
				c.ui.Reader.Say(id, p.role, render.Rect{X: r.X, Y: r.Y, W: r.W, H: min(height, c.H+step)}, paragraph.Plain)
			}
			// What has scrolled out of sight is described, but not drawn.
			said = true
			if r.Overlaps(c.ui.List.Clip()) {
				line.Draw(c.ui.List, r, p.ink)
			}
			terms = c.meaning.mark(c, id, line, r, terms)
		}
		if c.meaning.under == id {
			c.meaning.draw(c)
		}
	}
}

// caption adds the small heading of a part of the card.
func (c *column) caption(id, text string) {
	c.Space(2 * gap)
	c.Keep(c.screen.small.LineHeight() + 3*c.screen.body.LineHeight())
	if c.Page == c.Shown && c.Y > c.Full.Y {
		c.Rule()
	}
	c.Take(gap + 2)
	c.write(id, host.RoleHeading, text, c.screen.small, c.ui.Theme.Muted)
	c.Space(gap / 2)
}

const noIcon = ^kit.Icon(0)

// status adds a plate that says how something stands.
func (c *column) status(id string, icon kit.Icon, color render.Color, heading, words string) {
	theme, font := c.ui.Theme, c.screen.body
	const pad = 10
	r, shown := c.Take(font.LineHeight() + font.Height(words, c.W-2*pad) + 2*gap)
	if !shown {
		return
	}
	c.ui.Reader.Say(id, host.RoleStatus, r, strings.TrimSpace(heading+". "+words))
	c.plate(r, theme.Field.Mix(color, 0.08), theme.Border.Mix(color, 0.6))
	r = r.Inset(pad, gap)
	line := r.CutTop(font.LineHeight())
	if icon != noIcon {
		c.ui.Icon(icon, line.CutLeft(16).Center(), color)
		line.CutLeft(gap)
	}
	c.ui.List.TextIn(line, render.Left, heading, c.screen.strong, color)
	c.ui.List.Paragraph(r, words, font, theme.Text)
}

// button adds a button that fills the column's width.
func (c *column) button(id, label string, look kit.Look) bool {
	c.Space(gap)
	r, shown := c.Take(c.screen.row)
	return shown && c.ui.Button(id, r, label, look)
}

// spot scrolls to what has been drawn since a height, if that is waiting to be shown.
func (c *column) spot(id string, top render.Px) {
	if c.spotted == id && !c.shifting {
		c.ui.Scroll.IntoView(render.Rect{Y: top - gap/4, H: c.Y - top + gap})
		c.spotted = ""
	}
}

// indent narrows the column by a margin on its left and right, while something is drawn.
func (c *column) indent(left, right render.Px, draw func(*column)) {
	c.X, c.W = c.X+left, c.W-left-right
	draw(c)
	c.X, c.W = c.X-left, c.W+left+right
}

// nth names a part of something by its number, from 1. The first has the name of the whole.
func nth(id string, index int) string {
	if index == 0 {
		return id
	}
	return id + "/" + strconv.Itoa(index+1)
}

// screen is how the scene suits the room that it has.
type screen struct {
	// compact is for a phone. Upright, the picture stands above the text and not beside it.
	compact, upright bool
	// reading says that the text of an upright screen has been pulled up over the picture.
	reading bool
	// coding says that the editor of a tight screen has taken the place of the text.
	coding bool
	// presenting is for a room: large type, a beat at a time.
	presenting bool
	// row is the height of a button, and inset the margin inside a card.
	row, inset render.Px
	// The type scale.
	small, body, strong, title render.Font
}

const gap render.Px = 8

// tight reports whether there is room for only one thing besides the picture.
func (s *screen) tight() bool { return s.compact || s.upright }

// suit chooses the sizes for a room r. Only a step is presented, and never the map.
func (s *screen) suit(ui *kit.UI, r render.Rect, onMap bool) {
	const narrow, low = 720, 430
	s.upright = r.W < narrow && r.H > 0.8*r.W || r.W < 1000 && r.H > 1.15*r.W
	s.compact = r.W < narrow || r.H < low
	s.row, s.inset = ui.ControlHeight(kit.RowHeight), 18
	small, body, title := render.Px(13), render.Px(16), render.Px(23)
	if s.compact {
		s.row, s.inset, body, title = kit.TouchSize, 12, 15, 18
	}
	if s.presenting && !s.compact && !onMap {
		small, body, title = 14, 20, 25 // The app enlarges all of it for a room.
	}
	s.small, s.body = render.Font{Size: small, Weight: render.Strong}, render.Font{Size: body}
	s.strong, s.title = render.Font{Size: body, Weight: render.Strong}, render.Font{Size: title, Weight: render.Strong}
}
