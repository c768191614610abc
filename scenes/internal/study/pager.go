package study

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/kit"
)

const (
	// readingWidth suits sentences, and tableWidth the results.
	readingWidth, homeWidth, tableWidth render.Px = 560, 960, 1240
	margin                                        = form.Margin
	scrollID                                      = "study/page"
)

// pager shows one page at a time, and moves the keyboard's focus when it turns to another.
type pager struct {
	ui *kit.UI
	// turned says that the page is new, and so starts at its top.
	turned bool
	// confirming is the button that has been pressed once, and asks whether that was meant.
	confirming string
	// focus is the widget that gets the keyboard on the next frame, and arriving the one that does on this.
	focus, arriving string
}

func (p *pager) turn(focus string) { p.turned, p.focus, p.confirming = true, focus, "" }

func (p *pager) update() {
	if p.turned {
		p.turned = false
		p.ui.Scroll.ToTop(scrollID)
	}
	p.arriving, p.focus = p.focus, ""
	if p.arriving != "" {
		p.ui.Keys.MoveFocus(p.arriving)
	}
}

// draw fills a page no wider than a width. It scrolls by all keys but the ignored.
func (p *pager) draw(r render.Rect, width render.Px, ignored host.Keys, fill func(*form.Form)) {
	r = render.Around(r.Center(), min(r.W, width+2*margin), r.H)
	p.ui.Panel(r)
	f := form.In(p.ui, p.ui.Scroll.Begin(scrollID, r.Inset(1, 1)).Inset(margin, 0))
	f.CutTop(margin)
	fill(f)
	f.CutTop(form.Gap)
	p.ui.Scroll.End(f.Rect)
	_, struck := p.ui.Keys.Free()
	p.ui.Scroll.ByKeys(scrollID, struck&^ignored)
}

// confirm draws a button for what cannot be undone. It asks first.
func (p *pager) confirm(f *form.Form, id, label, question string, do func()) {
	yes, no := id+"/yes", id+"/no"
	if p.confirming != id {
		f.Buttons(button(id, label+"…", func() { p.confirming, p.focus = id, no }))
		return
	}
	f.Write(id+"/question", host.RoleAlert, question, render.Body, f.UI.Theme.Warn)
	f.Buttons(button(no, "No", func() { p.confirming, p.focus = "", id }), button(yes, label, do))
	if p.arriving == no {
		f.UI.Scroll.IntoView(render.Rect{X: f.X, Y: f.Y - kit.TouchSize, W: f.W, H: kit.TouchSize})
	}
}

func headline(f *form.Form, text string) {
	f.Write("study/title", host.RoleHeading, text, render.Figure, f.UI.Theme.Text)
}

// subject is the title of a page whose large words are its result.
func subject(f *form.Form, text string) {
	f.Write("study/title", host.RoleHeading, text, render.Heading, f.UI.Theme.Muted)
}

func button(id, label string, do func()) form.Button {
	return form.Button{ID: id, Label: label, Do: do}
}

func primary(id, label string, do func()) form.Button {
	return form.Button{ID: id, Label: label, Look: kit.Primary, Do: do}
}
