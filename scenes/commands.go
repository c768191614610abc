package scenes

import (
	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/chrome"
	"github.com/laglab/laglab/scenes/internal/sheet"
)

// obey does what a button of the header, the menu or Present mode asks for.
func (a *App) obey(command chrome.Command) {
	framing := &a.page.framing
	switch command {
	case chrome.Undo:
		a.travel(a.steps.Undo)
	case chrome.Redo:
		a.travel(a.steps.Redo)
	case chrome.Share:
		share := sheet.NewShare(a.tabs.Name(), a.tabs.Shown().Link(), exporter{a.page, a.out.Zoom})
		if run := a.tabs.Run(); run != nil {
			share.Run, share.At = run.Scenario(), run.Playhead.At()
		}
		a.sheets.Open(share)
	case chrome.TogglePlay:
		a.tabs.Run().Playhead.Toggle()
	case chrome.QR:
		a.sheets.Open(&sheet.QR{Link: a.tabs.Shown().Link()})
	case chrome.Help:
		a.sheets.Open(sheet.Help{Pace: &a.page.header.Pace})
	case chrome.Menu:
		a.sheets.Open(sheet.Menu{Header: &a.page.header})
	case chrome.CloseSheet:
		a.sheets.Close()
	case chrome.SwitchTheme:
		framing.Theme = render.Light.Name
		if a.ui.Theme.Name == render.Light.Name {
			framing.Theme = render.Dark.Name
		}
		a.prefs.SetTheme(framing.Theme)
	case chrome.FullScreen:
		a.out.FullScreen = host.SwitchOn
	case chrome.LeaveFullScreen:
		a.out.FullScreen = host.SwitchOff
	case chrome.Present:
		framing.Presenting, a.out.FullScreen = true, host.SwitchOn
		a.page.presenter.Start()
	case chrome.StopPresenting:
		framing.Presenting, a.out.FullScreen = false, host.SwitchOff
	case chrome.TakeOffer, chrome.DismissOffer:
		a.answerOffer(command == chrome.TakeOffer)
	default:
		a.tabs.TurnTo(string(command))
	}
}

// readKeys takes the keys that are the app's own, before a tab can.
func (a *App) readKeys() {
	presenter, open := &a.page.presenter, a.sheets.Shown()
	if a.page.framing.Presenting {
		_, qr := open.(*sheet.QR)
		presenter.Update(open != nil, qr)
		a.obeyClicker()
	} else {
		// A link can end Present mode, and no key would then wake a blank screen.
		*presenter = chrome.Presenter{Bar: presenter.Bar}
	}
	_, help := open.(sheet.Help)
	switch asked := a.ui.Keys.Typed() == "?" && !presenter.Blank; {
	case asked && help:
		a.obey(chrome.CloseSheet)
	case asked:
		a.obey(chrome.Help)
	case a.ui.Keys.Editing() || open != nil:
	case a.in.Struck.Has(host.KeyUndo):
		a.obey(chrome.Undo)
	case a.in.Struck.Has(host.KeyRedo):
		a.obey(chrome.Redo)
	}
}

// obeyClicker works a run as a slide program works a film.
func (a *App) obeyClicker() {
	d := a.tabs.Run()
	switch _, struck := a.ui.Keys.Free(); {
	case d == nil:
	case struck.Has(host.KeyPageDown):
		d.Playhead.Cue(d.Playhead.At(), !d.Playing())
	case struck.Has(host.KeyPageUp):
		var start world.Instant
		if loop, looping := d.Scenario().View().Loop(); looping {
			start = loop.From
		}
		d.Playhead.Jump(start)
	}
}

func (a *App) offer() *chrome.Offer {
	switch {
	case a.tabs.Name() == lessons.Scene, a.tabs.Studying():
		return nil
	case a.tabs.FromLesson:
		return chrome.BackToLesson
	case a.played.HasKeys() && !a.tabs.Keep(a.played.State):
		return chrome.BackToRun
	case a.welcoming:
		return chrome.LessonOne
	}
	return nil
}

func (a *App) answerOffer(taken bool) {
	switch offer := a.offer(); {
	case offer == chrome.BackToLesson && taken:
		a.tabs.TurnTo(lessons.Scene)
	case offer == chrome.BackToLesson:
		a.tabs.FromLesson = false
	case offer == chrome.BackToRun && taken:
		a.goBackTo(a.played.State)
	case offer == chrome.BackToRun:
		a.played.Forget()
	case taken:
		a.tabs.Teach(lessons.Place{Lesson: lessons.Course()[0]})
	default:
		a.stopWelcoming()
	}
}

func (a *App) stopWelcoming() {
	a.welcoming = false
	a.prefs.SetWelcomed()
}
