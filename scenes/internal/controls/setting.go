package controls

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Setting adds the control that suits a key.
func (c *Lister) Setting(key setting.Key) {
	switch p, recorded := c.recordedPlayer(key); {
	case c.Omit != nil && c.Omit(key), key.Setting == scenario.MyCode: // Code has a panel of its own.
	case recorded:
		c.addRow(c.recorded(p, "recording/remove/"))
	case key.Setting == scenario.PathSetting:
		c.Path()
	case key.Setting == network.Recording:
		c.Recordings()
		c.button("recording/pick", "Replay my connection",
			"Pick a ping log or a table of round trips. You can also drop one on the app.", c.controls.askForFile)
	case key.Setting == network.Profile:
		c.connections(key, false)
	case key.Setting == converge.CurveSetting && !c.Bare:
		c.choice(key)
		c.formula(key.Role())
	case key.Unit == setting.Word:
		c.choice(key)
	case key.Unit == setting.Text, key.Setting == scenario.Seed:
		c.text(key)
	default:
		c.addRow(c.slider(key, nil))
	}
}

// value is what a key is set to, unless the players, directions or roles that it covers differ.
func (c *Lister) value(key setting.Key) (value setting.Value, same bool) {
	narrowest := slices.DeleteFunc(key.Keys(int(c.controls.Scenario().Players())), func(k setting.Key) bool {
		_, named := k.Player()
		return !key.Covers(k) || k.Scope == setting.PerLink && (!named || k.Direction() == 0) ||
			k.Scope == setting.PerRole && k.Role() == 0
	})
	value = c.values.Get(narrowest[0])
	return value, !slices.ContainsFunc(narrowest, func(k setting.Key) bool { return c.values.Get(k) != value })
}

// controlID is a key's name, unless the transport has a control of that name: Tab could not get past two with one ID.
func controlID(key setting.Key) string {
	if key.Setting == scenario.Speed || key.Setting == scenario.LoopSetting {
		return "exact-" + key.String()
	}
	return key.String()
}

// Label is what a control calls a key, such as "A latency".
func Label(key setting.Key) string {
	label := key.Label
	switch key.Direction() {
	case setting.Up:
		label += ", up"
	case setting.Down:
		label += ", down"
	}
	if p, named := key.Player(); named {
		separator := ": "
		if key.Scope == setting.PerLink {
			separator = " "
		}
		return world.Player(p).String() + separator + strings.ToLower(label)
	}
	return label
}

// choices are the items that a key of words offers in this run, and the one that is chosen, or -1.
func (c *Lister) choices(key setting.Key) (items []kit.Item, selected int) {
	s := c.controls.Scenario()
	value, same := c.value(key)
	items = kit.Items(s.Choices(key.Setting))
	if c.controls.Editor.KeptCode != nil {
		items = kit.Items(key.AllChoices())
	}
	switch {
	case key.Setting == scenario.Technique:
		items = techniqueItems(s.Game())
	case key.Setting == scenario.Detail:
		value.Word = s.View().Detail()
	case key.Setting == scenario.Topology && !s.Compares(): // For one run, auto is one of the others.
		value.Word = string(s.Layout().Topology())
		items = slices.DeleteFunc(items, func(item kit.Item) bool { return item.Key == setting.Auto })
	case key.Setting == technique.MistakeSetting:
		items = slices.DeleteFunc(items, func(item kit.Item) bool {
			k := technique.MistakeNamed(item.Key)
			return k != nil && !s.CanMake(k)
		})
	}
	if !same {
		return items, -1
	}
	return items, kit.IndexOf(items, value.Word)
}

// Picker is the control of a key of words, without its title: a row of buttons if there are few and they are short, and
// otherwise a list that drops down.
func (c *Lister) Picker(key setting.Key) func(render.Rect) {
	const roomForTitles = 30 // letters
	ct, id, name := c.controls, key.String(), Label(key)
	items, selected := c.choices(key)
	inRow := (len(items) <= 3 || key.Setting == converge.MethodSetting) && key.Setting != technique.MistakeSetting &&
		!slices.ContainsFunc(items, func(item kit.Item) bool { return len(item.Title)*min(len(items), 3) > roomForTitles })
	return func(r render.Rect) {
		var choice int
		if inRow {
			choice = c.Choose(id, name, &r, items, selected)
		} else {
			choice, _ = ct.UI.Dropdown(id, r, name, items, selected)
		}
		if choice != selected {
			ct.Editor.Set(key, setting.Chosen(items[choice].Key))
		}
	}
}

func (c *Lister) choice(key setting.Key) {
	name, picker := Label(key), c.Picker(key)
	c.Add(func(column *render.Rect) {
		c.title(column, name, key.Help)
		picker(c.row(column))
		column.CutTop(2)
	})
}

func (c *Lister) text(key setting.Key) {
	ct, id, name, value := c.controls, controlID(key), Label(key), key.Format(c.values.Get(key))
	c.Add(func(column *render.Rect) {
		column.CutTop(4)
		if text, committed := ct.UI.TextField(id, c.row(column), name, value, key.Help); committed {
			ct.setTyped(key, text)
		}
	})
}

func (ct *Controls) setTyped(key setting.Key, text string) {
	value, err := key.Parse(text)
	if err == nil {
		_, err = ct.Scenario().Values().Resolve(key.Setting, value)
	}
	if err != nil {
		ct.UI.Toast.Error(fmt.Sprintf("%s: %v.", Label(key), err))
		return
	}
	ct.UI.Toast.Dismiss()
	ct.Editor.Set(key, value)
}

// MistakeInUse adds the switch, and a way to the fix, if the run has a mistake. A bug that is on must not be out of sight.
func (c *Lister) MistakeInUse() {
	ct := c.controls
	if ct.Scenario().Technique().Mistake == nil {
		return
	}
	c.choice(technique.MistakeSetting.All())
	c.button("beside-fix", "See it beside the fix", "", func() {
		var err error
		ct.forCompare, err = ct.Scenario().BesideFix()
		if err != nil {
			ct.UI.Toast.Error(err.Error())
		}
	})
}

// ForCompare returns the comparison that the user has just asked to see, or nil.
func (ct *Controls) ForCompare() *scenario.Scenario {
	asked := ct.forCompare
	ct.forCompare = nil
	return asked
}
