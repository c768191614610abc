package kit

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// Gesture is what the pointer did to an area on this frame.
type Gesture struct {
	// Hovered is false under a popup, and while something else is being dragged.
	Hovered bool
	// Held lasts from the press to the release, even outside the area.
	Held bool
	// Clicked marks the release of a press that did not become a drag.
	Clicked bool
	// Drag is how far a held pointer moved, and Wheel how far it scrolled.
	Drag, Wheel render.Point
	// Pinch, unless 0, is how many times farther apart two fingers have moved. Drag then follows PinchAt, between them.
	Pinch   float32
	PinchAt render.Point
	// Keys are those that were struck while a Figure had the focus, with KeyShift if that is down.
	Keys host.Keys
}

// Area lets a figure take the pointer, whose position is In.Pointer. Widgets drawn later lie on top of it.
func (ui *UI) Area(id string, r render.Rect) Gesture {
	return ui.area(target{id: id, rect: r, scrolls: true}, "")
}

// Figure is an Area that Tab stops at, and that then takes some keys. Its label should say what they do.
func (ui *UI) Figure(id string, r render.Rect, label string, keys host.Keys) Gesture {
	g := ui.area(target{id: id, rect: r, scrolls: true, owner: id, keys: keys}, label)
	g.Keys = ui.Keys.meantFor(id) & keys
	if g.Keys != 0 && ui.In.Held.Has(host.KeyShift) {
		g.Keys |= host.KeyShift
	}
	return g
}

// ShowFocus rings a Figure that has the focus from the keyboard, and reports whether it has. Call it after the picture.
func (ui *UI) ShowFocus(id string, r render.Rect) bool {
	ui.focusRing(id, r.Inset(1, 1), controlRadius-2)
	return ui.Keys.shows(id)
}

func (ui *UI) area(area target, label string) Gesture {
	id, t := area.id, ui.Pointer.sense(area, host.CursorArrow)
	ui.Reader.describe(id, host.RoleFigure, area.rect, label, "")
	g := Gesture{Hovered: t.hovered, Held: t.held, Clicked: t.clicked && !ui.Pointer.dragged}
	if t.held && ui.Pointer.dragged {
		g.Drag, ui.Pointer.cursor = ui.Pointer.step, host.CursorDrag
	}
	if ui.Pointer.wheel == id && (t.held || ui.Pointer.captured == "") {
		g.Wheel = ui.In.Wheel
	}
	if pinch := &ui.Pointer.pinch; pinch.id == id {
		g.Pinch, g.PinchAt, g.Drag = pinch.growth, pinch.middle, pinch.step
	}
	return g
}

// Dialog replaces the page with a panel in r. Only what is drawn after it takes the pointer and the keys. It returns
// the struck keys that none of its widgets takes, and whether the user asked to close it, by Escape or a click outside.
func (ui *UI) Dialog(id string, r render.Rect) (struck host.Keys, dismissed bool) {
	ui.clear()
	ui.dialog.drawn = true
	outside := ui.Area(id+"/outside", ui.Screen()).Clicked
	ui.Area(id, r)
	ui.Reader.control(id).Role = host.RoleDialog
	ui.Panel(r)
	if ui.dialog.open && !ui.modal() {
		struck = ui.Keys.struck &^ ui.Keys.taken
	}
	return struck, outside || ui.dialog.open && ui.Keys.struck.Has(host.KeyEscape)
}

type dialog struct {
	// open says that there was one on the previous frame, and drawn on this.
	open, drawn bool
}
