package window

import (
	"syscall/js"
	"unicode/utf8"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

func (p *platform) listenToPointer() {
	follow := func(event js.Value) {
		if !event.Get("isPrimary").Bool() || !p.isTarget(event) {
			return
		}
		const mainButton = 1
		p.pointer = render.Pt(float32(event.Get("clientX").Float()), float32(event.Get("clientY").Float()))
		down := event.Get("buttons").Int()&mainButton != 0
		if down && !p.down {
			// A button that went down somewhere else presses nothing here.
			if down = event.Get("type").String() == "pointerdown"; down && event.Get("isTrusted").Bool() {
				p.canvas.Call("setPointerCapture", event.Get("pointerId")) // so that a drag can leave the page
			}
		}
		p.down = down
		p.events.point(p.pointer, p.down)
	}
	listen("pointerdown", follow)
	listen("pointermove", follow)
	listen("pointerup", follow)
	listen("pointercancel", func(event js.Value) {
		if event.Get("isPrimary").Bool() {
			p.releasePointer()
		}
	})
	listen("wheel", p.onWheel)
	listen("blur", func(event js.Value) {
		p.releaseKeys()
		if event.Get("target").Equal(page) {
			p.releasePointer()
		}
	})
}

// isTarget reports whether an event is for the app, and not for some HTML that lies over it.
func (p *platform) isTarget(event js.Value) bool {
	target := event.Get("target")
	return target.Equal(p.canvas) || target.Equal(document.Get("body"))
}

func (p *platform) releasePointer() {
	p.down = false
	p.events.point(p.pointer, false)
}

func (p *platform) onWheel(event js.Value) {
	if !p.isTarget(event) {
		return
	}
	event.Call("stopPropagation")
	if event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() {
		return // This zooms the page.
	}
	event.Call("preventDefault")
	const byLine, byPage = 1, 2
	unit := 1.0
	switch event.Get("deltaMode").Int() {
	case byLine:
		unit = 100.0 / 3 // A notch is three lines in one browser, and a hundred pixels in another.
	case byPage:
		unit = p.height / p.density
	}
	p.events.scroll(render.Pt(float32(event.Get("deltaX").Float()*unit), float32(event.Get("deltaY").Float()*unit)))
}

func (p *platform) listenToKeys() {
	listen("keydown", func(event js.Value) {
		if !p.isTarget(event) {
			return
		}
		event.Call("stopPropagation")
		key, modifiers := keyOf(event), modifiersOf(event)
		p.hold(p.held|key, modifiers)
		p.events.strike(key)
		if modifiers.Has(host.KeyCommand) {
			return // The browser's shortcuts stay its own.
		}
		text := event.Get("key").String()
		isText := utf8.RuneCountInString(text) == 1 // Other keys have names, such as "F5".
		if isText {
			p.events.typeText(text)
		}
		if isText || key != 0 {
			event.Call("preventDefault")
		}
	})
	listen("keyup", func(event js.Value) {
		if p.isTarget(event) {
			event.Call("stopPropagation")
		}
		if event.Get("key").String() == "Meta" {
			p.held = 0 // A Mac reports no release of any key while Command is down.
		}
		p.hold(p.held&^keyOf(event), modifiersOf(event))
	})
}

// hold takes the modifiers from each event afresh, since they can change while the page has no focus.
func (p *platform) hold(keys, modifiers host.Keys) {
	p.held = keys &^ modifierKeys
	p.events.hold(p.held | modifiers)
}

func (p *platform) releaseKeys() { p.hold(0, 0) }

func keyOf(event js.Value) host.Keys {
	code := event.Get("code").String()
	if code == "" {
		code = event.Get("key").String() // An on-screen keyboard has no codes, but names Enter and Backspace alike.
	}
	for _, k := range keyboard {
		if k.code == code {
			return k.key
		}
	}
	return 0
}

func modifiersOf(event js.Value) host.Keys {
	var modifiers host.Keys
	if event.Get("shiftKey").Bool() {
		modifiers |= host.KeyShift
	}
	command := event.Get("ctrlKey").Bool() || event.Get("altKey").Bool() || event.Get("metaKey").Bool()
	// Windows reports AltGr, which types characters, as Control and Alt.
	if command && !event.Call("getModifierState", "AltGraph").Bool() {
		modifiers |= host.KeyCommand
	}
	return modifiers
}
