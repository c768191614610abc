package runview

// The layout for phones, tablets and small frames: one pane at a time over a bar, and the settings in a sheet that
// leaves the pictures in sight.

import (
	"slices"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// Paned is a scene that can show itself a pane at a time.
type Paned interface {
	// Panes lists the choices for the switch, given the room that one would have. The first is shown to begin with.
	Panes(room render.Point) []kit.Item
	DrawPane(key string, r render.Rect)
	// DrawSettings fills the sheet's column.
	DrawSettings(column *render.Rect)
}

// Switcher is the state of what surrounds the panes.
type Switcher struct {
	*playback.Playback
	view *View
	pane string
	// sheet says that the settings are open, and tools that the rest of the transport is.
	sheet, tools bool
}

const gap render.Px = 8

const (
	compactMargin, compactGap render.Px = 6, 6
	// From this width on, the switch shares a row with the scrubber.
	oneBar      render.Px = 590
	switchWidth render.Px = 290
	sheetWidth  render.Px = 280
)

// ShowPane turns the switch.
func (sw *Switcher) ShowPane(key string) { sw.pane = key }

// SheetOpen reports whether the settings are.
func (sw *Switcher) SheetOpen() bool { return sw.sheet }

// Draw draws a whole scene in r. With canPlay, its bar offers a touch screen's user a player to take over.
func (sw *Switcher) Draw(r render.Rect, scene Paned, canPlay bool) {
	r = r.Inset(compactMargin, compactMargin)
	ui, row := sw.UI, sw.UI.ControlHeight(kit.RowHeight)
	_, struck := ui.Keys.Free()
	sw.sheet = sw.sheet && !ui.Hidden.Has(kit.Settings) && !struck.Has(host.KeyEscape)

	panes := scene.Panes(render.Pt(r.W, r.H-2*row-sw.view.Narrator.Height(r.W)))
	pane := max(slices.IndexFunc(panes, func(item kit.Item) bool { return item.Key == sw.pane }), 0)
	cut := func(height render.Px) render.Rect {
		defer r.CutBottom(compactGap)
		return r.CutBottom(height)
	}
	var switches, transport, tools render.Rect
	if len(panes) > 1 && !ui.Hidden.Has(kit.Handles) || !ui.Hidden.Has(kit.Settings) {
		switches = cut(row)
	}
	switch {
	case ui.Hidden.Has(kit.Transport):
	case r.W >= oneBar && !switches.Empty():
		width := row + compactGap
		if len(panes) > 1 {
			width += switchWidth
		}
		transport = switches.CutLeft(switches.W - width - compactGap)
		switches.CutLeft(compactGap)
	default:
		transport = cut(row)
	}
	if sw.tools && !sw.sheet && !transport.Empty() {
		tools = cut(sw.view.Transport.ToolsHeight(r.W))
	}

	sheet := sw.drawPane(r, scene, panes[pane].Key)
	sw.view.Transport.DrawTools(tools)
	if open := sw.tools && !sw.sheet; !transport.Empty() {
		switch toggled, tookOver := sw.view.Transport.DrawShort(transport, canPlay && ui.In.Device.Touch, open); {
		case tookOver:
			sw.pane, sw.sheet, sw.tools = "", false, false
		case toggled:
			sw.tools, sw.sheet = !open, false
		}
	}
	sw.drawSwitches(switches, panes, pane)
	// The sheet comes last, so that Tab goes from its button into it.
	if !sheet.Empty() {
		ui.Panel(sheet)
		column := ui.Scroll.Begin("sheet", sheet.Inset(0, 2)).Inset(14, 0)
		scene.DrawSettings(&column)
		column.CutTop(gap)
		ui.Scroll.End(column)
	}
}

// drawPane draws the pane, with the pad or the story, unless it must leave room for the sheet.
func (sw *Switcher) drawPane(r render.Rect, scene Paned, pane string) (sheet render.Rect) {
	var story render.Rect
	switch {
	case sw.sheet && r.W > r.H:
		sheet = r.CutRight(min(sheetWidth, r.W/2))
		r.CutRight(compactGap)
	case sw.sheet:
		sheet = r.CutBottom(r.H * 0.6)
		r.CutBottom(compactGap)
	case sw.view.Input.Padded():
		sw.view.Input.CutPad(&r)
	default:
		story = r.CutBottom(sw.view.Narrator.Height(r.W))
		r.CutBottom(compactGap)
	}
	scene.DrawPane(pane, r)
	if !story.Empty() {
		sw.view.Narrator.Draw(story)
	}
	return sheet
}

func (sw *Switcher) drawSwitches(r render.Rect, panes []kit.Item, pane int) {
	ui := sw.UI
	if r.Empty() {
		return
	}
	var settings render.Rect
	if !ui.Hidden.Has(kit.Settings) {
		settings = r.CutRight(r.H)
		r.CutRight(compactGap)
	}
	if len(panes) > 1 {
		if i, changed := ui.Segmented("pane", r, panes, pane); changed {
			sw.pane = panes[i].Key
		}
		ui.Reader.Name("pane", "Show")
	}
	if !settings.Empty() && ui.IconButton("open-settings", settings, kit.IconSliders, "Settings", kit.LookOf(sw.sheet)) {
		sw.sheet = !sw.sheet
	}
}
