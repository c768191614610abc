//go:build !js

package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/laglab/laglab/scenes/host"
)

// keyPoller reads the keyboard from Ebiten.
type keyPoller struct {
	repeater repeater
	typed    []rune
	// box is the text box that has the keyboard, if any has.
	box host.Control
}

func (p *keyPoller) poll(e *events, now time.Time) {
	var held, pressed host.Keys
	for _, k := range keyboard {
		if inpututil.KeyPressDuration(k.desktop) > 0 {
			held |= k.key
		}
		if inpututil.IsKeyJustPressed(k.desktop) {
			pressed |= k.key
		}
	}
	e.hold(held)
	if held.Has(host.KeyCommand) {
		for _, key := range inpututil.AppendJustPressedKeys(nil) {
			pressed |= shortcut(ebiten.KeyName(key), held)
			useClipboard(e, &p.box, key, writeClipboard)
		}
	}
	// Ebiten does not say in what order a frame's keys came. Text goes first, since Enter is what ends it.
	p.typed = ebiten.AppendInputChars(p.typed[:0])
	e.typeText(string(p.typed))
	e.strike(pressed)
	e.repeat(p.repeater.repeat(now, held, pressed))
}

// repeater repeats the latest key for as long as it is held, since Ebiten drops the system's own repeats.
type repeater struct {
	keys host.Keys
	due  time.Time
}

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 40 * time.Millisecond
)

// repeat returns the keys that repeat in this frame.
func (r *repeater) repeat(now time.Time, held, pressed host.Keys) host.Keys {
	if pressed := pressed &^ modifierKeys; pressed != 0 {
		r.keys, r.due = pressed, now.Add(repeatDelay)
	}
	r.keys &= held
	if now.Before(r.due) {
		return 0
	}
	r.due = now.Add(repeatInterval)
	return r.keys
}
