package drive

import (
	"slices"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// Finger is one finger on the screen. The first to come down is also the pointer.
type Finger struct {
	d       *Driver
	id      int
	pointer bool
}

// TouchAt puts a finger down.
func (d *Driver) TouchAt(p render.Point) Finger {
	f := d.land(p)
	d.Step(2)
	return f
}

// Touch puts a finger down in the middle of a control.
func (d *Driver) Touch(id string) Finger {
	d.t.Helper()
	return d.TouchAt(d.aim(id))
}

func (d *Driver) land(p render.Point) Finger {
	d.fingers++
	f, at := Finger{d, d.fingers, len(d.in.Touches) == 0}, p.Scale(d.Out.Scale())
	d.in.Touches = append(d.in.Touches, host.Touch{ID: f.id, At: at, From: at})
	if f.pointer {
		d.in.Pointer, d.in.Down, d.in.Pressed = at, true, true
	}
	return f
}

// Tap touches the middle of a control so briefly that the finger comes and goes between two frames.
func (d *Driver) Tap(id string) {
	d.t.Helper()
	d.TapAt(d.aim(id))
}

// TapAt is Tap at a point.
func (d *Driver) TapAt(p render.Point) {
	f := d.land(p)
	if f.pointer {
		d.in.Down, d.in.Released = false, true
	}
	d.Step(1)
	f.remove()
	d.Step(1)
}

// Slide moves the finger to a point, in a few steps.
func (f Finger) Slide(to render.Point) {
	const steps = 4
	d := f.d
	touch := &d.in.Touches[slices.IndexFunc(d.in.Touches, f.is)]
	for from, i := touch.At, 1; i <= steps; i++ {
		touch.At = from.Lerp(to.Scale(d.Out.Scale()), float32(i)/steps)
		if f.pointer {
			d.in.Pointer = touch.At
		}
		d.Step(1)
	}
}

// Lift takes the finger off the screen.
func (f Finger) Lift() {
	f.remove()
	if f.pointer {
		f.d.in.Down, f.d.in.Released = false, true
	}
	f.d.Step(2)
}

func (f Finger) is(t host.Touch) bool { return t.ID == f.id }

func (f Finger) remove() { f.d.in.Touches = slices.DeleteFunc(f.d.in.Touches, f.is) }
