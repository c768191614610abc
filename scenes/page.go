package scenes

import (
	"cmp"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/address"
	"github.com/laglab/laglab/scenes/internal/chrome"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn"
	"github.com/laglab/laglab/scenes/internal/slide"
	"github.com/laglab/laglab/scenes/internal/tabs"
)

// page is a tab with what stands around it. The app shows one to a person, and a camera to nobody.
type page struct {
	ui        kit.UI
	tabs      *tabs.Tabs
	framing   address.Framing
	header    chrome.Header
	footer    chrome.Footer
	presenter chrome.Presenter
}

// newPage returns a page that shows nothing yet. Ask hears of what the user does to its bars.
func newPage(opts Options, ask func(chrome.Command)) *page {
	p := &page{}
	bar := &chrome.Bar{UI: &p.ui, Ask: ask}
	p.header.Bar, p.footer.Bar, p.presenter.Bar = bar, bar, bar
	p.tabs = tabs.New(&p.ui, &p.framing, opts.Store, opts.StudySeed)
	return p
}

// start opens what the options name, or the first preset in place of a link that is bad.
func (p *page) start(opts Options) (err error) {
	if opts.Scenario != nil {
		link, _ := address.Parse(opts.Link) // One that is bad frames nothing.
		p.framing = link.Framing
		p.tabs.Show(opts.Scenario)
	} else if opts.Link != "" {
		err = p.follow(opts.Link)
	}
	if opts.Lesson != nil {
		p.tabs.Teach(lessons.Place{Lesson: opts.Lesson})
	}
	if p.tabs.Shown() == nil {
		p.tabs.Show(scenario.Opening())
	}
	return err
}

func (p *page) follow(text string) error {
	link, err := address.Parse(text)
	if err == nil {
		err = p.tabs.Open(link)
	}
	if err == nil {
		// A theme that was chosen here outlasts a link that names none.
		link.Theme = cmp.Or(link.Theme, p.framing.Theme)
		p.framing = link.Framing
	}
	return err
}

// hidden is the parts that the page is to do without.
func (p *page) hidden() kit.Parts {
	if p.framing.Presenting && !p.presenter.Controls {
		return p.framing.Hidden | kit.Header | kit.Settings | kit.Transport
	}
	return p.framing.Hidden
}

// update gives the tab the keys that are left, and the time.
func (p *page) update() {
	p.ui.Hidden = p.hidden()
	if course, is := p.tabs.Shown().(*learn.Learn); is {
		course.Presenting = p.framing.Presenting
	}
	p.tabs.Shown().Update()
}

// draw returns the tab's own area.
func (p *page) draw() render.Rect {
	r := p.ui.Screen()
	p.ui.Hidden = p.hidden()
	if !p.ui.Hidden.Has(kit.Header) {
		p.header.Tab = p.tabs.Name()
		p.header.Draw(&r)
	}
	p.ui.PageTop = r.Y
	var foot render.Rect
	if p.framing.Presenting || p.framing.Embedded || p.ui.In.Device.Embedded {
		foot = r.CutBottom(p.ui.ControlHeight(32) + 6)
	}
	p.tabs.Shown().Draw(r)

	var run chrome.Run
	if v := p.tabs.Run(); v != nil && !foot.Empty() {
		run = chrome.Run{Title: slide.Title(v.Scenario()), Playing: v.Playing()}
	}
	if p.framing.Presenting {
		p.presenter.Draw(foot, run)
	} else if !foot.Empty() {
		p.footer.Draw(foot, run)
	}
	return r
}

// drawPanels draws a picture to export, and reports whether all of it fits.
func (p *page) drawPanels(panels slide.Panels) (fits bool) {
	p.ui.Hidden = p.hidden()
	switch panels[0] {
	case slide.Window:
		p.draw()
	case slide.Scene:
		p.tabs.Shown().Draw(p.ui.Screen())
	default:
		return slide.Draw(&p.ui, p.tabs, panels)
	}
	return true
}

// themeOf is the one that has a name, or else the system's.
func themeOf(name string, device host.Device) *render.Theme {
	if name == render.Light.Name || name == "" && device.PrefersLight {
		return &render.Light
	}
	return &render.Dark
}
