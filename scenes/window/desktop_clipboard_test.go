//go:build !js

package window

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"github.com/laglab/laglab/scenes/host"
)

func TestASelectionIsCopiedAndIsCutOnlyOnceItIsOnTheClipboard(t *testing.T) {
	box := host.Control{State: host.Editing, Value: "x = é + 1", Selection: host.Selection{Anchor: 6, Caret: 4}}
	use := func(key ebiten.Key, failure error) (written []string, in host.Input) {
		var e events
		e.hold(host.KeyCommand)
		useClipboard(&e, &box, key, func(text string) error {
			written = append(written, text)
			return failure
		})
		return written, e.take()
	}
	written, in := use(ebiten.KeyC, nil)
	assert.Equal(t, []string{"é"}, written)
	assert.Zero(t, in.Struck)

	written, in = use(ebiten.KeyX, nil)
	assert.Equal(t, []string{"é"}, written)
	assert.Equal(t, host.KeyDelete, in.Struck)
	assert.Zero(t, in.Held)

	_, in = use(ebiten.KeyX, errNoClipboardTool)
	assert.Zero(t, in.Struck)
	assert.Equal(t, errNoClipboardTool, in.CopyErr)

	box.Selection.Anchor = box.Selection.Caret
	written, in = use(ebiten.KeyX, nil)
	assert.Empty(t, written)
	assert.Zero(t, in.Struck)
}
