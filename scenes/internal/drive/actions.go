package drive

import (
	"slices"
	"strings"
	"time"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// modifiers are held, and never struck.
const modifiers = host.KeyShift | host.KeyCommand

// Press strikes keys together and lets them go, such as host.KeyShift|host.KeyTab.
func (d *Driver) Press(keys host.Keys) { d.Strike(keys, "") }

// Strike is Press for keys that also type something.
func (d *Driver) Strike(keys host.Keys, typed string) {
	d.in.Held, d.in.Struck, d.in.Typed = d.in.Held|keys, keys&^modifiers, typed
	d.Step(1)
	d.in.Held &^= keys
	d.Step(1)
}

// Hold puts keys down until Release.
func (d *Driver) Hold(keys host.Keys) {
	d.Send(func(in *host.Input) { in.Held, in.Struck = in.Held|keys, keys&^modifiers })
}

// Release lets keys go.
func (d *Driver) Release(keys host.Keys) { d.Send(func(in *host.Input) { in.Held &^= keys }) }

// Type enters text. It strikes no keys, so follow it with Press(host.KeyEnter) to commit.
func (d *Driver) Type(text string) { d.Send(func(in *host.Input) { in.Typed = text }) }

// Act does something to a control by its name, as a screen reader does.
func (d *Driver) Act(action host.Action) { d.Send(func(in *host.Input) { in.Action = action }) }

// Write replaces the text in a box of code, as a browser's text area does on each key.
func (d *Driver) Write(id, code string) {
	d.t.Helper()
	d.Act(host.Action{Verb: host.Edit, ID: d.Control(id).ID, Text: code})
}

// Follow sends the app to a link, as an edit of the address bar does.
func (d *Driver) Follow(link string) { d.Send(func(in *host.Input) { in.Link = link }) }

// Drop drops one or more files on the app.
func (d *Driver) Drop(first *host.File, others ...*host.File) {
	d.Send(func(in *host.Input) { in.Dropped, in.AlsoDropped = first, others })
}

// MoveTo moves the pointer.
func (d *Driver) MoveTo(p render.Point) {
	d.Send(func(in *host.Input) { in.Pointer = p.Scale(d.Out.Scale()) })
}

// MoveAway takes the pointer out of the window, so that nothing is hovered.
func (d *Driver) MoveAway() { d.MoveTo(host.Nowhere) }

// Down presses the button where the pointer is.
func (d *Driver) Down() { d.Send(func(in *host.Input) { in.Down, in.Pressed = true, true }) }

// Up lets the button go.
func (d *Driver) Up() { d.Send(func(in *host.Input) { in.Down, in.Released = false, true }) }

// Hover moves the pointer to the middle of a control. Like every action on a control, it first scrolls to it.
func (d *Driver) Hover(id string) {
	d.t.Helper()
	d.MoveTo(d.reach(id).Center())
}

// Click clicks the middle of a control.
func (d *Driver) Click(id string) {
	d.t.Helper()
	d.ClickAt(d.aim(id))
}

// aim returns the middle of a control. If that is where another was just pressed, it first pauses as a person would, or
// the two would make a double click.
func (d *Driver) aim(id string) render.Point {
	d.t.Helper()
	const near, pause = 16, 400 * time.Millisecond
	if id != d.aimed && d.reach(id).Center().Sub(d.aimedAt).Len() < near {
		d.Wait(pause)
	}
	d.aimed, d.aimedAt = id, d.reach(id).Center()
	return d.aimedAt
}

// ClickAt clicks a point.
func (d *Driver) ClickAt(p render.Point) {
	d.MoveTo(p)
	d.Down()
	d.Up()
}

// Drag takes a slider to a fraction of its track, starting from a little way off.
func (d *Driver) Drag(id string, fraction float32) {
	d.t.Helper()
	const runUp = 6
	track := d.reach(id)
	to := render.Pt(track.X+track.W*fraction, track.Center().Y)
	from := render.Pt(min(max(to.X-runUp, track.X), track.Right()), to.Y)
	if from.X-track.X < runUp {
		from.X = track.X + 3*runUp
	}
	d.DragBetween(from, to)
}

// DragBetween presses at one point and lets go at another.
func (d *Driver) DragBetween(from, to render.Point) {
	d.MoveTo(from)
	d.Down()
	d.MoveTo(from.Lerp(to, 0.5))
	d.MoveTo(to)
	d.Up()
}

// Wheel scrolls over the middle of a control, by a distance in the picture's pixels. Positive y scrolls a page down.
func (d *Driver) Wheel(id string, by render.Point) {
	d.t.Helper()
	d.Hover(id)
	d.wheel(by)
}

func (d *Driver) wheel(by render.Point) {
	d.Send(func(in *host.Input) { in.Wheel = by.Scale(d.Out.Scale()) })
}

// reach returns where a control is. If it is out of sight, it looks through the scroll area that was begun before it.
func (d *Driver) reach(id string) render.Rect {
	d.t.Helper()
	d.turnTo(id)
	d.Reveal(id)
	if r := d.Control(id).Rect; !r.Empty() {
		return r
	}
	for _, area := range slices.Backward(d.Out.Controls[:d.index(id)]) {
		if area.Role == host.RoleScrollArea {
			d.scrollTo(id, area.Rect)
			break
		}
	}
	r := d.Control(id).Rect
	if r.Empty() {
		d.t.Fatalf("control %q is out of sight, and scrolling does not bring it in", id)
	}
	return r
}

func (d *Driver) scrollTo(id string, view render.Rect) {
	d.t.Helper()
	const mostSteps = 200
	step := render.Pt(0, view.H/2)
	if d.Control(id).Rect.Y <= view.Y {
		step.Y = -step.Y
	}
	d.MoveTo(render.Pt(view.Right()-1, view.Center().Y))
	for i := 0; i < mostSteps && d.Control(id).Rect.Empty(); i++ {
		d.wheel(step)
	}
	d.wheel(step.Scale(0.5)) // clear of the edge
}

// turnTo looks for an option through the tabs of a long list.
func (d *Driver) turnTo(id string) {
	owner, _, _ := strings.Cut(id, "/")
	for _, tab := range slices.Clone(d.Out.Controls) {
		if !d.Has(id) && strings.HasPrefix(tab.ID, owner+"/group/") {
			d.ClickAt(tab.Rect.Center())
		}
	}
}

// Reveal looks for a control that is one step away: among the settings, or in the opened timeline.
func (d *Driver) Reveal(id string) {
	for _, door := range []string{"open-settings", "tools"} {
		if d.Has(id) || !d.Has(door) || d.Control(door).Value == host.ValueSelected {
			continue
		}
		d.Click(door)
		if !d.Has(id) {
			d.Click(door)
		}
	}
}
