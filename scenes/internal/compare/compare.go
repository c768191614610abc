// Package compare is the Compare scene: variants of one scenario in a grid, on one playhead and one network.
package compare

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// Compare is the scene. It lays its parts out, and they share the cells.
type Compare struct {
	*runview.View
	cells     Cells
	selection selection
	toolbar   toolbar
	editor    editor
	table     table
	footer    footer
	shortcuts shortcuts
	live      live
}

// New returns the scene, which draws through ui.
func New(ui *kit.UI, s *scenario.Scenario) *Compare {
	c := &Compare{View: runview.New(ui, s, variants)}
	c.cells.View, c.shortcuts.View, c.selection.Cells = c.View, c.View, &c.cells
	c.editor = editor{Cells: &c.cells, shortcuts: &c.shortcuts}
	c.toolbar = toolbar{Cells: &c.cells, shortcuts: &c.shortcuts, open: c.Open}
	c.toolbar.presets, c.toolbar.presetItems = controls.PresetMenu(true)
	c.table.selection, c.footer.selection, c.live.selection = &c.selection, &c.selection, &c.selection
	c.Replay.ShowMethod = c.selection.focusOnMethod
	c.LookAhead = func(s *scenario.Scenario, at world.Instant) world.Instant {
		_, to := stretch(s, at)
		return to
	}
	c.Open(s)
	return c
}

// Open replaces the comparison.
func (c *Compare) Open(s *scenario.Scenario) {
	c.View.Open(spelled(s))
	c.cells.focus, c.cells.preset = 0, c.toolbar.presetOf(s)
	c.selection.opened, c.selection.before = true, c.Shown()
	c.footer.decided, c.footer.flat, c.shortcuts.before = false, false, nil
}

// spelled names a scenario's rows and columns, so that they stay as they are while its other settings change.
func spelled(s *scenario.Scenario) *scenario.Scenario {
	if named, err := s.Grid().With(s.Grid().Axes()); err == nil {
		return named
	}
	return s
}

// look brings the parts up to date with the runs on screen.
func (c *Compare) look(at world.Instant) {
	c.selection.update()
	c.Narrator.OffScreen = c.Scenario().View().HiddenScreens()
	// Nothing is measured while a person plays.
	if base := c.cells.grid.Base; !base.Keyboards().Live() {
		from, to := stretch(base, at)
		c.cells.analyse(c.Scenario(), from, to)
		c.footer.update()
	}
}

// ForLab returns the cell that the user has just asked to see in the Lab, paused at the playhead, or nil.
func (c *Compare) ForLab() (asked *scenario.Scenario) {
	asked, c.selection.forLab = c.selection.forLab, nil
	return asked
}

// together is how far apart two things may happen, and still belong to one moment.
const together = 600 * time.Millisecond

// ShowTellingMoment pauses a little after the largest correction in the focused cell, when the methods differ most.
func (c *Compare) ShowTellingMoment() {
	c.Settle()
	if c.Shown() == nil {
		return
	}
	c.look(0)
	if c.cells.grid.Base.Keyboards().Live() {
		c.View.ShowTellingMoment()
		return
	}
	const after = 120 * time.Millisecond
	m := &c.Focused().Meter
	largest := c.cells.facts.Largest(m, c.cells.facts.Cells[c.cells.focus].Subject, 0, m.Until())
	disputed := largest != nil && m.Size(largest) >= measure.Noticeable
	moment, staged := c.cells.stagedMoment()
	switch {
	case staged && (!disputed || len(c.cells.grid.columns) == 1 || largest.At.Sub(moment).Abs() > together):
		c.Playhead.Jump(moment)
		return
	case !disputed:
		c.View.ShowTellingMoment()
		return
	}
	// Another row may get the same news a little later.
	c.look(largest.At)
	last := largest.At
	for _, cell := range c.cells.facts.Cells {
		if cell.Disputed.Sub(largest.At) < together {
			last = max(last, cell.Disputed)
		}
	}
	c.Playhead.Jump(last.Add(after))
}

// OfferCancel says whether the comparison from which a person's play began is known. After a reload it is not.
func (c *Compare) OfferCancel(known bool) { c.live.cancellable = known }

// TakeCancel reports, once, that a person has asked for the comparison as it was before they played.
func (c *Compare) TakeCancel() (cancelled bool) {
	cancelled, c.live.cancelled = c.live.cancelled, false
	return cancelled
}

// Update takes the keys, moves on and simulates.
func (c *Compare) Update() {
	c.Focus(c.cells.focus)
	wasLive := c.Scenario().Keyboards().Live()
	ready := c.Advance()
	if c.Scenario().Keyboards().Live() && !wasLive {
		// Whoever takes over a staged moment wants to play it, and not in slow motion.
		c.Editor.Set(scenario.Speed.All(), scenario.Speed.Default)
	}
	if _, struck := c.UI.Keys.Free(); struck.Has(host.KeyEscape) {
		// It closes one thing at a time.
		c.live.cancelled = wasLive && !c.editor.open && !c.Narrator.Selected
		c.editor.open = false
	}
	if ready {
		c.look(c.Moment.At)
		c.toolbar.update()
		c.Narrate()
	}
}
