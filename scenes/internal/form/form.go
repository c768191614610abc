// Package form lays text and controls out down a column, for the Measure and Study tabs.
package form

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// The room between two panels, and inside one.
const (
	Gap    render.Px = 8
	Margin render.Px = 14
)

// Form is a column with the spacing of those tabs.
type Form struct{ kit.Column }

// In starts a form at the top of r.
func In(ui *kit.UI, r render.Rect) *Form { return &Form{ui.Column(r)} }

// Row takes the room for a button.
func (f *Form) Row() render.Rect { return f.Column.Row(32, 4) }

// Heading starts a group.
func (f *Form) Heading(id, text string) { f.Column.Heading(id, text, 6) }

// Note draws a small paragraph.
func (f *Form) Note(id, text string) {
	f.Write(id, host.RoleParagraph, text, render.Small, f.UI.Theme.Muted)
}

// Remark draws a small paragraph, if there is any text, where it will be seen.
func (f *Form) Remark(id, text string) {
	if text != "" {
		f.Write(id, host.RoleParagraph, text, render.Small, f.UI.Theme.Text)
	}
}

// Title names the control that follows.
func (f *Form) Title(name, help string) {
	title := f.CutTop(24)
	f.UI.List.TextIn(title, render.Left, name, render.Label, f.UI.Theme.Muted)
	f.UI.Hint(title, help)
}

// Paragraph draws plain text.
func (f *Form) Paragraph(id, text string) { f.Column.Paragraph(id, text, f.UI.Theme.Text) }

// Warning draws a paragraph that says what went wrong.
func (f *Form) Warning(id, text string) { f.Column.Paragraph(id, text, f.UI.Theme.Warn) }

// Rule draws a line across.
func (f *Form) Rule() {
	f.CutTop(2)
	f.Column.Rule()
	f.CutTop(Gap)
}

// Beside fills two columns, of which the first has a given width, and goes on under the longer.
func (f *Form) Beside(width, gutter render.Px, first, second func(*Form)) {
	left, right := *f, *f
	left.Rect = right.CutLeft(width)
	right.CutLeft(gutter)
	first(&left)
	second(&right)
	f.below(&left, &right)
}

// below goes on under the longest of some columns.
func (f *Form) below(columns ...*Form) {
	for _, other := range columns {
		f.CutTop(max(other.Y-f.Y, 0))
	}
}

// Button is one of a row.
type Button struct {
	ID, Label string
	Look      kit.Look
	Do        func()
}

func (b Button) width() render.Px { return kit.ButtonWidth(b.Label) + Margin }

// Buttons draws as many to a row as fit.
func (f *Form) Buttons(all ...Button) {
	const phoneWidth = 400
	f.CutTop(4)
	var row render.Rect
	for _, b := range all {
		width := min(b.width(), f.W)
		if len(all) == 1 && b.Look != kit.Normal && f.W < phoneWidth {
			width = f.W // The way on is under either thumb.
		}
		if row.W < width {
			row = f.CutTop(f.UI.ControlHeight(kit.RowHeight))
			f.CutTop(Gap)
		}
		if f.UI.Button(b.ID, row.CutLeft(width), b.Label, b.Look) {
			b.Do()
		}
		row.CutLeft(Gap)
	}
}

// WithButtons fills a part that needs a width, with some buttons: beside it if they fit, and otherwise below.
func (f *Form) WithButtons(needed render.Px, fill func(*Form), all ...Button) {
	var width render.Px
	for _, b := range all {
		width += b.width() + Gap
	}
	if f.W < needed+width {
		fill(f)
		f.Buttons(all...)
		return
	}
	left, right := *f, *f
	right.Rect = left.CutRight(width - Gap + 1)
	left.CutTop(6)
	fill(&left)
	right.Buttons(all...)
	f.below(&left, &right)
}

// Answer draws the sentence that a page leads with, large if that takes no more than two lines.
func (f *Form) Answer(id, text string) {
	font := render.Figure
	if font.Height(text, f.W) > 2*font.LineHeight() || f.UI.Short() {
		font = render.Heading
	}
	f.Write(id, host.RoleStatus, text, font, f.UI.Theme.Text)
}
