package kit

import (
	"math"
	"slices"
	"time"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// What a finger does that a mouse does not: it scrolls by dragging, pinches, and asks for a hint by resting.

const (
	// fingerThreshold is how far a finger may wander and still tap.
	fingerThreshold render.Px = 10
	longPress                 = 500 * time.Millisecond
	// A flung list loses most of its speed in flingTime, and stops below slowestFling pixels a second.
	flingTime, slowestFling = 300 * time.Millisecond, 40
)

// pinch is the first two fingers.
type pinch struct {
	// id is the area that both came down on, if any.
	id           string
	middle, step render.Point
	apart        render.Px
	// growth is their distance over what it was a frame ago.
	growth float32
}

// swipe decides what a finger that has begun to move is doing. Going up or down it scrolls, whatever it came down on.
func (p *Pointer) swipe(travel render.Point) {
	p.sideways = math.Abs(float64(travel.X)) >= math.Abs(float64(travel.Y))
	if p.sideways || p.targets.topmost(p.pressedAt).holds {
		return
	}
	for _, t := range slices.Backward(p.targets.shown) {
		if t.overflows && t.visible.Contains(p.pressedAt) {
			p.captured = t.id
			return
		} else if t.id == backdropID {
			return
		}
	}
}

func (p *Pointer) routeFingers() {
	in := p.in
	if in.Pressed || !in.Down && !in.Released {
		p.rested = 0
	} else if in.Down { // A tap may have ended long before a slow frame does.
		p.rested += in.Elapsed
	}
	last := p.pinch
	p.pinch = (pinch{})
	if len(in.Touches) < 2 {
		return
	}
	first, second := in.Touches[0], in.Touches[1]
	area := p.targets.topmost(first.From)
	if area.holds || !area.visible.Contains(second.From) {
		return
	}
	p.pinch = pinch{id: area.id, middle: first.At.Lerp(second.At, 0.5), apart: max(first.At.Sub(second.At).Len(), 1), growth: 1}
	p.dragged = true
	if last.id == area.id {
		p.pinch.step, p.pinch.growth = p.pinch.middle.Sub(last.middle), p.pinch.apart/last.apart
	}
}

// resting reports whether a finger has stayed still for long enough to be asking what it is on.
func (p *Pointer) resting() bool {
	return p.in.Device.Touch && p.rested >= longPress && !p.dragged && !p.over.holds
}

// follow moves the content with a finger, and lets it run on when the finger leaves.
func (s *scroll) follow(p *Pointer) {
	in := p.in
	seconds := float32(in.Elapsed.Seconds())
	switch {
	case p.captured == s.id && p.dragged && !p.sideways:
		s.offset -= p.step.Y
		if in.Down && seconds > 0 {
			s.speed = (s.speed - p.step.Y/seconds) / 2
		}
	case in.Pressed && s.speed != 0 && s.view.Contains(in.Pointer):
		// The tap that stops a list must not also press what happened to be passing.
		s.speed, p.captured, p.clicked = 0, s.id, ""
	case in.Device.ReducedMotion || max(s.speed, -s.speed) < slowestFling || s.offset <= 0 || s.offset >= s.content-s.view.H:
		s.speed = 0
	default:
		s.offset += s.speed * seconds
		s.speed *= float32(math.Exp(-float64(in.Elapsed) / float64(flingTime)))
	}
}

// HoldButton draws a key of a game, which acts for as long as it is held, and returns the colour for what goes on it.
// It takes no focus: whoever has a keyboard has the key itself.
func (ui *UI) HoldButton(id string, r render.Rect, label string, lit bool, color render.Color) (ink render.Color) {
	const seam = 2 // is drawn, but a finger on it still counts
	t := ui.Pointer.sense(target{id: id, rect: r, holds: true}, host.CursorHand)
	ui.Reader.describe(id, host.RoleButton, r, label, "").Gestures = host.Holds
	if lit {
		ui.plate(r.Inset(seam, seam), panelRadius, color, color)
		return ui.Theme.Panel
	}
	ui.plate(r.Inset(seam, seam), panelRadius, ui.lit(ui.Theme.Panel.Mix(color, 0.12), t), color.Fade(0.6))
	return ui.Theme.Text
}

// Holding reports whether the mouse or any finger holds a HoldButton. A finger may slide from one to another. It may be
// called at any time after Begin.
func (p *Pointer) Holding(id string) bool {
	holds := func(from, at render.Point) bool {
		if !p.targets.topmost(from).holds {
			return false
		}
		if now := p.targets.topmost(at); now.holds {
			return now.id == id
		}
		// A thumb that strays off the keys goes on holding the nearest.
		return p.targets.nearestHold(at) == id
	}
	in := p.in
	if in.Action.Verb == host.Activate {
		return in.Action.ID == id // A screen reader can only tap.
	}
	if len(in.Touches) == 0 {
		return (in.Down || in.Pressed) && holds(p.pressedAt, in.Pointer)
	}
	return slices.ContainsFunc(in.Touches, func(t host.Touch) bool { return holds(t.From, t.At) })
}
