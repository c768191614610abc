// Package lab is the Lab scene: two players' screens and the server, the packets between them, and the controls.
package lab

import (
	"cmp"
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/mycode"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// Lab is the scene.
type Lab struct {
	*runview.View
	toolbar toolbar
	screens screens
	links   links
	sidebar sidebar
	wide    wide
	panes   panes
	whole   wholeRuns
	code    *mycode.Panel
	rivals  rivals
	// settings says that the sidebar is open.
	settings bool
}

// New returns the Lab, which draws through ui.
func New(ui *kit.UI, s *scenario.Scenario, kept mycode.Kept) *Lab {
	v := runview.New(ui, s, playback.Alone)
	v.ComparesEdits = true
	l := &Lab{View: v, code: mycode.NewPanel(v.Playback, kept), rivals: rivals{View: v}}
	l.toolbar.View, l.links.View, l.sidebar.View = v, v, v
	l.screens = screens{View: v}
	l.wide = wide{View: v, screens: &l.screens, links: &l.links}
	l.panes = panes{
		View: v, toolbar: &l.toolbar, screens: &l.screens, links: &l.links, sidebar: &l.sidebar, code: l.code, rivals: &l.rivals,
	}
	l.whole = wholeRuns{View: v, screens: &l.screens}
	l.whole.forget()
	return l
}

const (
	margin, gap  render.Px = 10, 8
	sidebarWidth render.Px = 280
)

// Update takes the keys, moves on and simulates.
func (l *Lab) Update() {
	if !l.Advance() {
		return
	}
	l.Narrate()
	if _, struck := l.UI.Keys.Free(); struck.Has(host.KeyEscape) {
		l.settings = false
	}
	if l.showsWholeRuns() && (!l.coding() || !l.Busy()) { // New code may yet fail.
		l.whole.work(l.UI.Budget(5 * time.Millisecond))
	}
	if l.followCode() {
		l.rivals.work(l.code.Function(), l.UI.Budget(5*time.Millisecond))
	}
}

// followCode brings the panel of code up to date, and reports whether it is open.
func (l *Lab) followCode() (coding bool) {
	was := l.coding()
	l.code.Update()
	if !l.coding() {
		l.rivals = rivals{View: l.View}
	} else if !was {
		l.Switcher.ShowPane(codePane)
	}
	return l.coding()
}

// Draw draws the scene in r.
func (l *Lab) Draw(r render.Rect) {
	l.screens.enlarges = l.roomy(r) && !l.showsWholeRuns() && !l.UI.Hidden.Has(kit.Handles)
	switch {
	case l.Shown() == nil:
		l.DrawSimulating(r)
		return
	case l.roomy(r):
		l.drawRoomy(r.Inset(margin, gap))
	case l.showsWholeRuns():
		l.Switcher.Draw(r, wholeRunPanes{&l.panes, &l.whole, l.Scenario().View().ShowsTradeoff()}, true)
	default:
		l.Switcher.Draw(r, &l.panes, true)
	}
	l.DrawOverlay()
}

// showsWholeRuns is false while the user's code fails, as there is then nothing to measure.
func (l *Lab) showsWholeRuns() bool {
	return (l.Scenario().View().ShowsTradeoff() || l.Scenario().Baseline() != nil) && l.Failure() == nil
}

// roomy reports whether all the parts that are wanted can be on screen together.
func (l *Lab) roomy(r render.Rect) bool {
	least := render.Pt(880, 480)
	if l.UI.Hidden.Has(kit.Settings) {
		least = render.Pt(660, 360)
	}
	if l.coding() {
		least = render.Pt(max(least.X, narrowestCode+besideCode+2*margin), max(least.Y, 420))
	}
	// A tablet held upright has the width, but its pictures would be small and its timeline huge.
	return r.W >= least.X && r.H >= least.Y && (r.W > r.H || !l.UI.In.Device.Touch)
}

func (l *Lab) drawRoomy(r render.Rect) {
	// A control below may close the whole runs, but this frame goes on with what was measured for them.
	whole, tradeoff := l.showsWholeRuns(), l.Scenario().View().ShowsTradeoff()
	var pad render.Rect
	if l.Input.Padded() {
		pad = r.CutBottom(l.Input.PadHeight())
		r.CutBottom(gap)
	}
	if !l.UI.Hidden.Has(kit.Settings) {
		l.drawSettings(&r)
	}
	if l.coding() && whole {
		l.drawCode(&r, wholeBesideCode)
	} else if l.coding() {
		l.drawCode(&r, besideCode)
	}
	if whole {
		transport := l.Transport.Cut(&r, gap)
		links := r.CutBottom(l.links.height(2))
		r.CutBottom(gap)
		if tradeoff {
			l.whole.tradeoff.draw(r)
		} else {
			l.whole.pinned.draw(r)
		}
		l.links.drawGrid(links, 2)
		l.Transport.Draw(transport, true)
	} else {
		foot := l.wide.cutFoot(&r)
		l.wide.draw(r, l.coding())
		if !foot.Empty() {
			l.wide.drawFoot(foot)
		}
	}
	if !pad.Empty() {
		l.Input.DrawPad(pad)
	}
}

// drawSettings takes the room for the toolbar from r, and for the sidebar if that is open.
func (l *Lab) drawSettings(r *render.Rect) {
	if l.toolbar.draw(r.CutTop(l.UI.ControlHeight(rowHeight)), l.settings) {
		l.settings = !l.settings
	}
	r.CutTop(gap)
	if l.settings {
		l.sidebar.draw(r.CutRight(sidebarWidth))
		r.CutRight(gap)
	}
	if set := l.toolbar.drawChanged(r); set != nil {
		l.settings = true
		l.sidebar.search(set.Label)
	}
}

// Panels names what a slide can show besides the views and the timeline.
func (l *Lab) Panels() []string {
	if l.Scenario().View().ShowsTradeoff() {
		return []string{"tradeoff", "metrics"}
	}
	return []string{"metrics"}
}

// DrawPanel fills r with one of Panels.
func (l *Lab) DrawPanel(name string, r render.Rect) {
	if name == "tradeoff" {
		l.whole.tradeoff.drawPanel(r)
	} else {
		l.screens.drawTiles(render.Around(r.Center(), r.W, min(r.H, tilesHeight(r.W))))
	}
}

// Refusal says why the run on screen, or else the whole runs, cannot be simulated.
func (l *Lab) Refusal() error {
	if l.whole.told {
		return l.View.Refusal()
	}
	return cmp.Or(l.View.Refusal(), l.whole.refusal)
}

// GiveUp drops what was refused, and reports whether there is still a picture. Refused whole runs stay open, but empty.
func (l *Lab) GiveUp() (shows bool) {
	if l.whole.refusal != nil && !l.whole.told && l.View.Refusal() == nil {
		l.whole.told = true
		return true
	}
	return l.View.GiveUp()
}

// Shelve frees what a tab that is out of sight should not hold: a large cache, and whole runs that are large or unfinished.
func (l *Lab) Shelve() {
	l.View.Shelve()
	if l.whole.busy || l.whole.pinned.cache.Heavy() {
		l.whole.forget()
	}
}

// Settle finishes the work that frames would do in slices, the whole runs included.
func (l *Lab) Settle() {
	l.View.Settle()
	if l.Shown() != nil && l.followCode() {
		l.rivals.work(l.code.Function(), func() bool { return true })
	}
	if l.showsWholeRuns() && l.View.Refusal() == nil {
		l.UI.Await(func(goOn func() bool) (share float64, done bool) {
			l.whole.work(goOn)
			return l.whole.share(), !l.whole.busy
		})
	}
}

// Hash is the run's. It is empty until the whole runs and the table of rivals are up to date.
func (l *Lab) Hash() string {
	if l.rivals.busy || l.showsWholeRuns() && (l.whole.busy || l.whole.last != l.Scenario()) {
		return ""
	}
	return l.View.Hash()
}
