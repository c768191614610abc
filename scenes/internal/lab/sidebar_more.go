package lab

// What is under "More settings".

import (
	"slices"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/technique/prediction"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// elsewhere are the settings whose controls are part of the figures, or are those of other settings.
var elsewhere = setting.Table{
	scenario.At, scenario.Theme, scenario.Scene, scenario.Game, scenario.Technique, scenario.ZoomX, scenario.ZoomY,
	scenario.Views, scenario.Pin, scenario.Large, scenario.Timeline, prediction.Following.Untyped(), scenario.MyCode,
}

// offered are the settings of a group that apply, and have a choice to make.
func (c *lister) offered(group scenario.Group) setting.Table {
	return slices.DeleteFunc(slices.Clone(group.Settings), func(set *setting.Setting) bool {
		noChoice := set.Unit == setting.Word && len(set.Choices) < 2
		return noChoice || !acts(c.sidebar.Scenario(), set) || slices.Contains(elsewhere, set)
	})
}

// more lists everything else that applies, and the scoped settings again for each player, direction or role.
func (c *lister) more() {
	for _, group := range scenario.Groups {
		if controls.Optional(group) {
			c.fold(group)
		}
	}
	c.Idle()
	if s := c.sidebar.Scenario(); len(s.Layout().Nodes()) > 3 || s.Players() > 2 {
		c.machines()
	}
	for _, group := range scenario.Groups {
		shown := slices.DeleteFunc(c.offered(group), func(set *setting.Setting) bool {
			return set.Prominent && set.Scope == setting.Global
		})
		if len(shown) == 0 || controls.Optional(group) {
			continue
		}
		if slices.Contains(group.Settings, scenario.Technique) {
			group.Title = c.sidebar.Scenario().Technique().Label
		}
		c.Heading(group.Title)
		ofNetwork := slices.Contains(group.Settings, network.Latency)
		if ofNetwork {
			c.TimingChoice()
		}
		c.group(shown)
		if ofNetwork {
			c.Changes()
		}
	}
}

// fold lists a group that adds something to a run.
func (c *lister) fold(group scenario.Group) {
	c.Folded(group.Title, controls.InUse(group, c.sidebar.Scenario()), func() {
		if group.Title == scenario.EngineTitle {
			c.engineButtons()
		}
		c.group(c.offered(group))
	})
}

// group lists some settings, under the choices of whom they are for.
func (c *lister) group(shown setting.Table) {
	s, view := c.sidebar.Scenario(), &c.sidebar.view
	view.player = min(view.player, int(s.Players()))
	has := func(scope setting.Scope) bool {
		return slices.ContainsFunc(shown, func(set *setting.Setting) bool { return set.Scope == scope })
	}
	if has(setting.PerRole) {
		c.scope("for-role", "For", &view.role, "All", "Own", "Others", "Ball")
	}
	if has(setting.PerLink) {
		players := []string{"All", "A", "B", "C", "D", "E", "F", "G", "H"}[:s.Players()+1]
		c.scope("for-player", "For the link of", &view.player, players...)
		c.scope("for-direction", "Direction", &view.direction, "Both ways", "Up", "Down")
	}
	for _, set := range shown {
		c.scoped(set, view)
	}
}

func (c *lister) scoped(set *setting.Setting, view *sidebarView) {
	switch set.Scope {
	case setting.Global:
		c.Setting(set.All())
	case setting.PerRole:
		c.Setting(set.As(setting.Role(view.role)))
	case setting.PerLink:
		c.Setting(set.For(view.player - 1).Going(setting.Direction(view.direction)))
	case setting.PerPlayer:
		for p := range int(c.sidebar.Scenario().Players()) {
			c.Setting(set.For(p))
		}
	}
}

// scope adds a row that chooses what the controls below it are for.
func (c *lister) scope(id, name string, chosen *int, titles ...string) {
	items := make([]kit.Item, len(titles))
	for i, title := range titles {
		items[i] = kit.Item{Title: title}
	}
	c.Add(func(column *render.Rect) {
		*chosen = c.Choose(id, name, column, items, *chosen)
		column.CutTop(6)
	})
}

func (c *lister) engineButtons() {
	l := c.sidebar
	c.Add(func(column *render.Rect) {
		label, row := "Pin this run", column.CutTop(l.UI.ControlHeight(rowHeight))
		if l.Scenario().Baseline() != nil {
			label = "Pin this run instead"
		}
		if l.UI.Button("pin", row, label, kit.Normal) {
			pinThis(l.View)
		}
		l.UI.Hint(row, "Keep this run, change something, and see both, with the difference in each metric.")
		column.CutTop(6)
		drawShoveButtons(l.View, column, "")
	})
}

// drawShoveButtons offers a correction on demand or, under a technique that has none, one that has.
func drawShoveButtons(l *runview.View, column *render.Rect, prefix string) {
	c := &l.Canvas
	if l.UI.Hidden.Has(kit.Handles) {
		return
	}
	if !l.Scenario().Technique().Shoves {
		const why = "To be shoved, avatars must be moved by a server that corrects its players’ guesses."
		note := column.CutTop(render.Small.Height(why, column.W) + 4)
		c.Paragraph(note, why, render.Small, c.Theme.Muted)
		l.UI.Reader.Say(prefix+"shove/why", host.RoleParagraph, note, why)
		row := column.CutTop(l.UI.ControlHeight(rowHeight))
		if l.UI.Button(prefix+"shove/predict", row, "Use prediction", kit.Normal) {
			l.Editor.Set(scenario.Technique.All(), setting.Chosen(technique.Prediction.Name))
		}
		return
	}
	row := column.CutTop(l.UI.ControlHeight(rowHeight))
	for p, id := range [...]string{"shove/a", "shove/b"} {
		button := row.Column(p, 2, 6)
		if l.UI.Button(prefix+id, button, "Shove "+world.Player(p).String(), kit.Normal) {
			l.Editor.Shove(world.Player(p))
		}
		l.UI.Hint(button, "The server pushes this avatar now, which its player cannot foresee. Press twice to interrupt a smooth.")
	}
	column.CutTop(2)
}
