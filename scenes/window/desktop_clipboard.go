//go:build !js

package window

import (
	"errors"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/laglab/laglab/scenes/host"
)

// copy does not wait, because on Linux it starts another program.
func (p *platform) copy(text string) { go func() { p.events.copied(writeClipboard(text)) }() }

func writeClipboard(text string) error {
	if clipboard.Unsupported {
		return errNoClipboardTool
	}
	return clipboard.WriteAll(text)
}

func (p *platform) visit(address string) { p.copy(address) }

var errNoClipboardTool = errors.New("copying needs xclip, xsel or wl-clipboard to be installed")

// strikeAlone reports a key without the modifiers that are held.
func (e *events) strikeAlone(key host.Keys) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.turns = append(e.turns, turn{struck: key})
}

// useClipboard pastes into a text box, or copies or cuts its selection, if that is what a key means with Command.
func useClipboard(e *events, box *host.Control, key ebiten.Key, write func(string) error) {
	from, to := min(box.Selection.Anchor, box.Selection.Caret), max(box.Selection.Anchor, box.Selection.Caret)
	switch {
	case !box.State.Has(host.Editing):
	case key == ebiten.KeyV:
		go func() {
			if text, err := clipboard.ReadAll(); err == nil {
				e.typeText(text)
			}
		}()
	case from < to && (key == ebiten.KeyC || key == ebiten.KeyX):
		// This waits, since only what is safely on the clipboard may be cut.
		if err := write(box.Value[from:to]); err != nil {
			e.copied(err)
		} else if key == ebiten.KeyX {
			e.strikeAlone(host.KeyDelete)
		}
	}
}
