package lab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render/words"
)

// found lists the settings and the presets that have every word of a query in their name, their choices or their help.
func (c *lister) found(query string) {
	wanted := strings.Fields(strings.ToLower(query))
	matches := func(texts ...string) bool {
		text := strings.ToLower(strings.Join(texts, " "))
		return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
	}
	// What is called so comes before what only speaks of it, and what has no effect comes last.
	var named, mentioned, idle setting.Table
	for _, set := range scenario.Settings {
		called := matches(set.Name, set.Label) ||
			slices.ContainsFunc(set.Choices, func(choice setting.Choice) bool { return matches(choice.Name, choice.Label) })
		switch {
		case slices.Contains(elsewhere, set) || set.Unit == setting.Word && len(set.Choices) < 2:
		case called && c.sidebar.Scenario().Relevance().Of(set.All()).Ignored():
			idle = append(idle, set)
		case called:
			named = append(named, set)
		case matches(set.Name, set.Label, set.Help) && acts(c.sidebar.Scenario(), set):
			mentioned = append(mentioned, set)
		}
	}
	for _, set := range slices.Concat(named, mentioned, idle) {
		c.foundSetting(set)
	}
	c.PresetsThat(func(p *scenario.Preset) bool { return matches(p.Name, p.Label, p.Help) })
	if len(c.Controls) == 0 {
		c.Note("No setting or preset has those words.")
	}
}

// foundSetting adds a setting's controls: for everyone, and wherever the run singles someone out. One that has no effect
// says why.
func (c *lister) foundSetting(set *setting.Setting) {
	s := c.sidebar.Scenario()
	if relevance := s.Relevance(); relevance.Of(set.All()).Ignored() {
		c.Note(fmt.Sprintf("%s: %s.", set.Label, words.WhyIdle(relevance.Explain(set.All()))))
		return
	}
	if set.Scope == setting.PerPlayer {
		c.scoped(set, &sidebarView{})
		return
	}
	c.Setting(set.All())
	for key := range s.Values().All() {
		// The one control of recordings lists those of every link.
		if key.Setting == set && key != set.All() && set != network.Recording {
			c.Setting(key)
		}
	}
}
