// Package tuner is the Measure scene's page that answers "What should I set for this connection?".
package tuner

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/experiment/tuning"
	"github.com/laglab/laglab/model/motion"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/recording"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/technique/shared"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
)

// shown is the knob whose chart is on screen.
var shown = func() *setting.Setting {
	s := &setting.Setting{Name: "chart", Label: "Which answer", Default: setting.Chosen(tuning.Knobs[0].Key.Name)}
	for _, k := range tuning.Knobs {
		s.Choices = append(s.Choices, setting.Choice{Name: k.Key.Name, Label: words.Knobs[k].Title, Help: words.Knobs[k].Help})
	}
	return s
}()

// Kind declares the page.
var Kind = &page.Kind{
	Choice: setting.Choice{
		Name: "tune", Label: "Tune", Help: "Which buffers, smoother and input delay should I set for this connection?",
	},
	Options: setting.Table{shown},
	Open: func(options setting.Values, base scenario.Layer) (page.Page, error) {
		if base.Empty() {
			base = typicalConnection()
		}
		build := tuning.Build
		if base.Stored() { // The page wrote it, so a duration that it leaves out is the format's.
			build = scenario.Build
		}
		s, err := build(base)
		if err != nil {
			return nil, err
		}
		p := &Page{options: options}
		if err := p.restart(s.Alone()); err != nil {
			return nil, err
		}
		return p, nil
	},
}

// typicalConnection stands in until one is given, since a perfect network would need nothing.
func typicalConnection() scenario.Layer {
	l, _ := scenario.LayerOf(scenario.Word(network.Profile.All(), "4g")) // A test opens the page.
	return l
}

// Page is a search, and what it has found so far.
type Page struct {
	*tuning.Search
	page.BaseControls
	page.Watcher
	base    *scenario.Scenario
	options setting.Values
	// about and idle say what the runs have in common, and what was given to no effect.
	about, idle string
	canvas      figure.Canvas
}

// Replaying is a page with what a user has brought: a recording, for every link, and the path of a run. It may lack either.
// The other settings are those of an earlier page, which may be nil.
func Replaying(replay *recording.Replay, run *scenario.Scenario, earlier *Page) (*Page, error) {
	s, err := tuning.Build(typicalConnection())
	if earlier != nil {
		s = earlier.base
	}
	if err == nil && run.Path() != nil {
		s, err = withPathOf(run, s)
	}
	if err == nil && replay != nil {
		s, err = withRecording(s, setting.Chosen(replay.String()))
	}
	if err == nil {
		s, err = tuning.Lengthen(s)
	}
	if err != nil {
		return nil, err
	}
	p := new(Page)
	return p, p.restart(s)
}

func withRecording(s *scenario.Scenario, pings setting.Value) (*scenario.Scenario, error) {
	return scenario.New(s.Values().With(network.Recording.All(), pings).Only(
		func(key setting.Key) bool { return !network.ReplacedByRecording(key.Setting) }))
}

func withPathOf(run, s *scenario.Scenario) (*scenario.Scenario, error) {
	s, err := s.WithPath(run.Path())
	if err != nil {
		return nil, err
	}
	unit := scenario.LengthUnit.All()
	return s.WithAll(
		scenario.Word(scenario.Technique.All(), technique.Prediction.Name), scenario.Word(unit, run.Values().Word(unit)))
}

// restart leaves the page as it was if it fails.
func (p *Page) restart(s *scenario.Scenario) error {
	search, err := tuning.NewSearch(s)
	if err != nil {
		return words.TuningError(err)
	}
	p.Search, p.base = search, s
	idle, profile := search.Idle(), s.Values().Get(network.Profile.All())
	typical := profile != network.Profile.Default
	taken := func(key setting.Key) bool {
		return search.Varies(key) || typical && network.ReplacedByRecording(key.Setting) ||
			key.Setting == network.Recording || key.Setting == scenario.PathSetting
	}
	p.about, p.idle = page.Describe(s, taken, idle), page.DescribeIdle(idle)
	// The buffers depend on this above all, so its default is said too.
	if key := shared.SendRate.Untyped().All(); !s.Values().OffDefault(key.Setting) && !s.Relevance().Of(key).Ignored() {
		p.about += fmt.Sprintf(" It assumes %g snapshots a second.", key.Default.Number)
	}
	if replays := s.Recordings().All(); len(replays) > 0 {
		length := replays[0].Length()
		p.about = fmt.Sprintf("A recording of %s (%s) · %s", words.Span(length), words.Replay(replays[0], length), p.about)
	} else if typical {
		p.about = network.Profile.Display(profile) + " · " + p.about
	}
	return nil
}

// State implements page.Page.
func (p *Page) State() page.State { return page.State{Options: p.options, Base: p.base} }

// Table implements page.Page.
func (p *Page) Table() [][]string { return words.TuningTable(p.Search) }

// Reask implements page.Reasker.
func (p *Page) Reask(options setting.Values) error {
	p.options = options
	return nil
}

// Rebase implements page.Rebaser. A technique that has neither buffers nor rollbacks gives way to prediction, and
// any way of converging to smoothing, which is what is tuned. The page keeps its recording, unless it is brought another.
func (p *Page) Rebase(s *scenario.Scenario) error {
	own := s.Technique().Name
	if !slices.Contains(tunedTechniques, own) {
		own = technique.Prediction.Name
	}
	s, err := page.BaseOf(page.Unstaged(s))
	if err == nil {
		s, err = s.WithAll(
			scenario.Word(scenario.Technique.All(), own), scenario.Word(converge.MethodSetting.All(), converge.Smooth))
	}
	if pings, held := p.base.Values().Given(network.Recording.All()); err == nil && held && len(s.Recordings().All()) == 0 {
		s, err = withRecording(s, pings)
	}
	if err == nil {
		s, err = tuning.Lengthen(s)
	}
	if err != nil {
		return err
	}
	return p.restart(s)
}

var tunedTechniques = []string{technique.Prediction.Name, technique.ServerRewind.Name, technique.Rollback.Name}

// DrawSettings implements page.Page.
func (p *Page) DrawSettings(f *form.Form) {
	base := page.Edit(f, p.base, scenario.Game.All())
	if ruler, _ := base.Ruler(); base.Path() == motion.Sample() {
		f.Note("tune/path", words.BringYourPath+" Drop it on the app.")
	} else if base.Path() != nil {
		f.Note("tune/path", words.Path(base.Path(), ruler.Unit)+".")
	}
	base = page.Edit(f, base, scenario.TickRate.All())
	if key := shared.SendRate.Untyped().All(); !base.Relevance().Of(key).Ignored() {
		base = page.Edit(f, base, key)
	}
	if base = p.Network(f, base, func(setting.Key) bool { return false }); base == p.base {
		return
	}
	if err := p.restart(base); err != nil {
		f.UI.Toast.Error(wording.Sentence(err.Error()))
	}
}
