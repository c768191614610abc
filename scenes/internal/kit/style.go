package kit

import (
	"math"

	"github.com/laglab/laglab/render"
)

// The heights that widgets look best at. Each fills whatever rectangle it is given.
const (
	RowHeight    render.Px = 36 // a button, a dropdown, a segmented row or a text field
	SliderHeight render.Px = 48
)

// TouchSize is the least width and height of anything that a finger must hit.
const TouchSize render.Px = 44

// ControlHeight is the height to give a control: its usual one, such as RowHeight, or TouchSize if the pointer is a
// finger and that is more. It serves for the width of a narrow control too.
func (ui *UI) ControlHeight(usual render.Px) render.Px {
	if ui.In.Device.Touch {
		return max(usual, TouchSize)
	}
	return usual
}

const (
	panelRadius   render.Px = 10
	controlRadius render.Px = 7
	padding       render.Px = 12 // between a control's edge and its text
	screenMargin  render.Px = 8  // between what floats and the edge of the screen
)

// painter draws the shapes that widgets are made of. It takes no input.
type painter struct {
	List  *render.List
	Theme *render.Theme
	// floating are the plates that lie over the page on this frame.
	floating []render.Rect
}

// Panel draws a card.
func (p *painter) Panel(r render.Rect) { p.plate(r, panelRadius, p.Theme.Panel, p.Theme.Border) }

// plate draws a box with a one-pixel edge.
func (p *painter) plate(r render.Rect, radius render.Px, fill, edge render.Color) {
	r = snap(r)
	p.List.Box(r, radius, fill)
	p.List.Outline(r.Inset(0.5, 0.5), radius-0.5, render.Solid(1), edge)
}

// floatingPlate draws a plate that casts a shadow on the page.
func (p *painter) floatingPlate(r render.Rect, fill, edge render.Color, opacity float32) {
	p.floating = append(p.floating, snap(r))
	for _, spread := range [...]render.Px{8, 6, 4.5, 3, 1.5} {
		shadow := r.Inset(-spread, -spread)
		shadow.Y += 3
		p.List.Box(shadow, controlRadius+spread, p.Theme.Shadow.Fade(opacity*0.12))
	}
	p.plate(r, controlRadius, fill.Fade(opacity), edge.Fade(opacity))
}

// firmBorder is the edge of what is hovered or floats.
func (p *painter) firmBorder() render.Color { return p.Theme.Border.Mix(p.Theme.Muted, 0.4) }

// lit tints a fill to answer the pointer.
func (p *painter) lit(fill render.Color, t touch) render.Color {
	switch {
	case t.hovered && t.held:
		return fill.Mix(p.Theme.Text, 0.12)
	case t.hovered:
		return fill.Mix(p.Theme.Text, 0.06)
	}
	return fill
}

// caption draws a line that must stay in r. It tries the smallest font, and then shortens the text and returns false.
func (p *painter) caption(r render.Rect, align render.Align, text string, f render.Font, c render.Color) (whole bool) {
	if !f.Fits(text, r.W) {
		f.Size = render.MinTextSize
	}
	return p.List.TextIn(r, align, text, f, c)
}

// snap moves each edge to a whole pixel, which keeps thin lines sharp.
func snap(r render.Rect) render.Rect {
	x, y := round(r.X), round(r.Y)
	return render.Rect{X: x, Y: y, W: round(r.Right()) - x, H: round(r.Bottom()) - y}
}

func round(v render.Px) render.Px { return render.Px(math.Round(float64(v))) }

func ceil(v render.Px) render.Px { return render.Px(math.Ceil(float64(v))) }

// wrappedSize is the size of the block that text makes when wrapped to at most width.
func wrappedSize(text string, f render.Font, width render.Px) (size render.Point) {
	for line := range f.Lines(text, width) {
		size = render.Pt(max(size.X, ceil(f.Width(line))), size.Y+f.LineHeight())
	}
	return render.Pt(min(size.X, width), size.Y)
}

func (ui *UI) focusRing(id string, r render.Rect, radius render.Px) {
	const gap = 3
	if ui.Keys.shows(id) {
		ui.List.Outline(snap(r).Inset(-gap, -gap), radius+gap, render.Solid(2), ui.Theme.Accent)
	}
}

// Short reports whether the screen is as low as a phone on its side.
func (ui *UI) Short() bool { return ui.In.Size.Y < 440 }

// TextIfRoom writes small text at the right of r, or nothing if it would not fit.
func (ui *UI) TextIfRoom(r render.Rect, text string, color render.Color) {
	if render.Small.Width(text) <= r.W {
		ui.List.Text(render.Pt(r.Right(), r.Center().Y), render.Right, text, render.Small, color)
	}
}

// FitWords centres a text in the height of r, in a smaller font if it must. What still does not fit is a hover away.
func (ui *UI) FitWords(r render.Rect, text string, ink render.Color) {
	font := render.Body
	if font.Height(text, r.W) > r.H {
		font = render.Small
	}
	lines := max(int(r.H/font.LineHeight()), 1)
	height := min(font.Height(text, r.W), render.Px(lines)*font.LineHeight())
	rows, cutShort := render.Around(r.Center(), r.W, height), font.Height(text, r.W) > height
	for line := range font.Lines(text, r.W) {
		lines--
		if lines == 0 && cutShort {
			ui.List.TextIn(rows, render.Left, line+" …", font, ink)
			ui.Hint(r, text)
			break
		}
		ui.List.TextIn(rows.CutTop(font.LineHeight()), render.Left, line, font, ink)
	}
}

// Scrolled gives draw all of r if that is at least so high, and otherwise that height in an area that scrolls.
func (ui *UI) Scrolled(id string, r render.Rect, height render.Px, draw func(render.Rect)) {
	if height <= r.H+0.5 {
		draw(r)
		return
	}
	const bar = 6 // It stands in the margin.
	r.W += bar
	column := ui.Scroll.Begin(id, r)
	column.CutRight(bar)
	draw(column.CutTop(height))
	ui.Scroll.End(column)
}
