// Package sweeps is the Measure scene's page of charts: any metric against any setting, with a line for each technique.
package sweeps

import (
	"fmt"
	"slices"
	"sync"

	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/experiment/sweep"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
)

// The limits of a chart. A table on the command line has none but that of any sweep.
const (
	maxPoints = 200
	maxCharts = 6
)

// The page's options.
var (
	Vary = &setting.Setting{
		Name: "vary", Label: "Values", Unit: setting.Text, Default: setting.Chosen(sweep.ThesisRange),
		Help: "A list, such as 20,50,120, or a range with its step, such as 0:300:25.",
	}
	Lines = &setting.Setting{
		Name: "lines", Label: "Lines", Unit: setting.Text, Default: setting.Chosen(sweep.ThesisLines),
		Help: "A setting, with a value for each line, such as technique=rollback,naive.",
	}
	Metrics = &setting.Setting{Name: "metrics", Unit: setting.Text, Default: setting.Chosen(chartSets[0].Key)}
)

// Kind declares the page.
var Kind = &page.Kind{
	Choice:  setting.Choice{Name: "sweep", Label: "Sweep", Help: "Any metric against any setting, for several techniques."},
	Options: setting.Table{Vary, Lines, Metrics, sweep.Seeds, sweep.AsInThesis},
	Open: func(options setting.Values, base scenario.Layer) (page.Page, error) {
		if _, given := options.Given(Lines.All()); !given {
			options = options.With(Lines.All(), usualLines(options, base))
			if base.Empty() {
				options = sweep.Opening().Overlay(options)
			}
		}
		p, err := Open(options, func(axes []sweep.Axis) (*scenario.Scenario, error) {
			plan, err := sweep.NewPlan(axes, 1, nil, base)
			if err != nil {
				return nil, err
			}
			return plan.Base, nil
		})
		if err != nil {
			return nil, err
		}
		return p, nil
	},
}

// usualLines are those of a link that names none: its own technique, or else the thesis's as far as they suit its game.
func usualLines(options setting.Values, base scenario.Layer) setting.Value {
	across, _ := sweep.ParseAxis(options.Word(Vary.All())) // Open says what is wrong with either.
	s, err := scenario.Build(base)
	if err != nil {
		return Lines.Default
	}
	if across.Key.Setting == scenario.Technique {
		return setting.Chosen(scenario.Game.Name + "=" + s.Game().Name)
	}
	if _, given := s.Values().Given(scenario.Technique.All()); given {
		return techniqueLines([]string{s.Technique().Name})
	}
	thesis, _ := sweep.ParseAxis(Lines.Default.Word)
	return suitingLines(thesis, s)
}

// Page is a sweep, its settings and its charts.
type Page struct {
	experiment.Work
	page.BaseControls
	page.Watcher
	results
	canvas figure.Canvas
	// chosen is the row that a finger or the keyboard is on, and hovered that under the mouse. Each may be none.
	chosen, hovered int
	// hovering is what hovered will be on the next frame, which lets every chart read out the same row.
	hovering int
	// against lists the settings on offer for the bottom, which takes a look at every one.
	against func() []kit.Item
}

// Open reads the options, and then asks for the scenario that the axes are laid over.
func Open(options setting.Values, base func([]sweep.Axis) (*scenario.Scenario, error)) (*Page, error) {
	p := new(Page)
	return p, p.ask(options, base)
}

// ask changes the question, or nothing if the new one is bad. It starts afresh unless only the charts have changed.
func (p *Page) ask(options setting.Values, base func([]sweep.Axis) (*scenario.Scenario, error)) error {
	q, err := readQuestion(options)
	if err == nil {
		q.plan.Base, err = base(q.plan.Axes)
	}
	if err == nil && p.plan.Base != nil {
		q.plan.Choose(p.plan.Axes)
	}
	if err == nil {
		err = q.plan.Check()
	}
	if err != nil {
		return err
	}
	unmeasured := func(f sweep.Figure) bool { return p.column(f) < 0 }
	if runs := q.options.Without(Metrics.All()); q.plan.Base == p.plan.Base && runs.Equal(p.options.Without(Metrics.All())) &&
		!slices.ContainsFunc(q.charts, unmeasured) {
		p.charts, p.options = q.charts, q.options
		return nil
	}
	p.results, p.chosen, p.hovered, p.hovering = results{question: q}, none, none, none
	p.Work, p.against = p.plan.Start(p.add), sync.OnceValue(p.offered)
	return nil
}

// On is the base of a question, whatever its axes.
func On(s *scenario.Scenario) func([]sweep.Axis) (*scenario.Scenario, error) {
	return func([]sweep.Axis) (*scenario.Scenario, error) { return s, nil }
}

// Reask implements page.Reasker.
func (p *Page) Reask(options setting.Values) error { return p.ask(options, On(p.plan.Base)) }

// Rebase implements page.Rebaser.
func (p *Page) Rebase(s *scenario.Scenario) error {
	plain, err := page.BaseOf(s)
	if err == nil && !p.plan.Varies(scenario.Technique.All()) {
		key, own := scenario.Technique.All(), setting.Chosen(s.Technique().Name)
		if !s.Layout().HasServer() {
			plain = plain.Choosing(key, own)
		}
		plain, err = plain.With(key, own)
	}
	if err != nil {
		return err
	}
	for _, axis := range p.plan.Axes {
		plain = plain.Choosing(axis.Key, axis.Values...)
	}
	options := p.suiting(plain).Without(sweep.AsInThesis.All())
	if err = p.ask(options, On(plain)); err != nil && p.lines().Key.Setting == scenario.Technique {
		// Its topology or its mistake does not suit the techniques on the page, so its own takes their place.
		err = p.ask(options.With(Lines.All(), techniqueLines([]string{s.Technique().Name})), On(plain))
	}
	if err != nil || !p.acrossIsRecorded() {
		return err
	}
	// Every line would be flat, so the page turns to something that a recording leaves open.
	return p.ask(p.options.With(Vary.All(), setting.Chosen("interp-delay=50:300:25")).
		With(Lines.All(), setting.Chosen("technique=prediction")).
		With(Metrics.All(), setting.Chosen("starved_pct,staleness_ms")), On(plain))
}

// State implements page.Page.
func (p *Page) State() page.State { return page.State{Options: p.options, Base: p.plan.Base} }

// Table implements page.Page.
func (p *Page) Table() [][]string {
	table := [][]string{words.SweepHeader(&p.plan)}
	for _, row := range p.rows {
		table = append(table, words.SweepRecord(&p.plan, row))
	}
	return table
}

// watch opens the first run of a row in the Lab.
func (p *Page) watch(ui *kit.UI, row int) {
	s, err := p.plan.Scenario(row)
	if err != nil {
		ui.Toast.Error(err.Error() + ".")
	} else if p.plan.Seeds > 1 {
		ui.Toast.Confirm(fmt.Sprintf("This is the first of that point’s %d runs.", p.plan.Seeds))
	}
	p.Watch(s)
}
