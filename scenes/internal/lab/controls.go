package lab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// control draws one row at the top of a column, and acts on what the user does to it.
type control func(column *render.Rect)

// lister turns settings into controls.
type lister struct {
	lab      *Lab
	values   setting.Values
	controls []control
}

const (
	rowHeight, labelHeight render.Px = 32, 24
	sliderHeight           render.Px = 44
)

func (c *lister) add(draw control) { c.controls = append(c.controls, draw) }

func (c *lister) heading(text string) {
	ui, first := c.lab.ui, len(c.controls) == 0
	c.add(func(column *render.Rect) {
		if rule := column.CutTop(gap); !first {
			ui.List.Line(render.Pt(rule.X, rule.Bottom()), render.Pt(rule.Right(), rule.Bottom()), render.Solid(1), ui.Theme.Border)
		}
		ui.List.TextIn(column.CutTop(labelHeight+2), render.Left, text, render.Label, ui.Theme.Muted)
	})
}

func (c *lister) note(text string) {
	ui := c.lab.ui
	c.add(func(column *render.Rect) {
		column.CutTop(3)
		ui.List.Paragraph(column.CutTop(render.Small.Height(text, column.W)), text, render.Small, ui.Theme.Muted)
		column.CutTop(6)
	})
}

func (c *lister) setting(key setting.Key) {
	switch {
	case key.Unit == setting.Word:
		c.choice(key)
	case key.Unit == setting.Text, key.Setting == scenario.Seed:
		c.text(key)
	default:
		c.slider(key)
	}
}

// value is what a key is set to, unless the players, directions or roles that it covers differ.
func (c *lister) value(key setting.Key) (value setting.Value, same bool) {
	narrowest := slices.DeleteFunc(key.Keys(int(c.lab.scenario.Players())), func(k setting.Key) bool {
		_, named := k.Player()
		return !key.Covers(k) || k.Scope == setting.PerLink && (!named || k.Direction() == 0) ||
			k.Scope == setting.PerRole && k.Role() == 0
	})
	value = c.values.Get(narrowest[0])
	return value, !slices.ContainsFunc(narrowest, func(k setting.Key) bool { return c.values.Get(k) != value })
}

func label(key setting.Key) string {
	if p, named := key.Player(); named {
		separator := ": "
		if key.Scope == setting.PerLink {
			separator = " "
		}
		return world.Player(p).String() + separator + strings.ToLower(key.Label)
	}
	return key.Label
}

func choiceItems(set *setting.Setting) []kit.Item {
	items := make([]kit.Item, len(set.Choices))
	for i, choice := range set.Choices {
		items[i] = kit.Item{Key: choice.Name, Title: choice.Label, Detail: choice.Help}
		if set == scenario.Technique {
			items[i].Group = techniqueGroup(technique.All[i])
		}
	}
	return items
}

func techniqueGroup(t *technique.Technique) string {
	if t.Guesses {
		return "Guess, and correct (optimistic)"
	}
	return "Wait for the truth (pessimistic)"
}

// choice is a row of buttons if there are few and they are short, and otherwise a list that drops down.
func (c *lister) choice(key setting.Key) {
	l, id, name, items := c.lab, key.String(), label(key), choiceItems(key.Setting)
	selected := -1
	if value, same := c.value(key); same {
		selected = slices.IndexFunc(items, func(item kit.Item) bool { return item.Key == value.Word })
	}
	const roomForTitles = 30 // letters
	inRow := len(items) <= 3 && key.Setting != scenario.Game &&
		!slices.ContainsFunc(items, func(item kit.Item) bool { return len(item.Title)*len(items) > roomForTitles })
	c.add(func(column *render.Rect) {
		title := column.CutTop(labelHeight + 2)
		title.CutTop(2)
		l.ui.List.TextIn(title, render.Left, name, render.Label, l.ui.Theme.Muted)
		l.ui.Hint(title, key.Help)
		var choice int
		if row := column.CutTop(rowHeight); inRow {
			choice, _ = l.ui.Segmented(id, row, items, selected)
		} else {
			choice, _ = l.ui.Dropdown(id, row, name, items, selected)
		}
		if choice != selected {
			l.Set(key, setting.Chosen(items[choice].Key))
		}
		column.CutTop(2)
	})
}

func (c *lister) text(key setting.Key) {
	l, id, name, value := c.lab, key.String(), label(key), key.Format(c.values.Get(key))
	c.add(func(column *render.Rect) {
		column.CutTop(4)
		if text, committed := l.ui.TextField(id, column.CutTop(rowHeight), name, value, key.Help); committed {
			l.setTyped(key, text)
		}
	})
}

func (c *lister) slider(key setting.Key) {
	l, id, scale := c.lab, key.String(), scale{key.Setting}
	value, same := c.value(key)
	slider := kit.Slider{
		Label: label(key), Value: key.Display(value), Plain: key.Format(value), Help: key.Help, Position: scale.Position(value),
	}
	switch {
	case !same:
		slider.Value, slider.Plain = "mixed", ""
		if _, named := key.Player(); named && key.Setting == network.Latency {
			slider.Value = fmt.Sprintf("%g up, %g down",
				c.values.Number(key.Going(setting.Up)), c.values.Number(key.Going(setting.Down)))
		}
	case key.Setting == network.Latency && key.Direction() == 0:
		slider.Value += " (ping " + key.Format(setting.Number(2*value.Number)) + ")"
	}
	c.add(func(column *render.Rect) {
		shown, from := slider, value
		if p, named := key.Player(); named {
			shown.Color = l.ui.Theme.Players[p]
		}
		if lag, known := l.lag(); known && same && value.Word == setting.Auto {
			shown.Value, from = l.canvas.Number("auto: %.0f ms", lag, 1), setting.Number(lag)
		}
		switch change := l.ui.Slider(id, column.CutTop(sliderHeight), shown); change.Action {
		case kit.Moved:
			if moved := scale.Value(change.Position); moved != value || !same {
				l.Set(key, moved)
			}
		case kit.Nudged:
			l.Set(key, scale.Nudge(from, change.Steps))
		case kit.Typed:
			l.setTyped(key, change.Text)
		case kit.Untouched:
		}
	})
}

// lag is the delay that the technique has chosen for A, in milliseconds.
func (l *Lab) lag() (ms float64, known bool) {
	if take := l.reel.Shown(); take != nil {
		if i, ok := take.Meter.Trace.FrameAt(0, l.playhead); ok {
			ms = world.Milliseconds(take.Meter.Trace.Frames.At(i).Lag)
		}
	}
	return ms, ms > 0
}

func (l *Lab) setTyped(key setting.Key, text string) {
	value, err := key.Parse(text)
	if err != nil {
		l.ui.ShowError(fmt.Sprintf("%s: %v.", label(key), err))
		return
	}
	l.ui.Dismiss()
	l.Set(key, value)
}
