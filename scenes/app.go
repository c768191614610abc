// Package scenes is the app's shell: it joins the tabs, the header and the sheets. It takes plain input and gives a display
// list, so the same code serves a window, a page, an exporter and a test.
package scenes

import (
	"cmp"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/address"
	"github.com/laglab/laglab/scenes/internal/chrome"
	"github.com/laglab/laglab/scenes/internal/history"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/prefs"
	"github.com/laglab/laglab/scenes/internal/sheet"
	"github.com/laglab/laglab/scenes/internal/stored"
	"github.com/laglab/laglab/scenes/internal/tabs"
)

// Options says what the app opens with. The zero value opens the first preset.
type Options struct {
	// Link is a link as it came from a user, to a run or into the course. If it is bad, the app says why, over the first
	// preset.
	Link string
	// Scenario, if not nil, is opened in place of what the link leads to.
	Scenario *scenario.Scenario
	// Lesson, if not nil, is the file that the link was made from. Its check then gives the file's own name and lines.
	Lesson *lessons.Lesson
	// Store keeps progress and preferences on the device. Without one, they last until the app is closed.
	Store host.Store
	// CodeSaves, if not nil, gives the file of the Scenario's code whenever that is saved.
	CodeSaves <-chan host.File
	// StudySeed, if not 0, makes the lots of blind studies repeatable. Otherwise nobody can foresee them.
	StudySeed world.Seed
}

// App is Lag Lab. It implements host.App.
type App struct {
	page   *page
	ui     *kit.UI
	tabs   *tabs.Tabs
	sheets sheet.Modal
	prefs  prefs.Preferences

	steps  history.Recorder
	played history.LastPlayed
	// recorded is the tab whose state was recorded last.
	recorded tabs.Tab
	// welcoming says that the offer of the first lesson stands.
	welcoming bool
	// sinceRefresh is the time since the app last looked for what it has saved in other windows.
	sinceRefresh time.Duration

	// followed is the text that codeSaves gave last.
	codeSaves <-chan host.File
	followed  string

	in   host.Input
	out  host.Output
	link framedLink
}

// New returns the app.
func New(opts Options) *App {
	a := &App{prefs: prefs.Load(opts.Store), played: history.LoadPlayed(opts.Store), codeSaves: opts.CodeSaves}
	a.page = newPage(opts, func(c chrome.Command) { a.ui.Later(func() { a.obey(c) }) })
	a.ui, a.tabs = &a.page.ui, a.page.tabs
	a.sheets = sheet.Modal{UI: a.ui, Prefs: &a.prefs, Framing: &a.page.framing, Out: &a.out}
	a.opened("That link", a.page.start(opts))
	a.welcoming = opts.Link == "" && opts.Scenario == nil && opts.Store != nil && !a.prefs.Welcomed
	if a.tabs.Run() != nil {
		if run := a.played.Resume(a.tabs.State()); run != nil {
			a.tabs.Show(run)
		}
	}
	return a
}

// Frame takes what happened since the last frame, and returns the next picture. Only update and catchUp let time pass,
// simulate, store or turn the page. What the widgets ask for while they are drawn waits for catchUp.
func (a *App) Frame(in *host.Input) *host.Output {
	a.begin(in)
	a.update()
	a.draw()
	a.catchUp()
	return a.end()
}

// begin takes the host's input into the picture's pixels, and opens what it has handed over.
func (a *App) begin(in *host.Input) {
	zoom := zoomFor(in.Size, a.page.framing.Presenting, cmp.Or(float32(a.prefs.TextSize)/100, in.Device.TextScale))
	pageKeys := a.out.PageKeys
	a.in, a.out = in.Scaled(1/zoom), host.Output{Zoom: zoom}
	if a.prefs.Site != "" && !prefs.IsPublic(in.Device.Address) {
		a.in.Device.Address = a.prefs.Site
	}
	// These were left to the page around the app, which has scrolled by them.
	a.in.Held, a.in.Struck = in.Held&^pageKeys, in.Struck&^pageKeys
	a.steps.Watch(in, a.ui.Keys.Focus(), a.ui.Keys.EditingCode())
	a.receive()
	a.ui.Begin(&a.in, themeOf(cmp.Or(a.page.framing.Theme, a.prefs.Theme), in.Device))
}

// covered reports whether the tab is out of sight, and waits.
func (a *App) covered() bool { return a.page.presenter.Blank || a.sheets.Shown() != nil }

func (a *App) update() {
	a.readKeys()
	a.ui.CatchUp()
	a.tabs.Upkeep(a.covered())
	a.sinceRefresh += a.in.Elapsed
	if a.sinceRefresh >= stored.Interval {
		a.sinceRefresh = 0
		a.prefs.Refresh()
		a.tabs.Refresh()
	}
	if a.tabs.Name() == lessons.Scene {
		a.stopWelcoming()
	}
	a.sheets.Update()
	if !a.covered() {
		a.page.header.Pace.Count(a.in.Elapsed, a.tabs.Shown().Playing())
		a.page.update()
		a.page.footer.Update(a.tabs.Played())
	}
	a.offerCancel()
	header := &a.page.header
	header.Offer, header.CanUndo, header.CanRedo = a.offer(), a.steps.CanUndo(), a.steps.CanRedo()
}

func (a *App) draw() {
	switch p := a.page; {
	case p.presenter.Blank:
		p.presenter.DrawBlank()
	case a.sheets.Shown() != nil:
		a.sheets.Draw()
	default:
		a.drawWait(p.draw())
	}
}

// catchUp does what was asked for while the picture was drawn, and records the state that this leaves.
func (a *App) catchUp() {
	a.ui.CatchUp()
	asked := a.tabs.Serve(&a.out)
	if asked.Results != "" {
		a.sheets.Copy(asked.Results, "Your results are copied. Paste them wherever you hand them in.")
	}
	if asked.Formula != nil {
		a.sheets.Open(sheet.Formula{Rule: *asked.Formula})
	}
	if asked.StopPlaying {
		a.stopPlayingCell()
	}
	a.record(a.in.Elapsed)
}

func (a *App) end() *host.Output {
	out, tab := &a.out, a.tabs.Shown()
	out.Cursor, out.Controls = a.ui.End()
	out.Picture, out.Focus, out.Hash, out.Place = a.ui.List, a.ui.Keys.Focus(), tab.Hash(), a.tabs.Place()
	out.Entry, out.Link = a.steps.Losses+a.tabs.Opened(), a.link.of(a.page.framing, tab.Link())
	out.Stale = a.tabs.Run() != nil && a.tabs.Run().Busy()
	out.Idle = !a.ui.Behind() && (a.covered() || !tab.Playing())
	if a.in.Device.Embedded && !a.in.FullScreen && !a.page.framing.Presenting && !a.page.footer.HasKeys {
		out.PageKeys = host.ScrollingKeys &^ a.ui.Keys.Wanted()
	}
	return out
}

// framedLink keeps the link from frame to frame, since it seldom changes.
type framedLink struct {
	framing     address.Framing
	scene, text string
}

func (l *framedLink) of(framing address.Framing, scene string) string {
	if l.framing != framing || l.scene != scene {
		*l = framedLink{framing, scene, framing.Around(scene)}
	}
	return l.text
}
