package lab

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// toolbar is the row of what a newcomer chooses first: the game, the technique, the method and how much is marked.
type toolbar struct {
	*runview.View
	listed listing
	// game, technique, method and detail draw their controls. A technique that corrects nothing has no method.
	game, technique, method, detail func(render.Rect)
	changed                         []changedSetting
}

// changedSetting is one that is off its default, and has no control in sight.
type changedSetting struct {
	key       setting.Key
	id, words string
}

// inToolbar are the settings whose controls it holds.
var inToolbar = setting.Table{scenario.Game, scenario.Technique, converge.MethodSetting, scenario.Detail}

func (tb *toolbar) list() {
	now, at := listingOf(tb.View)
	if now == tb.listed {
		return
	}
	list := tb.Controls.List(now.scenario.ValuesAt(at))
	tb.listed, tb.method = now, nil
	tb.game, tb.technique, tb.detail = list.Picker(scenario.Game.All()), list.Picker(scenario.Technique.All()),
		list.Picker(scenario.Detail.All())
	if acts(now.scenario, converge.MethodSetting) {
		tb.method = list.Picker(converge.MethodSetting.All())
	}
	tb.changed = changedIn(now.scenario, now.scenario.ValuesAt(at))
}

// draw reports whether the user has asked to open or close the settings.
func (tb *toolbar) draw(r render.Rect, open bool) (toggled bool) {
	const gameWidth, techniqueWidth, methodWidth, detailWidth, settingsWidth = 140, 204, 272, 240, 88
	tb.list()
	settings := r.CutRight(settingsWidth)
	r.CutRight(gap)
	detail := r.CutRight(detailWidth)
	// The words between the controls go as the room does, the least needed first.
	spare := r.W - gameWidth - techniqueWidth - methodWidth - 3*gap
	word := func(texts ...string) (text string, width render.Px) {
		for _, text := range texts {
			if width := render.Body.Width(text) + gap + 2; width <= spare {
				spare -= width
				return text, width
			}
		}
		return "", 0
	}
	when, whenWidth := word("When it guesses wrong", "When wrong")
	with, withWidth := word("with")
	show, showWidth := word("Show")
	write := func(r render.Rect, text string) {
		tb.Canvas.TextIn(r, render.Left, text, render.Body, tb.UI.Theme.Muted)
	}

	tb.game(r.CutLeft(gameWidth))
	r.CutLeft(gap)
	write(r.CutLeft(withWidth), with)
	tb.technique(r.CutLeft(techniqueWidth + min(spare, 0)))
	r.CutLeft(gap)
	write(r.CutRight(showWidth), show)
	if tb.method == nil {
		write(r, "It has no wrong guesses to correct")
	} else {
		write(r.CutLeft(whenWidth), when)
		tb.method(r.CutLeft(methodWidth))
	}
	tb.detail(detail)
	defer tb.UI.Hint(settings, "Presets, the network and every other setting.")
	return tb.UI.Button("open-settings", settings, "Settings", kit.LookOf(open))
}

// drawChanged takes a row from the top of r, if any setting is changed out of sight. It returns the one that was clicked.
func (tb *toolbar) drawChanged(r *render.Rect) (clicked *setting.Setting) {
	if len(tb.changed) == 0 {
		return nil
	}
	const lead, height, moreWidth = "Also set:", 24, 72
	row := r.CutTop(tb.UI.ControlHeight(height))
	r.CutTop(gap - 2)
	tb.Canvas.TextIn(row.CutLeft(render.Small.Width(lead)+gap), render.Left, lead, render.Small, tb.UI.Theme.Muted)
	for i, c := range tb.changed {
		words, width := c.words, kit.ButtonWidth(c.words)
		last := width > row.W || width+moreWidth > row.W && i < len(tb.changed)-1
		if last {
			words, width = fmt.Sprintf("%d more", len(tb.changed)-i), moreWidth
		}
		if tb.UI.Button(c.id, row.CutLeft(width), words, kit.Quiet) {
			clicked = c.key.Setting
		}
		if last {
			break
		}
	}
	return clicked
}

// unremarkable are the settings that every run has, or that the picture shows by itself.
var unremarkable = setting.Table{
	scenario.Seed, scenario.Duration, scenario.Players, scenario.Scene, scenario.Views, scenario.Ghost, scenario.BotsSee,
	scenario.Start, scenario.MyCode, scenario.PathSetting,
}

// changedIn lists the settings of a run that someone has changed, and that the toolbar and the links do not show.
func changedIn(s *scenario.Scenario, values setting.Values) (changed []changedSetting) {
	// A staged moment is told by its picture. What sets it up would only be noise, but for the parts of its technique.
	var staged setting.Values
	if preset := scenario.StagingOf(s); preset != nil {
		staged = preset.Scenario().Values()
	}
	for _, key := range s.Spelling().Stated() {
		// A typical connection goes by its name, and not by a dozen figures.
		if profile, named := profileOf(s, values, key); named {
			key = profile
		}
		if slices.ContainsFunc(changed, func(c changedSetting) bool { return c.key == key }) {
			continue
		}
		value := values.Get(key)
		own, given := staged.Given(key)
		part := key.Prominent && key.Unit == setting.Word && slices.Contains(s.Technique().Settings, key.Setting)
		if value == playback.Mine && key == key.All() {
			continue // The panel of code names it.
		}
		if given && own == value && !part || scenario.IsViewing(key.Setting) || inSight(s, key) ||
			slices.Contains(unremarkable, key.Setting) || scenario.IsPlaying(key.Setting) {
			continue
		}
		words := controls.Label(key)
		switch {
		case s.Relevance().Of(key).Ignored():
			if slices.Contains(converge.Settings, key.Setting) {
				continue // One method has no use for another's settings, which is no news.
			}
			words = fmt.Sprintf("%s (no effect)", words)
		case key.Unit != setting.Text:
			words = fmt.Sprintf("%s: %s", words, s.Display(values, key, value))
		}
		changed = append(changed, changedSetting{key, "changed/" + key.String(), words})
	}
	return changed
}

// profileOf is the key of the typical connection that accounts for a key's value, if one does.
func profileOf(s *scenario.Scenario, values setting.Values, key setting.Key) (profile setting.Key, named bool) {
	if !slices.Contains(network.Profile.Bundle.Members, key.Setting) {
		return key, false
	}
	profile = network.Profile.All()
	if p, own := key.Player(); own {
		profile = network.Profile.For(p)
	}
	return profile, values.Get(profile) != profile.Default && !s.Relevance().Of(key).Ignored()
}

// inSight reports whether the toolbar or a link has a key's control.
func inSight(s *scenario.Scenario, key setting.Key) bool {
	if key == network.Latency.All() || key == key.All() && slices.Contains(inToolbar, key.Setting) {
		return true
	}
	return slices.ContainsFunc(linksOf(s, 0), func(l link) bool { return l.key == key })
}
