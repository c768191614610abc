package compare

// What is written under a screen of a cell, to tell it from the others.

import (
	"fmt"
	"strings"

	"github.com/laglab/laglab/model/comparison"
	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/words"
)

// caption says what convergence cost, or what a mistake's symptom measures.
type caption struct {
	// lines say it in ever less room, and spoken after the cell's name.
	lines        []string
	spoken, help string
}

func (c *Cells) caption(index int, viewer world.Player) caption {
	// Curves differ little in how far they jump. It is the kink that tells them apart.
	metric, stat := measure.Kink, measure.Max
	if c.grid.Mistake != nil {
		metric, stat = measure.Symptom(c.grid.Mistake)
	} else if !c.grid.Varies(converge.CurveSetting.All()) || !c.facts.Cells[index].Costs[viewer].Corrected {
		return c.costs[index][viewer]
	}
	number := words.Reading(c.grid.batch.Runs[index].Results().Of(viewer, metric, stat))
	amount := strings.TrimSpace(number + " " + metric.Unit)
	if stat == measure.Max {
		amount = fmt.Sprintf("up to %s", amount)
	}
	whole := metric.Label + ": " + amount
	return caption{
		[]string{whole, amount, number}, c.grid.cells[index].name + ": " + whole,
		fmt.Sprintf("%s: %s, over the whole run. %s", metric.Label, amount, metric.Help),
	}
}

// DrawPrice draws that in a line, in the colour of its column.
func (c *Cells) DrawPrice(r render.Rect, index int, viewer world.Player) {
	said, cost := c.caption(index, viewer), &c.facts.Cells[index].Costs[viewer]
	_, color := symbols.Pen(&c.Canvas, c.grid.pen(index))
	if c.grid.Mistake == nil && !cost.Corrected {
		color = c.UI.Theme.Muted
		if at := cost.Undone.At; at > 0 && c.Moment.At >= at {
			said.lines = words.Undone(&cost.Undone)
		} else if len(c.grid.columns) == 1 && len(c.facts.Viewers) > 1 { // Two screens side by side are about who saw what.
			t := c.grid.Runs[index].Meter.Trace
			said.lines = words.Outcome(comparison.LatestOutcome(t, node.Of(viewer), c.facts.From, c.Moment.At))
		}
	}
	font := render.Body
	if len(said.lines) > 0 && !font.Fits(said.lines[0], r.W) {
		font = render.Small
	}
	c.Canvas.TextIn(r, render.Left, font.FirstThatFits(r.W, said.lines...), font, color)
	c.UI.Hint(r, said.help)
}

// captionOf is the line at the foot of a screen.
func captionOf(screen render.Rect) render.Rect { return screen.CutBottom(captionHeight).Inset(8, 0) }
