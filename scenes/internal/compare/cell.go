package compare

import (
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/host"
)

const captionHeight render.Px = 19

func (c *Compare) momentOf(index int) figure.Moment {
	take := c.grid.cells[index].take
	return figure.Moment{Scenario: take.Scenario, Meter: &take.Meter, At: c.Moment.At}
}

// lens looks at a cell's subject on a screen. The cells of a row that share a run share the camera too, so that a
// difference in place is a difference in the picture.
func (c *Compare) lens(r render.Rect, index int, viewer world.Player) figure.Lens {
	if c.survey.closeUp == closeUpOff {
		return figure.Lens{Bare: true}
	}
	take := c.grid.cells[index].take
	var room [scenario.MaxColumns]*measure.Meter
	meters := room[:0]
	cells, _ := c.grid.row(index / len(c.grid.columns))
	for _, cell := range cells {
		if cell.take != nil && cell.take.Meter.Trace == take.Meter.Trace {
			meters = append(meters, &cell.take.Meter)
		}
	}
	stage := &take.Scenario.Game().Stage
	center := figure.Follow(meters, node.Of(viewer), c.survey.subjects[index], c.Moment.At)
	// The scale is the same whatever the latency, so that a larger correction looks larger.
	lens := figure.CloseUp(r, stage, center, world.Vec{X: 0.5 * stage.Size.X, Y: 0.4 * stage.Size.Y})
	lens.Bare = true
	return lens
}

func (c *Compare) drawCell(r render.Rect, index int) {
	cell := &c.grid.cells[index]
	if cell.take == nil {
		c.drawReason(r, cell.refusal)
		return
	}
	if !r.Overlaps(c.Canvas.Clip()) {
		return
	}
	captions, moment, viewers := r.CutBottom(captionHeight), c.momentOf(index), c.survey.viewers
	for i, viewer := range viewers {
		field := r.Column(i, len(viewers), 2)
		c.Canvas.FieldThrough(field, &moment, node.Of(viewer), c.lens(field, index, viewer))
		if len(viewers) > 1 {
			c.Canvas.Text(render.Pt(field.X+6, field.Y+11), render.Left, viewer.String(), render.Label, c.UI.Theme.Players[viewer])
		}
		c.drawPrice(captions.Column(i, len(viewers), 2).Inset(1, 0), &c.survey.prices[index][viewer])
	}

	gesture := c.UI.Area(cell.id, r)
	switch {
	case index == c.focus:
		c.Canvas.Outline(r, 6, render.Solid(1.5), c.UI.Theme.Accent)
		c.UI.Hint(r, "The story and the plot below are about this cell. Click again to open it in the Lab.")
	case gesture.Hovered:
		c.Canvas.Outline(r, 6, render.Solid(1), c.UI.Theme.Muted)
	}
	if gesture.Hovered {
		c.UI.SetCursor(host.CursorHand)
	}
	if gesture.Clicked && index == c.focus {
		c.openInLab()
	} else if gesture.Clicked {
		c.focus = index
	}
}

func (c *Compare) drawPrice(r render.Rect, p *price) {
	color := c.UI.Theme.Muted
	if p.jump >= measure.Noticeable {
		color = c.UI.Theme.Wrong
	}
	for _, text := range p.words {
		if render.Small.Fits(text, r.W) {
			c.Canvas.TextIn(r, render.Left, text, render.Small, color)
			break
		}
	}
	c.UI.Hint(r, c.Canvas.Join(p.words[0], ". Over the stretch in the plot: the farthest that a correction moved it in one "+
		"frame, in percent of the field, and how long it was drawn away from where this machine had it."))
}

// drawTruth shows the screen of whoever decides a row's subject, through the same lens as its cells.
func (c *Compare) drawTruth(r render.Rect, row int) {
	_, first := c.grid.row(row)
	caption, moment, truth := r.CutBottom(captionHeight).Inset(1, 0), c.momentOf(first), c.survey.truths[row]
	c.Canvas.FieldThrough(r, &moment, truth, c.lens(r, first, c.survey.viewers[0]))

	text := "the server"
	if truth.IsPlayer() {
		text = c.Canvas.Join(truth.Player().String(), "’s screen")
	}
	who := text
	for _, v := range moment.Meter.Trace.Verdicts.Between(c.survey.from, moment.At) {
		if v.Node == truth && v.Status == node.Confirmed && v.Event.Subject == c.survey.subjects[first] {
			outcome := c.Canvas.Join(v.Event.Kind.String(), c.Canvas.Number(" at %.2f s", v.At.Seconds(), 0.01))
			text = c.Canvas.Join(c.Canvas.Join(who, ": "), outcome)
		}
	}
	if !render.Small.Fits(text, caption.W) {
		text = who
	}
	c.Canvas.TextIn(caption, render.Left, text, render.Small, c.UI.Theme.Muted)
}
