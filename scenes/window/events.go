package window

import (
	"errors"
	"slices"
	"sync"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// events gathers what a platform reports, whenever it does, and hands it out a frame at a time.
type events struct {
	mu sync.Mutex
	// next is the coming frame's input, but for the pointer.
	next host.Input
	// modifiers are those that were down as a key was struck. A quick Shift+Tab is over before its frame begins.
	modifiers host.Keys

	// latest is the pointer as it is now, and shown is the pointer as the app knows it.
	latest, shown pointer
	// edges are the presses and releases that the app has yet to see.
	edges []pointer
}

type pointer struct {
	at   render.Point
	down bool
}

const modifierKeys = host.KeyShift | host.KeyCommand

// point reports where the pointer is, and whether its button is down.
func (e *events) point(at render.Point, down bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	now := pointer{at, down}
	if down != e.latest.down {
		e.edges = append(e.edges, now)
	}
	e.latest = now
}

// hold reports the whole set of keys that are down.
func (e *events) hold(keys host.Keys) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.next.Held = keys
}

// strike reports keys that went down or repeated, after hold has reported the modifiers that came with them.
func (e *events) strike(keys host.Keys) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.next.Struck |= keys
	if keys&^modifierKeys != 0 {
		e.modifiers |= e.next.Held & modifierKeys
	}
}

func (e *events) typeText(text string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.next.Typed += text
}

func (e *events) scroll(by render.Point) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.next.Wheel = e.next.Wheel.Add(by)
}

// Why a drop could not be read.
var (
	errNotAFile = errors.New("what was dropped is not a file")
	errFolder   = errors.New("it is a folder, not a file")
)

func (e *events) drop(file *host.File) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.next.Dropped = file
}

// copied reports how a copy to the clipboard ended.
func (e *events) copied(err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.next.Copied, e.next.CopyErr = err == nil, err
}

// take returns the input for one frame.
func (e *events) take() host.Input {
	e.mu.Lock()
	defer e.mu.Unlock()
	in := e.next
	in.Held |= e.modifiers
	e.next, e.modifiers = host.Input{Held: e.next.Held}, 0
	in.Pressed, in.Released = e.advancePointer()
	in.Pointer, in.Down = e.shown.at, e.shown.down
	return in
}

// advancePointer moves e.shown on by as much as one frame can tell. A frame has only one position, so a drag that is
// quicker than a frame takes three: the press where it began, the move, and the release.
func (e *events) advancePointer() (pressed, released bool) {
	if len(e.edges) == 0 {
		e.shown = e.latest
		return false, false
	}
	if e.edges[0].down {
		e.shown, pressed = e.edges[0], true
		e.edges = slices.Delete(e.edges, 0, 1)
	}
	if len(e.edges) > 0 {
		if release := e.edges[0]; release.at == e.shown.at {
			e.shown, released = release, true
			e.edges = slices.Delete(e.edges, 0, 1)
		} else if !pressed {
			e.shown.at = release.at
		}
	}
	return pressed, released
}
