package controls

import (
	"slices"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Control draws one row at the top of a column, and acts on what the user does to it.
type Control func(column *render.Rect)

// Lister turns settings into controls. They show the values as they were when listed, so list them again on a change.
type Lister struct {
	// Bare leaves out the ways to other pages.
	Bare     bool
	Controls []Control
	// Omit, if not nil, says which keys have their control elsewhere on the screen.
	Omit func(setting.Key) bool

	controls *Controls
	values   setting.Values
}

// List starts a list of controls that show the given values.
func (ct *Controls) List(values setting.Values) Lister { return Lister{controls: ct, values: values} }

const rowHeight, smallButton, titleHeight render.Px = 32, 28, 24

// Add adds a control of the scene's own.
func (c *Lister) Add(draw Control) { c.Controls = append(c.Controls, draw) }

// Heading starts a group.
func (c *Lister) Heading(text string) {
	ui, first := c.controls.UI, len(c.Controls) == 0
	c.Add(func(column *render.Rect) {
		if rule := column.CutTop(6); !first {
			ui.List.Line(render.Pt(rule.X, rule.Bottom()), render.Pt(rule.Right(), rule.Bottom()), render.Solid(1), ui.Theme.Border)
		}
		ui.List.TextIn(column.CutTop(titleHeight), render.Left, text, render.Label, ui.Theme.Text)
	})
}

// Note adds a small paragraph.
func (c *Lister) Note(text string) {
	ct := c.controls
	c.Add(func(column *render.Rect) { ct.drawNote(column, text) })
}

func (ct *Controls) drawNote(column *render.Rect, text string) {
	column.CutTop(3)
	column.CutTop(ct.UI.List.Paragraph(*column, text, render.Small, ct.UI.Theme.Muted) + 5)
}

// row takes the room for a button from a column.
func (c *Lister) row(column *render.Rect) render.Rect {
	return column.CutTop(c.controls.UI.ControlHeight(rowHeight))
}

// title names the control that follows.
func (c *Lister) title(column *render.Rect, name, help string) {
	ui, title := c.controls.UI, column.CutTop(titleHeight)
	title.CutTop(2)
	ui.List.TextIn(title, render.Left, name, render.Label, ui.Theme.Muted)
	ui.Hint(title, help)
}

// Choose draws a row of buttons or, if they would be cramped, a list that drops down.
func (c *Lister) Choose(id, name string, column *render.Rect, items []kit.Item, selected int) (choice int) {
	choice, _ = c.controls.UI.Tabs(id, c.row(column), name, items, selected)
	return choice
}

// button adds a small one, with a hint if there is any help.
func (c *Lister) button(id, label, help string, do func()) {
	ui := c.controls.UI
	c.Add(func(column *render.Rect) {
		r := column.CutTop(ui.ControlHeight(smallButton)+4).Inset(0, 2)
		if ui.Button(id, r, label, kit.Normal) {
			do()
		}
		ui.Hint(r, help)
	})
}

// Abreast adds the controls of some keys side by side, in the height of one.
func (c *Lister) Abreast(keys ...setting.Key) {
	const apart = 20
	inner := c.controls.List(c.values)
	for _, key := range keys {
		inner.Setting(key)
	}
	c.Add(func(column *render.Rect) {
		var height render.Px
		for i, draw := range inner.Controls {
			part := column.Column(i, len(inner.Controls), apart)
			draw(&part)
			height = max(height, part.Y-column.Y)
		}
		column.CutTop(height)
	})
}

// Folded adds a row that shows and hides the controls that list adds. It opens by itself when they come into use.
func (c *Lister) Folded(title string, inUse bool, list func()) {
	ct, first, id := c.controls, len(c.Controls), "fold/"+title
	list()
	inside := slices.Clone(c.Controls[first:])
	c.Controls = c.Controls[:first]
	if len(inside) == 0 {
		return
	}
	if ct.folds == nil {
		ct.folds = map[string]*fold{}
	}
	if ct.folds[title] == nil {
		ct.folds[title] = &fold{}
	}
	f := ct.folds[title]
	f.open, f.inUse = f.open || inUse && !f.inUse, inUse
	c.Add(func(column *render.Rect) {
		column.CutTop(6)
		row, wasOpen := c.row(column), f.open
		f.open = ct.UI.Disclosure(id, row, title, f.open)
		if !f.open {
			return
		}
		column.CutTop(4)
		for _, draw := range inside {
			draw(column)
		}
		// A fold is often the last thing in sight, and would seem to hold nothing.
		if !wasOpen {
			ct.UI.Scroll.IntoView(render.Rect{Y: row.Y - gap, H: column.Y - row.Y + gap})
		}
	})
}

type fold struct{ open, inUse bool }

// Unfolded reports whether the fold with a title is open.
func (ct *Controls) Unfolded(title string) bool {
	return ct.folds[title] != nil && ct.folds[title].open
}

// Toggles adds buttons that are each on or off, in as many lines as they need.
func (c *Lister) Toggles(id string, items []kit.Item, on func(i int) bool, toggle func(i int)) {
	ct := c.controls
	c.Add(func(column *render.Rect) {
		var line render.Rect
		for i, item := range items {
			width := min(ct.UI.ControlHeight(kit.ButtonWidth(item.Title)), column.W)
			if width > line.W {
				line = column.CutTop(ct.UI.ControlHeight(smallButton))
				column.CutTop(4)
			}
			button := line.CutLeft(width)
			line.CutLeft(4)
			if ct.UI.Button(id+"/"+item.Key, button, item.Title, kit.LookOf(on(i))) {
				toggle(i)
			}
			ct.UI.Hint(button, item.Detail)
		}
	})
}
