package lab

// The main settings: the few that people reach for first.

import (
	"slices"
	"strings"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
)

func (c *lister) main() {
	s := c.sidebar.Scenario()
	c.Presets()
	c.IdleSinceOpened()
	if c.sidebar.view.alone {
		c.network()
		c.gameAndTechnique()
	} else {
		c.gameAndTechnique()
		c.network()
	}
	c.Heading("Picture")
	c.Setting(scenario.Detail.All())
	c.Setting(scenario.Camera.All())
	c.Seats()
	c.Credit()
	for _, group := range scenario.Groups {
		if controls.Optional(group) && (controls.InUse(group, s) || c.sidebar.Controls.Unfolded(group.Title)) {
			c.fold(group)
		}
	}
}

// prominent are those of some settings that belong among the main ones in this run.
func (c *lister) prominent(table setting.Table) setting.Table {
	return slices.DeleteFunc(slices.Clone(table),
		func(set *setting.Setting) bool { return !set.Prominent || !acts(c.sidebar.Scenario(), set) })
}

// acts reports whether a control for a setting could change anything in this run. That of a latency stays even under a
// recording, which it offers to remove.
func acts(s *scenario.Scenario, set *setting.Setting) bool {
	if s.Technique().Bends && slices.Contains(converge.Settings, set) {
		return false
	}
	return set == network.Latency || !s.Relevance().Of(set.All()).Ignored()
}

func (c *lister) gameAndTechnique() {
	t := c.sidebar.Scenario().Technique()
	c.Setting(scenario.Game.All())
	c.Path()
	c.Setting(scenario.Technique.All())
	c.AboutTechnique()
	c.Showcases()
	c.MistakeInUse()
	if t.Bends {
		c.Note("It makes no corrections, so there is nothing to tolerate, warp or smooth.")
	}
	for _, set := range c.prominent(slices.Concat(setting.Table{scenario.Topology}, t.Settings, converge.Settings)) {
		c.Setting(set.All())
	}
	if c.sidebar.Scenario().BotsSeeThrough() && !t.Bends {
		c.Note("Bots play alike under each method.")
	}
}

// network puts each control above the sliders that it makes come and go: below, it would move under the pointer.
func (c *lister) network() {
	s := c.sidebar.Scenario()
	if len(s.View().Shown()) < len(s.Layout().Nodes()) || s.Values().Word(scenario.Views.All()) != "" {
		c.machines()
	}
	c.Heading("Network, one way")
	c.Connections()
	if acts(s, network.PeerLatency) {
		c.Setting(network.PeerLatency.All())
	}
	overruled := s.PeerLatencyRules(c.sidebar.Playhead.NextChange())
	for _, id := range s.View().Shown() {
		if !id.IsPlayer() {
			continue
		}
		if up, down := s.Recordings().On(id.Player()); !overruled || up != nil && down != nil {
			c.Setting(network.Latency.For(int(id)))
		}
	}
	if acts(s, network.Jitter) && acts(s, network.Loss) {
		c.Abreast(network.Jitter.All(), network.Loss.All())
	}
	c.Recordings()
}

// machines lets the user choose the nodes on show.
func (c *lister) machines() {
	s := c.sidebar.Scenario()
	all := s.Layout().Nodes()
	var shown node.Set
	for _, id := range s.View().Shown() {
		shown = shown.With(id)
	}
	items := make([]kit.Item, len(all))
	for i, id := range all {
		items[i] = kit.Item{Key: strings.ToLower(id.String()), Title: id.String(), Detail: "Give it a view and a lane."}
	}
	c.Heading(scenario.Views.Label)
	c.Toggles(scenario.Views.Name, items, func(i int) bool { return shown.Has(all[i]) }, func(i int) {
		if shown.Has(all[i]) {
			c.sidebar.Editor.Set(scenario.Views.All(), scenario.ViewsValue(shown.Without(all[i])))
		} else {
			c.sidebar.Editor.Set(scenario.Views.All(), scenario.ViewsValue(shown.With(all[i])))
		}
	})
}
