package lab

import (
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// sidebar holds the controls. They come from the settings table, and are listed again only when what they show changes.
type sidebar struct {
	view     sidebarView
	listed   sidebarView
	controls []control
}

// sidebarView is all that the list of controls depends on.
type sidebarView struct {
	scenario *scenario.Scenario
	// changes counts the timed changes that are in force.
	changes int
	more    bool
	// The choices that say which player, direction and role the scoped settings under "More settings" are for.
	player, direction, role int
}

const sidebarPadding render.Px = 14

func (l *Lab) drawSidebar(r render.Rect) {
	l.ui.Panel(r)
	r = r.Inset(0, 4)
	foot := r.CutBottom(kit.RowHeight+2*gap).Inset(sidebarPadding, gap)
	id := "settings"
	if l.sidebar.view.more {
		id = "settings-more"
	}
	column := l.ui.BeginScroll(id, r).Inset(sidebarPadding, 0)
	l.drawControls(&column)
	l.ui.EndScroll(column)
	l.drawMoreButton(foot)
}

// drawControlsInline is the sidebar as part of a column that scrolls.
func (l *Lab) drawControlsInline(column *render.Rect) {
	l.drawMoreButton(column.CutTop(kit.RowHeight))
	l.drawControls(column)
}

func (l *Lab) drawMoreButton(r render.Rect) {
	l.sidebar.view.more = l.ui.Disclosure("more", r, "More settings", l.sidebar.view.more)
}

func (l *Lab) drawControls(column *render.Rect) {
	b, at := &l.sidebar, l.playhead
	if l.scenario.Live() {
		at = l.nextChange()
	}
	b.view.scenario, b.view.changes = l.scenario, 0
	for _, change := range l.scenario.Changes() {
		if change.At <= at {
			b.view.changes++
		}
	}
	if b.view != b.listed {
		list := lister{lab: l, values: l.scenario.ValuesAt(at), controls: b.controls[:0]}
		if b.view.more {
			list.rest()
		} else {
			list.prominent()
		}
		b.controls, b.listed = list.controls, b.view
	}
	for _, draw := range b.controls {
		draw(column)
	}
}

// prominent lists the few controls that matter most.
func (c *lister) prominent() {
	s := c.lab.scenario
	c.presets()
	c.setting(scenario.Game.All())
	c.setting(scenario.Technique.All())
	c.note(s.Technique().Help)
	for _, set := range slices.Concat(s.Technique().Settings, converge.Settings) {
		if set.Prominent && s.Applies(set) {
			c.setting(set.All())
		}
	}
	c.heading("Network, one way")
	for _, set := range network.Settings {
		if set == network.Latency {
			c.setting(set.For(int(world.A)))
			c.setting(set.For(int(world.B)))
		} else if set.Prominent {
			c.setting(set.All())
		}
	}
	c.seats()
}

// elsewhere are the settings whose controls are part of the figures.
var elsewhere = setting.Table{scenario.At, scenario.Theme, scenario.Game, scenario.Technique}

// rest lists everything else that applies, and the scoped settings again for each player, direction or role.
func (c *lister) rest() {
	s, view := c.lab.scenario, &c.lab.sidebar.view
	view.player = min(view.player, int(s.Players()))
	for _, group := range scenario.Groups {
		shown := slices.DeleteFunc(slices.Clone(group.Settings), func(set *setting.Setting) bool {
			return !s.Applies(set) || slices.Contains(elsewhere, set) || set.Prominent && set.Scope == setting.Global ||
				set.Unit == setting.Word && len(set.Choices) < 2
		})
		if len(shown) == 0 {
			continue
		}
		c.heading(group.Title)
		has := func(scope setting.Scope) bool {
			return slices.ContainsFunc(shown, func(set *setting.Setting) bool { return set.Scope == scope })
		}
		if has(setting.PerRole) {
			c.scope("for-role", &view.role, "All", "Own", "Others", "Ball")
		}
		if has(setting.PerLink) {
			c.scope("for-player", &view.player, []string{"All", "A", "B", "C", "D", "E", "F", "G", "H"}[:s.Players()+1]...)
			c.scope("for-direction", &view.direction, "Both ways", "Up", "Down")
		}
		for _, set := range shown {
			c.scoped(set, view)
		}
	}
}

func (c *lister) scoped(set *setting.Setting, view *sidebarView) {
	switch set.Scope {
	case setting.Global:
		c.setting(set.All())
	case setting.PerRole:
		c.setting(set.As(setting.Role(view.role)))
	case setting.PerLink:
		c.setting(set.For(view.player - 1).Going(setting.Direction(view.direction)))
	case setting.PerPlayer:
		for p := range int(c.lab.scenario.Players()) {
			c.setting(set.For(p))
		}
	}
}

// scope adds a row that chooses what the controls below it are for.
func (c *lister) scope(id string, chosen *int, titles ...string) {
	items := make([]kit.Item, len(titles))
	for i, title := range titles {
		items[i] = kit.Item{Title: title}
	}
	c.add(func(column *render.Rect) {
		*chosen, _ = c.lab.ui.Segmented(id, column.CutTop(rowHeight), items, *chosen)
		column.CutTop(6)
	})
}

func (c *lister) presets() {
	l, items := c.lab, choiceItems(scenario.PresetSetting)
	c.add(func(column *render.Rect) {
		column.CutTop(gap)
		if i, picked := l.ui.Dropdown("preset", column.CutTop(rowHeight), "Try a preset", items, -1); picked {
			theme := l.scenario.Values().Get(scenario.Theme.All())
			l.Open(scenario.Presets[i].Scenario())
			l.Set(scenario.Theme.All(), theme)
		}
		column.CutTop(2)
	})
}

var seatItems = []kit.Item{
	{Key: "bots", Title: "Bots", Detail: "A bot sees only its own screen, before convergence, and is as slow as a person."},
	{Key: "a", Title: "Me: A", Detail: "You play A. While you play, a change of settings takes effect from then on."},
	{Key: "b", Title: "Me: B", Detail: "You play B. While you play, a change of settings takes effect from then on."},
	{Key: "both", Title: "Both", Detail: "Two people play on one keyboard."},
}

// seats adds the choice of who plays. Its items count in binary: A is the low bit.
func (c *lister) seats() {
	l, selected := c.lab, 0
	for p := range world.Player(len(keyLayouts)) {
		switch l.scenario.Control(p) {
		case scenario.Person:
			selected |= 1 << p
		case scenario.Taped:
			selected = -1
		}
	}
	c.heading("Who plays")
	c.add(func(column *render.Rect) {
		if i, changed := l.ui.Segmented("who", column.CutTop(rowHeight), seatItems, selected); changed {
			l.seat([...]bool{i&1 != 0, i&2 != 0})
		}
	})
}
