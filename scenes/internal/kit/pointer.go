package kit

import (
	"slices"
	"time"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// dragThreshold is how far a press may wander and still be a click.
const dragThreshold render.Px = 4

// doubleClick is the longest time between the two halves of one. A frame counts for at most slowFrame of it, since the
// second half waits unseen for a slow frame to end.
const doubleClick, slowFrame = 350 * time.Millisecond, 100 * time.Millisecond

// Pointer follows the mouse or the fingers over the targets.
type Pointer struct {
	in      *host.Input
	targets *targets
	cursor  host.Cursor

	over     target // the topmost under the pointer
	wheel    string // the topmost under the pointer that scrolls
	captured string // pressed, and not yet let go
	clicked  string
	// last was clicked sinceLast ago, by what may be the first half of a double click.
	last      target
	sinceLast time.Duration

	at, step, pressedAt render.Point
	dragged             bool // it has passed the threshold since the press

	// These are for fingers. A drag is sideways, or not, from the moment that it passes the threshold.
	sideways bool
	rested   time.Duration
	pinch    pinch
}

// route finds what the pointer is on and does. A finger that has asked for a hint does not also tap.
func (p *Pointer) route(asking bool) {
	in := p.in
	p.over, p.wheel, p.clicked = target{}, "", ""
	// A finger that has left hovers over nothing.
	lifted := in.Device.Touch && !in.Down && !in.Pressed && !in.Released
	for _, t := range slices.Backward(p.targets.shown) {
		if !t.visible.Contains(in.Pointer) || lifted && in.Wheel == (render.Point{}) {
			continue
		}
		if p.over.id == "" {
			p.over = t
		}
		if t.scrolls {
			p.wheel = t.id
			break
		}
	}
	p.step, p.at = in.Pointer.Sub(p.at), in.Pointer

	// On a slow frame, one click can end and the next begin.
	tapped := !in.Device.Touch || !p.dragged && !asking
	if in.Released && p.captured == p.over.id && tapped {
		p.clicked = p.captured
	}
	threshold := dragThreshold
	if in.Device.Touch {
		threshold = fingerThreshold
	}
	p.sinceLast += min(in.Elapsed, slowFrame)
	if p.sinceLast > doubleClick || !lifted && in.Pointer.Sub(p.pressedAt).Len() > threshold {
		p.last = target{}
	}
	if in.Pressed {
		p.captured, p.pressedAt, p.step, p.dragged = p.over.id, in.Pointer, render.Point{}, false
		// The second half of a double click is not meant for what the first has brought under it.
		if p.last.id != "" && p.over.id != p.last.id && p.over.visible != p.last.visible {
			p.captured = ""
		}
		if !in.Down {
			p.clicked = p.captured
		}
	}
	if p.clicked != "" {
		p.last, p.sinceLast = p.over, 0
	}
	if travel := in.Pointer.Sub(p.pressedAt); p.captured != "" && !p.dragged && travel.Len() > threshold {
		p.dragged, p.step = true, travel
		if in.Device.Touch {
			p.swipe(travel)
		}
	}
	p.routeFingers()
}

// touch is what the pointer is doing to one target.
type touch struct {
	hovered, pressed, clicked bool
	// held lasts from the frame of the press to that of the release, wherever the pointer goes.
	held bool
}

// sense adds a target, and shows the cursor while the pointer is on it or holds it.
func (p *Pointer) sense(t target, cursor host.Cursor) touch {
	p.targets.add(t)
	held := p.captured == t.id
	hovered := p.over.id == t.id && (held || p.captured == "")
	if hovered || held {
		p.cursor = cursor
	}
	return touch{hovered: hovered, pressed: held && p.in.Pressed, clicked: p.clicked == t.id, held: held}
}

// DropClick keeps the click that is under way from activating anything more.
func (p *Pointer) DropClick() { p.captured, p.clicked = "", "" }

// SetCursor chooses the pointer's shape for this frame, such as over a part of an area that can be clicked.
func (p *Pointer) SetCursor(c host.Cursor) { p.cursor = c }
