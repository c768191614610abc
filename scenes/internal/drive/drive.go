// Package drive runs an app with no display, so that a test can click, drag and type through it.
//
// Every action ends with one idle frame, so the picture and the controls show its result. Points are in the picture's
// pixels, like those of the controls; the driver converts them to the host's.
package drive

import (
	"cmp"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// FrameTime is the time that passes in each frame, unless a test sets Driver.Elapsed.
const FrameTime = time.Second / 60

// Driver plays the part of a host and of its user.
type Driver struct {
	// Out is the app's answer to the latest frame.
	Out *host.Output
	// Copied is the latest text that the app put on the clipboard.
	Copied string
	// Visited is the latest address that it opened.
	Visited string
	// Picks counts the times that the app has asked for a file.
	Picks int
	// Saved are the files that the app has handed over.
	Saved []host.File

	// These go into each frame's input, and a test may change them. FullScreen also follows the app's requests.
	Device     host.Device
	FullScreen bool
	Elapsed    time.Duration
	// Spent, if it is longer than any frame, leaves the app its least work, which is the same on every machine.
	Spent time.Duration

	t   testing.TB
	app host.App
	in  host.Input
	// fingers counts those that have ever come down.
	fingers int
	// aimed is the control that was last clicked or tapped by its name.
	aimed   string
	aimedAt render.Point
}

// New starts an app in a window of the given size, and runs its first frame.
func New(tb testing.TB, app host.App, width, height render.Px) *Driver {
	tb.Helper()
	return NewOn(tb, app, host.Device{}, width, height)
}

// NewOn is New for a device, such as one with a touch screen.
func NewOn(tb testing.TB, app host.App, device host.Device, width, height render.Px) *Driver {
	tb.Helper()
	d := Attach(tb, app, device, render.Pt(width, height))
	d.Step(1)
	return d
}

// Attach is NewOn without the first frame, for a test that first sets Elapsed or Spent.
func Attach(tb testing.TB, app host.App, device host.Device, size render.Point) *Driver {
	return &Driver{Device: device, Elapsed: FrameTime, t: tb, app: app, in: host.Input{Size: size, Pointer: host.Nowhere}}
}

// Step runs frames in which the user does nothing new.
func (d *Driver) Step(frames int) {
	for range frames {
		d.in.Device, d.in.FullScreen, d.in.Elapsed, d.in.Spent = d.Device, d.FullScreen, d.Elapsed, d.Spent
		d.Out = d.app.Frame(&d.in)
		d.serve()
		d.in = host.Input{Size: d.in.Size, Pointer: d.in.Pointer, Down: d.in.Down, Held: d.in.Held, Touches: d.in.Touches}
	}
}

// serve does what the latest frame asks of a host.
func (d *Driver) serve() {
	d.Copied, d.Visited = cmp.Or(d.Out.Copy, d.Copied), cmp.Or(d.Out.Visit, d.Visited)
	if d.Out.Pick {
		d.Picks++
	}
	if d.Out.Save != nil {
		d.Saved = append(d.Saved, *d.Out.Save)
	}
	if d.Out.FullScreen != host.NoChange {
		d.FullScreen = d.Out.FullScreen == host.SwitchOn
	}
}

// Wait runs frames until the app has seen the given time pass.
func (d *Driver) Wait(duration time.Duration) { d.Step(int((duration + d.Elapsed/2) / d.Elapsed)) }

// Until runs frames until done holds. It fails the test if that takes more frames than limit has at the usual rate.
func (d *Driver) Until(limit time.Duration, done func() bool) {
	d.t.Helper()
	for waited := time.Duration(0); !done(); waited += FrameTime {
		if waited > limit {
			d.t.Fatalf("still waiting after %v", limit)
		}
		d.Step(1)
	}
}

// Send lets change edit the next frame's input, for what has no method here.
func (d *Driver) Send(change func(*host.Input)) {
	change(&d.in)
	d.Step(2)
}

// Resize changes the size of the window.
func (d *Driver) Resize(width, height render.Px) {
	d.Send(func(in *host.Input) { in.Size = render.Pt(width, height) })
}

// Has reports whether a control exists, even if it is scrolled out of sight.
func (d *Driver) Has(id string) bool { return d.index(id) >= 0 }

// Control returns a control, or fails the test with a list of those that exist.
func (d *Driver) Control(id string) host.Control {
	d.t.Helper()
	if !d.Has(id) {
		ids := make([]string, len(d.Out.Controls))
		for i, c := range d.Out.Controls {
			ids[i] = c.ID
		}
		d.t.Fatalf("no control %q among %q", id, ids)
	}
	return d.Out.Controls[d.index(id)]
}

func (d *Driver) index(id string) int {
	return slices.IndexFunc(d.Out.Controls, func(c host.Control) bool { return c.ID == id })
}

// Texts returns the lines of text in the picture, in the order drawn, without those that are scrolled out of sight.
func (d *Driver) Texts() []string {
	var texts []string
	for _, op := range d.Out.Picture.Ops {
		if op.Shape == render.ShapeText && op.Rect.Overlaps(op.Clip) {
			texts = append(texts, op.Text)
		}
	}
	return texts
}

// Store is a host.Store in memory. The zero value is an empty one that works.
type Store struct {
	Texts map[string]string
	// A blocked store can be neither read nor written, and a full one only read.
	Blocked, Full bool
}

var (
	errBlocked = errors.New("the storage is blocked")
	errFull    = errors.New("the storage is full")
)

// Load returns "" for a name that has never been saved.
func (s *Store) Load(name string) (string, error) {
	if s.Blocked {
		return "", errBlocked
	}
	return s.Texts[name], nil
}

// Save keeps a text under a name.
func (s *Store) Save(name, text string) error {
	switch {
	case s.Blocked:
		return errBlocked
	case s.Full:
		return errFull
	case s.Texts == nil:
		s.Texts = map[string]string{}
	}
	s.Texts[name] = text
	return nil
}
