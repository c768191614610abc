// Package measuring is the Measure scene: a frame around pages that each ask a question of many runs.
package measuring

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"github.com/laglab/laglab/model/recording"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/measuring/advisor"
	"github.com/laglab/laglab/scenes/internal/measuring/fair"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
	"github.com/laglab/laglab/scenes/internal/measuring/sweeps"
	"github.com/laglab/laglab/scenes/internal/measuring/tuner"
)

// Tab names the scene in the header and in links.
var Tab = setting.Choice{Name: page.Scene, Label: "Measure", Help: "Many runs at once: sweeps, fairness, advice and tuning."}

// workBudget is how much of a frame may go to simulating. Nothing plays here, so it is more than a frame at 60 Hz.
const workBudget = 25 * time.Millisecond

// Measure is the scene. Only the page on screen works; the others keep what they have.
type Measure struct {
	ui      *kit.UI
	pages   []page.Page
	current int
	// stopped says that the user has halted the work, which a change of the page's state resumes.
	stopped bool
	// settings and details say that those are open.
	settings, details bool
	// turned says that the page is to start again at its top.
	turned bool

	// state is what link and hash were made from.
	state      page.State
	link, hash string
}

// New returns the scene, which draws through ui. It has no page until Open or Turn is called.
func New(ui *kit.UI) *Measure { return &Measure{ui: ui, pages: make([]page.Page, len(Kinds))} }

// Open shows a place, instead of whatever its page had shown. Runs that both need are not made again.
func (m *Measure) Open(place Place) {
	index := slices.Index(Kinds, place.Kind)
	if !place.takenOverBy(m.pages[index]) {
		m.pages[index] = place.Page
	}
	m.Turn(index)
}

// Turn shows one of the Kinds, as it was left or else as it opens by default.
func (m *Measure) Turn(index int) {
	if m.pages[index] == nil {
		opened, err := Kinds[index].Read(nil)
		if err != nil {
			panic(err) // A test opens every page, so this is a bug.
		}
		m.pages[index] = opened
	}
	m.current, m.link = index, ""
	m.turned = true
	m.notice()
}

// Tune turns to the Tune page, and gives it a recording for every link and the path of a run, where there are
// those. If that is refused, nothing changes.
func (m *Measure) Tune(replay *recording.Replay, run *scenario.Scenario) error {
	index := slices.Index(Kinds, tuner.Kind)
	held, _ := m.pages[index].(*tuner.Page)
	tuned, err := tuner.Replaying(replay, run, held)
	if err == nil {
		m.pages[index] = tuned
		m.Turn(index)
	}
	return err
}

// Page is the one on screen.
func (m *Measure) Page() page.Page { return m.pages[m.current] }

// Kind is that of the page on screen.
func (m *Measure) Kind() *page.Kind { return Kinds[m.current] }

// notice keeps up with a change of the page's state.
func (m *Measure) notice() {
	if state := m.Page().State(); m.link == "" || state.Base != m.state.Base || !state.Options.Equal(m.state.Options) {
		m.state, m.link, m.hash, m.stopped = state, m.Kind().Link(state), "", false
	}
}

// Update works for a part of the frame.
func (m *Measure) Update() {
	if !m.stopped && !m.Page().Progress().Ended() {
		m.Page().Advance(m.ui.Budget(workBudget))
	}
}

// ForLab returns the run that the user has just asked to see in the Lab, or nil.
func (m *Measure) ForLab() *scenario.Scenario { return m.Page().TakeWatched() }

// Scenario is nil, as no one run is on show.
func (*Measure) Scenario() *scenario.Scenario { return nil }

// Playing is false, as nothing here moves with time.
func (*Measure) Playing() bool { return false }

// Link opens the page as it is.
func (m *Measure) Link() string { return m.link }

// Hash identifies the results, once they are all there.
func (m *Measure) Hash() string {
	if m.hash == "" && m.Page().Progress().Finished() {
		sum := fnv.New64a()
		fmt.Fprint(sum, m.Page().Table())
		m.hash = fmt.Sprintf("%016x", sum.Sum64())
	}
	return m.hash
}

// Settle does all the work that is left.
func (m *Measure) Settle() {
	work := m.Page()
	m.ui.Await(func(goOn func() bool) (share float64, done bool) {
		if !work.Progress().Ended() {
			work.Advance(goOn)
		}
		return work.Progress().Share(), work.Progress().Ended()
	})
}

// Kinds lists the pages, in the order of their tabs.
var Kinds = []*page.Kind{sweeps.Kind, fair.Playability, fair.Fairness, advisor.Kind, tuner.Kind}

// pages and tabs offer the Kinds, to a link and on screen.
var pages, tabs = func() (pages setting.Setting, tabs []kit.Item) {
	for _, kind := range Kinds {
		pages.Choices = append(pages.Choices, kind.Choice)
	}
	return pages, kit.Items(pages.Choices)
}()

// Place is a page that has been opened, and has yet to do any work.
type Place struct {
	Kind *page.Kind
	Page page.Page
}

// Link is the fragment, without its "#", that opens the place.
func (p Place) Link() string { return p.Kind.Link(p.Page.State()) }

// takenOverBy reports whether a page of the same kind, which may be nil, shows the place already or has now turned to it.
func (p Place) takenOverBy(held page.Page) bool {
	if held == nil {
		return false
	}
	if reasker, can := held.(page.Reasker); can && held.State().Base.Link() == p.Page.State().Base.Link() {
		return reasker.Reask(p.Page.State().Options) == nil
	}
	return p.Kind.Link(held.State()) == p.Link()
}

// ParseLink reads a whole address, or only its fragment. If leadsHere is false, the link is to another scene.
func ParseLink(link string) (place Place, leadsHere bool, err error) {
	var rest []string
	var wanted string
	for part := range strings.SplitSeq(scenario.Fragment(link), "&") {
		switch name, value := scenario.SplitPart(part); {
		case name == scenario.Scene.Name && setting.Normalize(value) == page.Scene:
			leadsHere = true
		case name == page.Name:
			leadsHere, wanted = true, value
		case name != scenario.Theme.Name:
			rest = append(rest, part)
		}
	}
	if !leadsHere {
		return Place{}, false, nil
	}
	index := 0
	if wanted != "" {
		value, err := pages.Parse(wanted)
		if err != nil {
			return Place{}, true, fmt.Errorf("%s: %w", page.Name, err)
		}
		index = kit.IndexOf(tabs, value.Word)
	}
	place.Kind = Kinds[index]
	place.Page, err = place.Kind.Read(rest)
	return place, true, err
}
