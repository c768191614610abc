package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/comparison"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// table draws the grid: its headings, its rows' names and its cells.
type table struct{ *selection }

var headingFont = render.Font{Size: 18, Weight: render.Strong}

// arrange lays the grid out in r, between its titles and the words on its mistake.
func (t table) arrange(r render.Rect, mayScroll bool) arrangement {
	g, decider := &t.grid, t.Scenario().Values().Word(scenario.Decider.All())
	s := shape{rows: len(g.rows), columns: len(g.columns), screens: len(t.facts.Viewers), waits: g.waits}
	s.decider = g.OneRunARow && (decider == "on" || decider == setting.Auto && len(g.columns) == 1)
	if t.Overlaid() {
		s.columns, s.decider = 1, false
	}
	return s.arrange(render.Pt(r.W, r.H-t.wordsHeight(r.W)), mayScroll)
}

func (t table) wordsHeight(width render.Px) (height render.Px) {
	for _, p := range t.diagnosis(render.Rect{W: width}) {
		height = max(height, p.place.Bottom()+gap)
	}
	return height + titleHeight*render.Px(len(t.grid.titles))
}

// height is how much of r the grid would take.
func (t table) height(r render.Rect) render.Px {
	return t.arrange(r, true).height() + t.wordsHeight(r.W)
}

func (t table) draw(r render.Rect, mayScroll bool) {
	t.UI.Reader.Say("panel/grid", host.RoleImage, r, t.grid.label)
	view, scrolls := r, mayScroll && t.height(r) > r.H+1
	if scrolls {
		const scrollBar = 10
		r.W -= scrollBar
	}
	a := t.arrange(r, mayScroll)
	for i := range t.grid.titles {
		t.drawHeading(r.CutTop(titleHeight), &t.grid.titles[i], render.Heading, t.UI.Theme.Text)
	}
	t.drawHeadings(r.CutTop(a.headings()), a)
	if scrolls {
		view.CutTop(r.Y - view.Y)
		view.CutBottom(gap)
		column := t.UI.Scroll.Begin("rows", view)
		r.Y, r.H = column.Y, column.H
	}
	for row := range a.rows {
		// The row with the focus is always there, for the keyboard to reach.
		if card := a.card(r, row); card.Overlaps(t.Canvas.Clip()) || row == t.focus/len(t.grid.columns) {
			t.drawRow(card, a, row)
		}
	}
	r.CutTop(a.height() - a.headings())
	for _, p := range t.diagnosis(r) {
		t.Canvas.Paragraph(p.place, p.text, render.Body, t.UI.Theme.Text)
		t.UI.Reader.Say(p.id, host.RoleParagraph, p.place, p.text)
		r.CutTop(max(p.place.Bottom()-r.Y, 0))
	}
	if scrolls {
		t.UI.Scroll.End(r)
	}
}

func (t table) drawHeadings(r render.Rect, a arrangement) {
	for card := 0; card < a.cards && !r.Empty(); card++ {
		body := r.Column(card, a.cards, 2*cardGap)
		body.CutLeft(a.names)
		for column := a.columns - a.slots(); column < a.columns; column++ {
			slot := a.slot(body, column)
			slot.H = r.H - 2
			if !t.Overlaid() && (column < 0 || a.columns > 1 || a.screens == 1) {
				t.drawColumnName(slot, column, headingFont)
				continue
			}
			// What tells the screens of an only column apart is whose they are.
			for i, viewer := range t.facts.Viewers {
				h := heading{titles: []string{fmt.Sprintf("%s sees", viewer)}, notes: t.grid.columns[0].titles,
					help: t.grid.columns[0].help}
				if t.Overlaid() {
					h.notes, h.help = nil, ""
				}
				t.drawHeading(slot.Column(i, a.screens, 2), &h, headingFont, t.UI.Theme.Players[viewer])
			}
		}
	}
}

// drawColumnName writes it in the colour of its curve.
func (t table) drawColumnName(r render.Rect, column int, font render.Font) {
	if column < 0 {
		t.drawHeading(r, &heading{titles: []string{t.deciderTitle()}, help: deciderHelp}, font, t.UI.Theme.Muted)
		return
	}
	_, color := symbols.Pen(&t.Canvas, t.grid.pen(column))
	t.drawHeading(r, &t.grid.columns[column], font, color)
}

// drawHeading writes a name in one line, in a smaller font or fewer words if it must, and then its note if that fits.
func (t table) drawHeading(r render.Rect, h *heading, font render.Font, color render.Color) {
	r.CutLeft(2)
	if !font.Fits(h.titles[0], r.W) {
		font = render.Label
	}
	title := cmp.Or(font.FirstThatFits(r.W, h.titles...), h.titles[len(h.titles)-1])
	t.Canvas.TextIn(r, render.Left, title, font, color)
	t.UI.Hint(r, cmp.Or(h.help, h.titles[0]))
	r.CutLeft(font.Width(title) + 8)
	r.CutTop(font.Size - render.Body.Size) // which puts the two on about one baseline
	t.Canvas.TextIn(r, render.Left, render.Body.FirstThatFits(r.W-gap, h.notes...), render.Body, t.UI.Theme.Muted)
}

func (t table) drawRow(card render.Rect, a arrangement, row int) {
	if a.names > 0 {
		t.drawRowName(card.CutLeft(a.names-gap), row)
		card.CutLeft(gap)
	} else if a.rows > 1 {
		t.drawHeading(card.CutTop(titleHeight), &t.grid.rows[row], render.Heading, t.UI.Theme.Text)
	}
	if t.Overlaid() {
		t.drawOverlaidRow(a.slot(card, 0), row)
		return
	}
	runs, first := t.grid.Row(row)
	if t.grid.OneRunARow && runs[0] == nil {
		t.drawReason(card, first, t.grid.cells[first].refusal)
		return
	}
	for column := a.columns - a.slots(); column < a.columns; column++ {
		slot := a.slot(card, column)
		if column == 1 && t.idles(row) { // The first cell stands for them all.
			slot.W, slot.H = card.Right()-slot.X, card.Bottom()-slot.Y
			t.drawIdle(slot, row)
			return
		}
		switch {
		case a.lines == 1:
		case column == 0 && t.idles(row):
			t.drawHeading(slot.CutTop(titleHeight), &heading{titles: []string{everyMethod}}, render.Value, t.UI.Theme.Muted)
		default:
			t.drawColumnName(slot.CutTop(titleHeight), column, render.Value)
		}
		if column < 0 {
			t.drawDecider(slot, row)
		} else {
			t.drawCell(slot, first+column, a.columns == 1 && a.lines == 1)
		}
	}
}

// drawIdle says why a row has only one picture, with the verdict in large if there is room.
func (t table) drawIdle(r render.Rect, row int) {
	verdict, why := t.idle[row].verdict, t.idle[row].why
	t.UI.Panel(r)
	r = r.Inset(min(20, r.W/24), 4)
	t.UI.Reader.Say(figure.Number("idle/%.0f", float64(row), 1), host.RoleParagraph, r, verdict+" "+why)
	for _, font := range [...]render.Font{headingFont, render.Value} {
		if height := font.Height(verdict, r.W) + 4 + render.Body.Height(why, r.W); height <= r.H {
			r = render.Around(r.Center(), r.W, height)
			r.CutTop(t.Canvas.Paragraph(r, verdict, font, t.UI.Theme.Text) + 4)
			t.Canvas.Paragraph(r, why, render.Body, t.UI.Theme.Muted)
			return
		}
	}
	t.UI.FitWords(r, verdict, t.UI.Theme.Text)
	t.UI.Hint(r, why)
}

// drawRowName is a panel with a row's name and, as far as they fit, what it does and its timeline.
func (t table) drawRowName(r render.Rect, row int) {
	const lowestStrip, highestStrip = 44, 56
	h, theme := &t.grid.rows[row], t.UI.Theme
	t.UI.Panel(r)
	t.UI.Hint(r, h.help)
	r = r.Inset(10, 7)
	r.CutTop(t.Canvas.Paragraph(r, h.titles[0], render.Heading, theme.Text))
	if slices.Equal(t.grid.Down.Values, categories.Values) && render.Small.Fits(string(h.category), r.W) {
		line := r.CutTop(t.Canvas.Paragraph(r, string(h.category), render.Small, theme.Accent))
		t.UI.Hint(line, controls.Glosses[h.category])
	}
	r.CutTop(2)
	if render.Small.Height(h.about, r.W) <= r.H {
		r.CutTop(t.Canvas.Paragraph(r, h.about, render.Small, theme.Muted))
	}
	r.CutTop(4)
	if r.H >= lowestStrip {
		t.drawStrip(r.CutBottom(min(r.H, highestStrip)), row)
	}
}

// drawStrip draws the timeline of the row's cell in the focused column.
func (t table) drawStrip(r render.Rect, row int) {
	cells, first := t.grid.Row(row)
	column := t.focus % len(cells)
	if cells[column] == nil {
		column = slices.IndexFunc(cells, func(run *comparison.Run) bool { return run != nil })
		if column < 0 {
			return
		}
	}
	moment := t.momentOf(first + column)
	timelines.DrawStrip(&t.Canvas, r, figure.Axis{From: t.facts.From, Span: t.facts.To.Sub(t.facts.From)}, &moment)
	if r.H < t.UI.ControlHeight(0) || t.UI.Hidden.Has(kit.Timeline|kit.Settings) {
		return
	}
	gesture := t.UI.Area(t.grid.rows[row].packets, r)
	if gesture.Hovered {
		t.UI.Pointer.SetCursor(host.CursorHand)
	}
	if gesture.Clicked {
		t.focus = first + column
		t.Editor.Set(scenario.Below.All(), setting.Chosen(scenario.BelowPackets))
	}
	t.UI.Hint(r, "This row’s packets, corrections and events. Click for its full timeline.")
}

// passage is some words, and their place.
type passage struct {
	id, text string
	place    render.Rect
}

// diagnosis lays a mistake's cause and fix out at the top of r. If it is wide, each is under its own column.
func (t table) diagnosis(r render.Rect) []passage {
	k := t.grid.Mistake
	if k == nil {
		return nil
	}
	cause, fix := passage{"cause", "Cause: " + k.Cause, r}, passage{"fix", "Fix: " + k.Fix, r}
	beside := r.W >= leastBesideNames
	if beside {
		cause.place, fix.place = r.Column(0, 2, gap).Inset(8, 0), r.Column(1, 2, gap).Inset(8, 0)
	}
	cause.place.H, fix.place.H = render.Body.Height(cause.text, cause.place.W), render.Body.Height(fix.text, fix.place.W)
	if !beside {
		fix.place.Y = cause.place.Bottom() + gap
	}
	return []passage{cause, fix}
}
