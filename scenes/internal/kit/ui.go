// Package kit is a small immediate-mode widget kit. Between [UI.Begin] and [UI.End], each call draws one widget into a
// display list and returns what the user did to it. A widget's id must be unique on screen and the same on every frame.
//
// The pointer and the keys are routed by what was on screen in the previous frame. That is what the user aimed at, and
// it lets whatever is drawn last, such as a popup, shield what lies under it.
package kit

import (
	"sync/atomic"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// UI is the widgets, and the parts that keep what outlasts a frame. The zero value is ready to use.
type UI struct {
	painter
	// In is this frame's input, in the picture's pixels.
	In *host.Input

	Pointer Pointer
	Keys    Keys
	Scroll  Scroll
	Reader  Reader
	Toast   Toast

	// GameKeys are those that a game is listening for. A widget takes them only if it got the focus from the keyboard.
	GameKeys host.Keys
	// Hidden are the parts that a scene is to leave out.
	Hidden Parts
	// PageTop is where the page begins, under any header. Messages stay below it, as they may speak of its buttons.
	PageTop render.Px
	// Waiting, if not nil, is told how much is done between the slices of Await, and can stop it.
	Waiting func(share float64) (goOn bool)

	layers
	targets targets
	hint    hint
	later   []func()
	// behind is atomic, since the work of a Budget may be on every core.
	behind *atomic.Bool
}

// layers are what can lie over the page and take its keys.
type layers struct {
	editor     editor
	leftEditor editor // closed on this frame, with a text to collect
	popup      popup
	dialog     dialog
}

func (l *layers) modal() bool { return l.editor.owner != "" || l.popup.owner != "" }

// Begin starts a frame with an empty page.
func (ui *UI) Begin(in *host.Input, theme *render.Theme) {
	if ui.Scroll.ui == nil {
		ui.connect()
	}
	ui.In, ui.Pointer.in, ui.Keys.in, ui.Theme = in, in, in, theme
	ui.targets.drawn, ui.targets.shown = ui.targets.shown, ui.targets.drawn
	ui.clear()
	ui.behind.Store(false)
	ui.editor.drawn, ui.popup.offered, ui.dialog = false, false, dialog{open: ui.dialog.drawn}
	ui.Pointer.route(ui.hint.asked)
	ui.Keys.route(&ui.Pointer, &ui.Toast, ui.GameKeys)
	ui.leaveEditor(&ui.Keys, &ui.Pointer)
	ui.hint.aim(ui)
}

func (ui *UI) connect() {
	if ui.List == nil {
		ui.List = &render.List{}
	}
	ui.targets.list, ui.Reader.list, ui.Pointer.targets, ui.popup.ui = ui.List, ui.List, &ui.targets, ui
	ui.Keys = Keys{targets: &ui.targets, layers: &ui.layers, reader: &ui.Reader}
	ui.behind = new(atomic.Bool)
	ui.Scroll = Scroll{ui: ui, areas: map[string]*scroll{}}
}

// clear takes back all that this frame has drawn.
func (ui *UI) clear() {
	ui.List.Reset(ui.In.Size, ui.Theme.Page)
	ui.targets.drawn, ui.Reader.controls = ui.targets.drawn[:0], ui.Reader.controls[:0]
	ui.Pointer.cursor, ui.hint.offer = host.CursorArrow, tip{}
	ui.floating = ui.floating[:0]
}

// End draws what floats above the page, and returns the pointer's shape and the controls on screen. They are valid
// until the next Begin.
func (ui *UI) End() (host.Cursor, []host.Control) {
	// A widget that has gone must not keep the keyboard.
	if !ui.editor.drawn {
		ui.editor.owner = ""
	}
	if !ui.popup.offered {
		ui.popup.owner = ""
	}
	ui.targets.floating = true
	ui.Toast.draw(ui)
	ui.popup.draw()
	ui.targets.floating = false
	ui.Keys.settle()
	ui.Reader.markTabStops(ui.targets.drawn)
	ui.hint.draw(ui)
	ui.Reader.coverCode(ui.floating)
	if !ui.In.Down {
		ui.Pointer.captured = ""
	}
	return ui.Pointer.cursor, ui.Reader.controls
}

// Aside draws a separate picture, with no pointer and no keys, and leaves this frame as it is.
func (ui *UI) Aside(size render.Point, draw func()) *render.List {
	was, list := *ui, *ui.List
	defer func() { *ui, *was.List = was, list }()
	*ui.List = render.List{}
	*ui = UI{painter: painter{List: was.List}}
	ui.Begin(&host.Input{Size: size, Pointer: host.Nowhere}, was.Theme)
	draw()
	return new(*ui.List)
}

// Screen is all of the picture.
func (ui *UI) Screen() render.Rect { return render.Rect{W: ui.In.Size.X, H: ui.In.Size.Y} }

func clamp[T int | render.Px | float64](v, lo, hi T) T { return max(min(v, hi), lo) }
