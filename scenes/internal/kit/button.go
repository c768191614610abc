package kit

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// Look is a button's variant.
type Look uint8

// The looks.
const (
	Normal   Look = iota
	Selected      // toggled on
	Primary       // filled with the accent, and round if it holds an icon
	Quiet         // with no plate until it is hovered
	Disabled      // it takes neither the pointer nor the focus
)

func (l Look) value() string {
	return [...]string{Selected: host.ValueSelected, Disabled: host.ValueDisabled}[l]
}

// LookOf is the look of a button that is on or off.
func LookOf(on bool) Look {
	if on {
		return Selected
	}
	return Normal
}

// ButtonWidth is the width that suits a button's label.
func ButtonWidth(label string) render.Px { return ceil(render.Value.Width(label)) + 2*padding + 4 }

// Button reports whether it was clicked, or activated from the keyboard.
func (ui *UI) Button(id string, r render.Rect, label string, look Look) bool {
	activated, ink := ui.button(id, r, controlRadius, label, look)
	if !ui.caption(r.Inset(4, 0), render.Center, label, render.Value, ink) {
		ui.Hint(r, label)
	}
	return activated
}

// IconButton is a button that shows an icon. Its label becomes its hint.
func (ui *UI) IconButton(id string, r render.Rect, icon Icon, label string, look Look) bool {
	radius := controlRadius
	if look == Primary {
		radius = min(r.W, r.H) / 2
	}
	activated, ink := ui.button(id, r, radius, label, look)
	ui.Icon(icon, snap(r).Center(), ink)
	ui.Hint(r, label)
	return activated
}

// press adds the target of anything that a click, Enter or Space activates.
func (ui *UI) press(id string, r render.Rect) (t touch, activated bool) {
	t = ui.Pointer.sense(target{id: id, rect: r, owner: id, keys: activateKeys}, host.CursorHand)
	return t, t.clicked || ui.Keys.meantFor(id).Has(activateKeys)
}

// button draws the plate, and returns whether it was activated and the colour for what goes on it.
func (ui *UI) button(id string, r render.Rect, radius render.Px, label string, look Look) (bool, render.Color) {
	theme := ui.Theme
	ui.Reader.describe(id, host.RoleButton, r, label, look.value())
	if look == Disabled {
		ui.targets.add(target{id: id, rect: r})
		ui.plate(r, radius, render.Color{}, theme.Grid)
		return false, theme.Muted
	}
	t, activated := ui.press(id, r)
	fill, edge, ink := theme.Panel, theme.Border, theme.Text
	switch {
	case look == Selected:
		fill, edge = theme.AccentSoft, theme.Accent
	case look == Primary:
		fill, edge, ink = theme.Accent, render.Color{}, theme.OnAccent
	case t.hovered:
		edge = ui.firmBorder()
	case look == Quiet:
		fill, edge, ink = render.Color{}, render.Color{}, theme.Muted
	}
	ui.plate(r, radius, ui.lit(fill, t), edge)
	ui.focusRing(id, r, radius)
	return activated, ink
}

// Disclosure is a row that shows or hides what follows it. It returns whether that is now open.
func (ui *UI) Disclosure(id string, r render.Rect, label string, open bool) bool {
	t, activated := ui.press(id, r)
	if activated {
		open = !open
	}
	value := ""
	if open {
		value = host.ValueExpanded
	}
	ui.Reader.describe(id, host.RoleButton, r, label, value).State = openerState(open)
	ui.opener(id, r, label, ui.Theme.Panel, t, open)
	return open
}

func openerState(open bool) host.State {
	if open {
		return host.Opens | host.Open
	}
	return host.Opens
}

// opener draws a row with a text and a chevron.
func (ui *UI) opener(id string, r render.Rect, text string, fill render.Color, t touch, open bool) {
	edge, icon := ui.Theme.Border, IconChevronDown
	if t.hovered || open {
		edge = ui.firmBorder()
	}
	if open {
		icon = IconChevronUp
	}
	ui.plate(r, controlRadius, fill, edge)
	ui.focusRing(id, r, controlRadius)
	inside := snap(r).Inset(padding, 0)
	ui.Icon(icon, inside.CutRight(12).Center(), ui.Theme.Muted)
	inside.CutRight(4)
	if !ui.caption(inside, render.Left, text, render.Body, ui.Theme.Text) {
		ui.Hint(r, text)
	}
}

// Press is what the user did to a Pressable on this frame.
type Press struct{ Activated, Hovered bool }

// Pressable is a button that the caller draws. Only its focus ring is drawn here.
func (ui *UI) Pressable(id string, r render.Rect, label string, look Look) Press {
	ui.Reader.describe(id, host.RoleButton, r, label, look.value())
	if look == Disabled {
		return Press{}
	}
	t, activated := ui.press(id, r)
	ui.focusRing(id, r, controlRadius)
	return Press{Activated: activated, Hovered: t.hovered}
}

// Checkbox is a button that stays pressed, with a tick while it is. It returns whether it now is.
func (ui *UI) Checkbox(id string, r render.Rect, label string, ticked bool) bool {
	press := ui.Pressable(id, r, label, LookOf(ticked))
	ticked = ticked != press.Activated
	ui.plate(r, controlRadius, ui.lit(ui.Theme.Panel, touch{hovered: press.Hovered}), ui.Theme.Border)
	r.CutLeft(4)
	box := render.Around(r.CutLeft(32).Center(), 18, 18)
	if ticked {
		ui.List.Box(snap(box), 4, ui.Theme.Accent)
		ui.Icon(IconCheck, snap(box).Center(), ui.Theme.OnAccent)
	} else {
		ui.plate(box, 4, ui.Theme.Field, ui.Theme.Muted)
	}
	ui.caption(r, render.Left, label, render.Body, ui.Theme.Text)
	return ticked
}

// Tab is a word that is underlined while it is current. It reports whether it was chosen.
func (ui *UI) Tab(id string, r render.Rect, label string, current bool) bool {
	look, font, ink := Normal, render.Body, ui.Theme.Muted
	t, activated := ui.press(id, r)
	switch {
	case current:
		look, font, ink = Selected, render.Value, ui.Theme.Text
		ui.List.Box(render.Rect{X: r.X + padding/2, Y: r.Center().Y + 20, W: r.W - padding, H: 3}, 1.5, ui.Theme.Accent)
	case t.hovered:
		ink = ui.Theme.Text
		ui.List.Box(snap(r), controlRadius, ui.lit(ui.Theme.Panel, t))
	}
	ui.Reader.describe(id, host.RoleTab, r, label, look.value())
	ui.focusRing(id, r, controlRadius)
	ui.caption(r, render.Center, label, font, ink)
	return activated
}
