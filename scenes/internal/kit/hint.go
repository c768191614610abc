package kit

import (
	"time"

	"github.com/laglab/laglab/render"
)

const (
	hintDelay              = 500 * time.Millisecond
	hintMaxWidth render.Px = 280
)

// tip is one offer of a hint.
type tip struct {
	about       render.Rect
	title, text string
}

type hint struct {
	offer   tip         // the best on this frame
	about   render.Rect // of the previous frame's
	waited  time.Duration
	hushed  bool         // its control was just used, so it needs no explaining
	byFocus bool         // the keyboard has moved since the pointer did
	spot    render.Point // what the focus is on
	// asked says that a finger has called for the hint at its spot, which then stays until the next touch.
	asked bool
}

// Hint explains r in a tooltip, after a short hover or while a widget in it has focus from the keyboard. Where hints
// nest, the smallest wins. A finger asks for one by resting on it, or by tapping where there is nothing to press.
func (ui *UI) Hint(r render.Rect, text string) {
	ui.Reader.describeHint(r, text)
	ui.hint.consider(ui, tip{about: r, text: text})
}

// DropHint withdraws the hints that have been offered on this frame.
func (ui *UI) DropHint() { ui.hint.offer = tip{} }

// explain gives a control its hint, headed by its label if that had to be shortened.
func (ui *UI) explain(r render.Rect, label string, labelIsWhole bool, help string) {
	if labelIsWhole {
		label = ""
	}
	ui.hint.consider(ui, tip{about: r, title: label, text: help})
}

func (h *hint) consider(ui *UI, t tip) {
	t.about = t.about.Intersect(ui.List.Clip())
	aimed := t.about.Contains(ui.In.Pointer) && !ui.Pointer.over.floats
	if h.byFocus {
		aimed = t.about.Contains(h.spot)
	}
	best := h.offer.about
	if aimed && (t.title != "" || t.text != "") && (best.Empty() || t.about.W*t.about.H <= best.W*best.H) {
		h.offer = t
	}
}

// aim decides whether hints follow the pointer or the focus on this frame.
func (h *hint) aim(ui *UI) {
	focused := find(ui.targets.shown, ui.Keys.id)
	h.byFocus = focused != nil && ui.Keys.byKeyboard && (ui.Keys.tabbed || h.byFocus && ui.Pointer.step == render.Point{})
	if h.byFocus {
		h.spot = focused.visible.Center()
	}
	h.asked = h.asked && !ui.In.Pressed && !ui.Pointer.dragged
}

func (h *hint) draw(ui *UI) {
	in := ui.In
	if h.offer.about != h.about {
		h.about, h.waited, h.hushed = h.offer.about, 0, false
	} else {
		h.waited += in.Elapsed
	}
	h.hushed = h.hushed || in.Down || in.Pressed || in.Released || in.Wheel != render.Point{}
	due := !h.hushed && (h.byFocus || h.waited >= hintDelay)
	if p := &ui.Pointer; in.Device.Touch && !h.byFocus {
		_, onScroll := ui.Scroll.areas[p.over.id]
		tapped := in.Released && !p.dragged && (onScroll || p.over.id == "")
		h.asked = (h.asked || tapped || ui.Pointer.resting()) && !h.about.Empty()
		due = h.asked
	}
	if h.about.Empty() || !due || ui.modal() {
		return
	}

	const padX, padY = 10, 7
	room := ui.Screen().Inset(screenMargin, screenMargin)
	width := min(hintMaxWidth, room.W) - 2*padX
	title, text := wrappedSize(h.offer.title, render.Label, width), wrappedSize(h.offer.text, render.Small, width)
	box, fits := placeBeside(h.about, render.Pt(max(title.X, text.X)+2*padX, title.Y+text.Y+2*padY), room)
	if !fits && h.asked {
		// What fills a small screen has no room beside it.
		box, fits = placeBeside(render.Around(in.Pointer, TouchSize, TouchSize), render.Pt(box.W, box.H), room)
	}
	if !fits {
		return
	}
	ui.floatingPlate(box, ui.Theme.AccentSoft, ui.firmBorder(), 1)
	inside := render.Rect{X: box.X + padX, Y: box.Y + padY, W: width}
	inside.Y += ui.List.Paragraph(inside, h.offer.title, render.Label, ui.Theme.Text)
	ui.List.Paragraph(inside, h.offer.text, render.Small, ui.Theme.Text)
}

// placeBeside finds a place in room that is next to r and does not cover it: below, above, right or left.
func placeBeside(r render.Rect, size render.Point, room render.Rect) (box render.Rect, fits bool) {
	const gap = 7
	r = snap(r)
	x := clamp(round(r.Center().X-size.X/2), room.X, room.Right()-size.X)
	y := clamp(round(r.Center().Y-size.Y/2), room.Y, room.Bottom()-size.Y)
	for _, at := range [...]render.Point{
		{X: x, Y: r.Bottom() + gap}, {X: x, Y: r.Y - gap - size.Y},
		{X: r.Right() + gap, Y: y}, {X: r.X - gap - size.X, Y: y},
	} {
		box = render.Rect{X: at.X, Y: at.Y, W: size.X, H: size.Y}
		if box.X >= room.X && box.Y >= room.Y && box.Right() <= room.Right()+0.5 && box.Bottom() <= room.Bottom()+0.5 {
			return box, true
		}
	}
	return box, false
}
