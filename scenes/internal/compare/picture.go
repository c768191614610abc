package compare

import (
	"fmt"

	"github.com/laglab/laglab/model/comparison"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/render/words"
)

const captionHeight render.Px = 24

func (c *Cells) momentOf(index int) figure.Moment {
	run := c.grid.Runs[index]
	return figure.Moment{Scenario: run.Scenario, Meter: run.Meter, At: c.Moment.At}
}

// DrawField draws a viewer's screen in a cell, and returns what it drew, and how.
func (c *Cells) DrawField(r render.Rect, index int, viewer world.Player) (figure.Moment, fields.Lens) {
	if c.Overlaid() {
		return c.drawOverlaid(r, index, viewer)
	}
	return c.drawScreen(r, 0, index, node.Of(viewer), viewer)
}

// drawScreen draws any screen of a cell, through the lens of a viewer.
func (c *Cells) drawScreen(
	r render.Rect, footer render.Px, index int, screen node.ID, viewer world.Player,
) (figure.Moment, fields.Lens) {
	moment, lens := c.momentOf(index), fields.Lens{}
	r.CutBottom(footer)
	// A close-up glides after its subject, so whoever has asked for less motion gets one only while paused.
	if c.facts.CloseUp != comparison.CloseUpOff && (!c.UI.In.Device.ReducedMotion || !c.Playing()) {
		lens = c.camera.lens(r, index, viewer, moment.At)
	}
	subject := fields.Subject{ID: c.facts.Cells[index].Subject, Pen: c.grid.pen(index)}
	fields.DrawSpotlight(&c.Canvas, r, &moment, screen, lens, subject)
	return moment, lens
}

// drawScreens draws the screens of a cell that runs, each with its caption, which says whose it is unless a heading does.
func (c *Cells) drawScreens(r render.Rect, index int, headed bool) {
	viewers := c.facts.Viewers
	if row, _ := c.grid.Place(index); c.grid.waits[row] && len(viewers) == 1 { // It has no price.
		c.DrawField(r, index, viewers[0])
		return
	}
	for i, viewer := range viewers {
		field := r.Column(i, len(viewers), 2)
		c.drawScreen(field, captionHeight, index, node.Of(viewer), viewer)
		caption := captionOf(field)
		if len(viewers) > 1 && !headed {
			const roomForWords = 300
			name := viewer.String() + ":"
			if caption.W >= roomForWords {
				name = fmt.Sprintf("%s sees:", viewer)
			}
			room := caption.CutLeft(render.Label.Width(name) + gap)
			c.Canvas.TextIn(room, render.Left, name, render.Label, c.UI.Theme.Players[viewer])
		}
		c.DrawPrice(caption, index, viewer)
	}
}

// Legend explains the symbols of all the cells.
func (c *Cells) Legend() legends.Legend {
	if c.grid.Base.Keyboards().Live() {
		return legends.OfField(c.Moment.Scenario)
	}
	var all []*scenario.Scenario
	for _, run := range c.grid.Distinct {
		all = append(all, run.Scenario)
	}
	return legends.OfSpotlights(all)
}

// drawDecider shows the screen of whoever decides a row's subject, through the same lens as its cells.
func (c *Cells) drawDecider(r render.Rect, row int) {
	_, first := c.grid.Row(row)
	caption, moment, truth := captionOf(r), c.momentOf(first), c.facts.Rows[row].Decider
	viewer, t := c.facts.Viewers[0], moment.Meter.Trace
	c.drawScreen(r, captionHeight, first, truth, viewer)

	choices := words.Decided(moment.Scenario, truth, comparison.LatestOutcome(t, truth, c.facts.From, moment.At))
	if ahead := comparison.Lead(t, node.Of(viewer), truth, c.facts.Cells[first].Subject, moment.At); ahead != 0 {
		note := words.Lead(viewer, ahead)
		if width := render.Small.Width(note) + 1; render.Small.Fits(choices[1], caption.W-width-2*gap) {
			caption.CutRight(gap) // or it would read on into the next cell's caption
			c.Canvas.TextIn(caption.CutRight(width), render.Right, note, render.Small, c.UI.Theme.Text)
			caption.CutRight(gap)
		}
		c.UI.Hint(r, note+". A gap that is only time is no error, "+
			"so the dashed outline in a cell is the truth at the moment that the cell shows.")
	}
	c.Canvas.TextIn(caption, render.Left, render.Small.FirstThatFits(caption.W, choices[:]...), render.Small, c.UI.Theme.Muted)
}

const deciderHelp = "The screen of the machine that has the last word on the thing in the close-up. " +
	"Between peers, the other player’s."

func (c *Cells) deciderTitle() string {
	title := "Server decides"
	for row, facts := range c.facts.Rows {
		switch cells, _ := c.grid.Row(row); {
		case cells[0] == nil:
		case cells[0].Scenario.Layout().Topology() == technique.Peers:
			return "The other player"
		case facts.Decider != node.Server:
			title = "What counts"
		}
	}
	return title
}

func (c *Cells) legendHeight(width render.Px) render.Px {
	legend := c.Legend()
	return legend.Size(width).Y
}

func (c *Cells) drawLegend(r render.Rect) {
	legend := c.Legend()
	legends.Draw(&c.Canvas, r, &legend)
}
