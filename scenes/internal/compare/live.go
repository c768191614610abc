package compare

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// drawLive gives the grid's room to the cell that a person plays, since nobody can play in a close-up. The other cells
// go on with the same keys, so the player can change between them.
func (c *Compare) drawLive(r render.Rect) {
	bar := r.CutTop(headingHeight)
	r.CutTop(gap)
	r.CutBottom(4)
	watch := "Watch my keys in every cell"
	if kit.ButtonWidth(watch) > bar.W/2 {
		watch = "Compare my keys"
	}
	if c.UI.Button("watch", bar.CutRight(kit.ButtonWidth(watch)), watch, kit.Primary) {
		c.watch()
	}
	bar.CutRight(gap)
	c.focus, _ = c.UI.Dropdown("chosen-cell", bar.CutLeft(min(bar.W, 300)), "Cell", c.grid.items, c.focus)
	bar.CutLeft(margin)
	const advice = "You are playing this cell. Your keys are being recorded."
	if render.Body.Fits(advice, bar.W) {
		c.Canvas.TextIn(bar, render.Left, advice, render.Body, c.UI.Theme.Muted)
	}

	var room [2]world.Player
	players := people(c.grid.base, room[:0])
	for i, p := range players {
		panel := r.Column(i, len(players), gap)
		c.UI.Panel(panel)
		panel = panel.Inset(8, 4)
		title, captions := panel.CutTop(28), panel.CutBottom(figure.CaptionsHeight(c.Moment.Scenario))
		panel.CutBottom(4)
		if suited := figure.FieldHeight(c.Moment.Scenario, panel.W); suited > panel.H {
			spare := (panel.W - max(panel.W*panel.H/suited, min(panel.W, 320))) / 2
			panel, title, captions = panel.Inset(spare, 0), title.Inset(spare, 0), captions.Inset(spare, 0)
		}
		name := c.Canvas.Join(c.Canvas.Join("Player ", p.String()), " sees")
		c.Canvas.TextIn(title.CutLeft(render.Heading.Width(name)+gap), render.Left, name, render.Heading, c.UI.Theme.Players[p])
		c.DrawKeys(title, p)
		c.Canvas.Field(panel, &c.Moment, node.Of(p))
		c.Canvas.Captions(captions, c.Readable(), node.Of(p))
	}
}
