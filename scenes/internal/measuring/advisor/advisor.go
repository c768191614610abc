// Package advisor is the Measure scene's page that answers "Which technique should I use?".
package advisor

import (
	"cmp"
	"slices"

	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/experiment/advice"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
)

var ownOptions = append(slices.Clone(advice.Limits), advice.Seeds)

// Kind declares the page.
var Kind = &page.Kind{
	Choice: setting.Choice{
		Name: "advice", Label: "Advice", Help: "Which technique should I use, for this game, this network and these limits?",
	},
	Options: ownOptions,
	Open: func(options setting.Values, base scenario.Layer) (page.Page, error) {
		if base.Empty() {
			// On a perfect network there would be nothing to choose. A test opens the page.
			base, _ = scenario.LayerOf(scenario.Number(network.Latency.All(), 60), scenario.Number(scenario.Duration.All(), 30))
		}
		s, err := experiment.AnyTechnique(base)
		if err != nil {
			return nil, err
		}
		p := &Page{base: s}
		// Spelled out, a link stays the same question after a default has changed.
		for _, set := range ownOptions {
			p.options = p.options.With(set.All(), s.Values().Overlay(options).Get(set.All()))
		}
		p.restart()
		return p, nil
	},
}

// Page is a search, and the advice that it gives so far.
type Page struct {
	*advice.Search
	page.BaseControls
	page.Watcher
	base    *scenario.Scenario
	options setting.Values
	report  report
	canvas  figure.Canvas
}

func (p *Page) restart() {
	p.Search, p.report = advice.NewSearch(p.base, p.options.Int(advice.Seeds.All())), report{}
}

// judge reports afresh when there is a new candidate or a new limit. Neither needs any run to be repeated.
func (p *Page) judge() *report {
	r, limits := &p.report, advice.LimitsOf(p.options)
	if r.Advice == nil || r.Limits != limits || len(r.Candidates) != len(p.Measured) || r.final != p.Progress().Finished() {
		if *r = (report{Advice: p.Judge(limits), final: p.Progress().Finished()}); r.final {
			r.idle = p.Idle()
		}
	}
	return r
}

// State implements page.Page.
func (p *Page) State() page.State { return page.State{Options: p.options, Base: p.base} }

// Table implements page.Page.
func (p *Page) Table() [][]string { return words.AdviceTable(p.judge().Advice) }

// Reask implements page.Reasker.
func (p *Page) Reask(options setting.Values) error {
	seeds, was := advice.Seeds.All(), p.options
	if p.options = options; options.Get(seeds) != was.Get(seeds) {
		p.restart()
	}
	return nil
}

// Rebase implements page.Rebaser.
func (p *Page) Rebase(s *scenario.Scenario) error {
	plain, err := page.BaseOf(page.Unstaged(s))
	if err = cmp.Or(err, advice.Check(s)); err == nil {
		p.base = plain
		p.restart()
	}
	return err
}

// DrawSettings implements page.Page.
func (p *Page) DrawSettings(f *form.Form) {
	base := page.Edit(f, p.base, scenario.Game.All())
	f.Heading("advice/limits", "What the game can bear")
	for _, c := range advice.CriteriaOf(&base.Game().Stage) {
		limit := advice.Limits[c]
		if value, changed := f.Setting(limit.All(), p.options.Get(limit.All())); changed {
			p.options = p.options.With(limit.All(), base.Values().With(limit.All(), value).Get(limit.All()))
		}
	}
	base = p.Network(f, base, func(setting.Key) bool { return false })
	base = drawTopology(f, base)
	base = page.Edit(f, base, scenario.Duration.All())
	seeds, reseeded := f.Setting(advice.Seeds.All(), p.options.Get(advice.Seeds.All()))
	if reseeded {
		p.options = p.options.With(advice.Seeds.All(), seeds)
	}
	if reseeded || base != p.base {
		p.base = base
		p.restart()
	}
}

var topologyItems = append(
	[]kit.Item{{Key: setting.Auto, Title: "Any", Detail: "Each technique is tried in every topology that it has."}},
	slices.DeleteFunc(kit.Items(scenario.Topology.Choices), func(item kit.Item) bool { return item.Key == setting.Auto })...)

func drawTopology(f *form.Form, s *scenario.Scenario) *scenario.Scenario {
	key, now := scenario.Topology.All(), setting.Auto
	if value, given := s.Values().Given(key); given {
		now = value.Word
	}
	picked, changed := f.Pick(key.Name, key.Label, key.Help, topologyItems, now)
	if !changed {
		return s
	}
	v, standIn := s.Values().Without(key), &technique.Naive
	if picked != setting.Auto {
		if v = v.With(key, setting.Chosen(picked)); picked != string(technique.CentralServer) {
			standIn = &technique.TimeWarp
		}
	}
	edited, err := scenario.New(v.With(scenario.Technique.All(), setting.Chosen(standIn.Name)))
	if err != nil {
		f.UI.Toast.Error(err.Error() + ".")
		return s
	}
	return edited
}
