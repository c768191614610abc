package compare

import (
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

const (
	margin, gap render.Px = 10, 6
	editorWidth render.Px = 300
	// With less room than this for the grid, the scene is shown a pane at a time.
	narrowestScene, lowestGrid render.Px = 700, 170
)

// Draw draws the scene in r.
func (c *Compare) Draw(r render.Rect) {
	if c.Shown() == nil {
		c.DrawSimulating(r)
		return
	}
	page := r.Inset(margin, gap)
	// The transport makes do with the width that the chosen cell's buttons leave.
	var menu, replay render.Rect
	rest := page
	if !c.UI.Hidden.Has(kit.Transport) {
		menu = c.footer.cutMenu(&rest)
		replay = c.footer.cutReplay(&rest)
	}
	transport := c.Transport.Cut(&rest, gap)
	page.H = rest.H
	taken := c.toolbar.height(page.W) + c.Narrator.Height(page.W)
	if !c.UI.Hidden.Has(kit.Timeline) {
		taken += plotHeight
	}
	// A picture has no switch to turn.
	small := r.W < narrowestScene || page.H-taken < lowestGrid || c.Input.Padded()
	c.selection.compact = small && !c.UI.Hidden.Has(kit.Handles)
	if c.selection.compact {
		c.Switcher.Draw(r, c, false)
	} else {
		c.drawRoomy(page)
		c.Transport.Draw(transport, false)
		c.footer.drawReplay(replay)
		c.footer.drawMenu(menu)
	}
	c.selection.obey()
	c.DrawOverlay()
}

func (c *Compare) drawRoomy(r render.Rect) {
	c.toolbar.draw(r.CutTop(c.toolbar.height(r.W)), &c.editor.open)
	if c.editor.open && !c.UI.Hidden.Has(kit.Settings) {
		c.editor.drawPanel(r.CutRight(editorWidth))
		r.CutRight(margin)
	}
	if c.UI.Hidden.Has(kit.Handles) { // A picture has no editor to hold its key.
		c.cells.drawLegend(r.CutBottom(c.cells.legendHeight(r.W)))
	}
	var panel render.Rect
	live, notes := c.cells.grid.Base.Keyboards().Live(), c.footer.notesHeight(r.W)
	switch {
	case live:
	case c.footer.shown() == scenario.BelowStory:
		panel = r.CutBottom(c.footer.panelHeight(r.W))
	case !c.UI.Hidden.Has(kit.Timeline):
		// The plot grows with the window, and the timeline leaves the grid a row.
		const usualHeight, share, most = 540, 0.2, 90
		height := c.footer.panelHeight(r.W) + min(max(r.H-usualHeight, 0)*share, most)
		panel = r.CutBottom(min(height, max(r.H-notes-lowestGrid, plotHeight)))
	}
	story := r.CutBottom(notes)
	if live {
		c.live.draw(r)
	} else {
		c.table.draw(r, true)
	}
	c.footer.drawNotes(story)
	if !panel.Empty() {
		c.footer.drawPanel(panel)
	}
}

// Panels lists what a slide can show.
func (*Compare) Panels() []string { return []string{gridPane, "plot"} }

// DrawPanel fills r with one of those.
func (c *Compare) DrawPanel(name string, r render.Rect) {
	switch {
	case c.cells.grid.Base.Keyboards().Live():
		c.live.draw(r)
	case name == gridPane:
		c.cells.drawLegend(r.CutBottom(c.cells.legendHeight(r.W)))
		c.table.draw(r, false)
	case c.cells.grid.Runs[c.cells.focus] != nil:
		c.cells.plot.drawPanel(&c.cells, r)
	}
}

// On a small screen there is the whole grid, one cell in large, or its packets.
const gridPane, cellPane, packetsPane = "grid", "cell", "packets"

var paneItems = []kit.Item{
	{Key: gridPane, Title: "Grid"}, {Key: cellPane, Title: "One cell"}, {Key: packetsPane, Title: "Packets"},
}

// Panes implements runview.Paned.
func (c *Compare) Panes(render.Point) []kit.Item {
	switch {
	case c.cells.grid.Base.Keyboards().Live():
		return paneItems[:1]
	case c.UI.Hidden.Has(kit.Timeline):
		return paneItems[:2]
	default:
		return paneItems
	}
}

// DrawPane implements runview.Paned.
func (c *Compare) DrawPane(key string, r render.Rect) {
	switch {
	case c.cells.grid.Base.Keyboards().Live():
		c.live.draw(r)
	case key == packetsPane:
		c.Timeline.DrawPane(r)
	case key == cellPane && c.cells.grid.Runs[c.cells.focus] != nil:
		c.drawOneCell(r)
	default:
		c.table.draw(r, true)
	}
}

// drawOneCell shows the focused cell with the screen that decides, what can be done with it, and its plot.
func (c *Compare) drawOneCell(r render.Rect) {
	const lowest = 140
	cells, menu := &c.cells, c.UI.ControlHeight(buttonHeight)+gap
	var panel render.Px
	if !c.UI.Hidden.Has(kit.Timeline) {
		panel = c.footer.panelHeight(r.W)
	}
	height := max(r.H-menu-panel, lowest)
	c.UI.Scrolled("one-cell", r, menu+height+panel, func(r render.Rect) {
		row := r.CutTop(menu - gap)
		actions := c.footer.cutMenu(&row)
		c.selection.drawCellMenu(row)
		c.footer.drawMenu(actions)
		r.CutTop(gap)
		cell := r.CutTop(height - gap)
		r.CutTop(gap)
		if cells.grid.OneRunARow {
			decider := cell.Column(1, 2, gap)
			if cell.W < 1.5*cell.H {
				cell, decider = cell.Row(0, 2, 0), cell.Row(1, 2, 0)
			} else {
				cell = cell.Column(0, 2, gap)
			}
			c.table.drawColumnName(cell.CutTop(titleHeight), cells.focus%len(cells.grid.columns), render.Value)
			c.table.drawColumnName(decider.CutTop(titleHeight), -1, render.Value)
			cells.drawDecider(decider, cells.focus/len(cells.grid.columns))
		}
		cells.drawScreens(cell, cells.focus, false)
		if panel > 0 {
			c.footer.drawPanel(r)
		}
	})
}

// DrawSettings implements runview.Paned.
func (c *Compare) DrawSettings(column *render.Rect) {
	column.CutTop(gap)
	c.toolbar.draw(column.CutTop(c.toolbar.height(column.W)), nil)
	c.editor.draw(column)
}
