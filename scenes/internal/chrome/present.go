package chrome

import (
	"strings"
	"time"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Presenter is the state of Present mode.
type Presenter struct {
	*Bar
	// Blank hides everything, and Controls brings back the header and the settings.
	Blank, Controls bool
	spotlight       bool
	// awake is how much longer the bar and the halo show, after the pointer last moved.
	awake   time.Duration
	pointer render.Point
	// tabbing keeps the bar on screen for someone who is finding it with the keyboard.
	tabbing    bool
	fullScreen bool
}

const (
	awakeTime   = 3 * time.Second
	clickerKeys = host.KeyPageUp | host.KeyPageDown
	blankKeys   = host.KeyB | host.KeyPeriod
)

// Start wakes the bar, so that a lecturer sees it once.
func (p *Presenter) Start() { *p = Presenter{Bar: p.Bar, awake: awakeTime, pointer: p.UI.In.Pointer} }

// Update takes the keys of Present mode. Under a sheet there are few, and a clicker closes only that of the QR code.
func (p *Presenter) Update(underSheet, underQR bool) {
	in := p.UI.In
	// A browser keeps Escape to itself while it fills the screen.
	if p.fullScreen && !in.FullScreen {
		p.Ask(StopPresenting)
		return
	}
	p.fullScreen = in.FullScreen
	p.awake -= in.Elapsed
	if in.Pointer != p.pointer || in.Pressed {
		p.awake, p.pointer = awakeTime, in.Pointer
	}
	p.tabbing = (p.tabbing || in.Struck.Has(host.KeyTab)) && !in.Struck.Has(clickerKeys) && !in.Pressed
	if in.Held.Has(host.KeyCommand) {
		return
	}

	_, struck := p.UI.Keys.Free()
	switch typed := strings.ToLower(p.UI.Keys.Typed()); {
	case p.Blank:
		p.Blank = in.Struck == 0 && typed == "" && !in.Released
	case underQR && (typed == "q" || in.Struck.Has(clickerKeys)):
		p.Ask(CloseSheet)
	case typed == "q":
		p.Ask(QR)
	case underSheet:
		return
	case struck.Has(blankKeys) || typed == "b" || typed == ".":
		p.Blank = true
	case typed == "o":
		p.spotlight = !p.spotlight
	case typed == "c":
		p.Controls = !p.Controls
	case struck.Has(host.KeyEscape):
		p.Ask(StopPresenting)
	default:
		return
	}
	in.Struck, in.Typed = 0, "" // The key that wakes the screen must not also give the answer away.
}

// DrawBlank stands in for the page.
func (p *Presenter) DrawBlank() {
	p.UI.List.Reset(p.UI.In.Size, render.RGB(0))
	p.UI.Reader.Say("blank", host.RoleStatus, p.UI.Screen(), "The screen is blank. Any key brings it back.")
}

// Draw fills a strip that the tab has left free, so that the bar covers nothing, and adds the halo or the spotlight.
func (p *Presenter) Draw(r render.Rect, run Run) {
	r = r.Inset(2*buttonGap, 3)
	if p.awake > 0 || p.tabbing || r.Contains(p.UI.In.Pointer) && !p.UI.In.Device.Touch {
		p.drawButtons(&r)
	} else if !p.UI.In.Device.Touch {
		p.UI.DropHint() // A mouse that was put down must not cover the slide.
	}
	if r.W >= r.H {
		p.drawRun(&r, run, render.Figure)
	}
	list := p.UI.List
	if pointing := p.UI.Screen().Contains(p.UI.In.Pointer); pointing && p.spotlight {
		const radius = 130
		shade := p.UI.In.Size.Len()
		list.Ring(p.UI.In.Pointer, radius+shade/2, render.Solid(shade), render.RGB(0).Fade(0.45))
		list.Ring(p.UI.In.Pointer, radius, render.Solid(2), p.UI.Theme.Accent)
	} else if pointing && p.awake > 0 && !p.UI.In.Device.Touch {
		list.Disc(p.UI.In.Pointer, 28, p.UI.Theme.Accent.Fade(0.18))
		list.Ring(p.UI.In.Pointer, 28, render.Solid(2.5), p.UI.Theme.Accent)
	}
}

// drawButtons takes their room from the right of r.
func (p *Presenter) drawButtons(r *render.Rect) {
	buttons := [...]struct {
		id, label string
		on        bool
		do        func()
	}{
		{"present/controls", "Controls", p.Controls, func() { p.Controls = !p.Controls }},
		{"present/spotlight", "Spotlight", p.spotlight, func() { p.spotlight = !p.spotlight }},
		{"present/qr", "QR code", false, func() { p.Ask(QR) }},
		{"present/stop", "Stop", false, func() { p.Ask(StopPresenting) }},
	}
	var width render.Px
	for _, b := range buttons {
		width += kit.ButtonWidth(b.label) + buttonGap
	}
	icons := 3 * (r.H + buttonGap)
	if width+icons > r.W {
		icons = 0
	}
	bar := r.CutRight(min(width+icons, r.W))
	squeeze := (bar.W - icons) / width
	next := func(width render.Px) render.Rect {
		bar.CutLeft(buttonGap * squeeze)
		return bar.CutLeft(width * squeeze)
	}
	if icons > 0 {
		p.drawThemeButton(next(bar.H))
		p.iconButton("present/full-screen", next(bar.H), kit.IconFullScreen, "Full screen", kit.Normal, FullScreen)
		p.drawHelpButton("present/help", next(bar.H))
	}
	for _, b := range buttons {
		if p.UI.Button(b.id, next(kit.ButtonWidth(b.label)), b.label, kit.LookOf(b.on)) {
			b.do()
		}
	}
}
