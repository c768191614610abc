package compare

import (
	"fmt"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/charts"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
)

// plot is the focused row's curves, and what they were read for.
type plot struct {
	charts.Overlay
	focus           int
	kind            string
	stale           bool
	title, subtitle string
	from, to        world.Instant
}

// drawPanel draws the plot with its title: beside it if there is room, and else above.
func (p *plot) drawPanel(c *Cells, r render.Rect) {
	theme, whole := c.UI.Theme, p.title+" · "+p.subtitle
	c.UI.Panel(r)
	c.UI.Reader.Say("panel/plot", host.RoleImage, r, whole)
	r = r.Inset(margin, 4)
	if r.W >= leastBesideNames {
		title := r.CutLeft(namesWidth-2*margin).Inset(0, 3)
		title.CutTop(c.Canvas.Paragraph(title, p.title, render.Value, theme.Text))
		if render.Small.Height(p.subtitle, title.W) <= title.H {
			c.Canvas.Paragraph(title, p.subtitle, render.Small, theme.Muted)
		}
	} else {
		title := render.Label.FirstThatFits(r.W, whole, p.title)
		c.Canvas.TextIn(r.CutTop(20), render.Left, title, render.Label, theme.Text)
	}
	chart, axis := p.drawCurves(c, r)
	if c.UI.Area("curves", chart).Clicked {
		c.Playhead.Jump(axis.Instant(c.UI.In.Pointer.X))
	}
	c.UI.Hint(chart, "A curve for each cell of the chosen row. The truth is where it really is, at the moment that the screen "+
		"shows, and distances are in percent of the field. Click to go to a moment.")
}

// drawCurves draws the plot with a key if it needs one, and returns where the curves are.
func (p *plot) drawCurves(c *Cells, r render.Rect) (render.Rect, figure.Axis) {
	r.CutLeft(48)
	r.CutBottom(figure.AxisHeight - 2)
	axis := figure.Axis{From: p.from, Span: p.to.Sub(p.from), Left: r.X, Width: r.W}
	if width := p.KeyWidth(r.H); r.W > 3*width && p.NeedsKey(&c.Canvas, &axis, r.Y, r.H) {
		charts.DrawOverlayKey(&c.Canvas, r.CutRight(width), &p.Overlay)
		r.CutRight(2 * gap)
		axis.Width = r.W
	}
	timelines.DrawGrid(&c.Canvas, &axis, r.Y, r.Bottom())
	if x := axis.X(c.Moment.At); x >= r.X && x <= r.Right() {
		c.Canvas.Line(render.Pt(x, r.Y), render.Pt(x, r.Bottom()), render.Solid(1.5), c.UI.Theme.Text)
	}
	charts.DrawOverlay(&c.Canvas, &p.Overlay, &axis, r.Y, r.H)
	return r, axis
}

func (p *plot) update(c *Cells, focus int, kind string) {
	if !p.stale && p.focus == focus && p.kind == kind || c.grid.Runs[focus] == nil {
		return
	}
	s, subject := c.grid.Runs[focus].Scenario, c.facts.Cells[focus].Subject
	viewer, _ := c.facts.Corrected(focus)
	series, of := plotted(c, focus, subject)
	truth := charts.Series{Name: "Truth", Meter: c.grid.Runs[focus].Meter}
	if !c.grid.OneRunARow && len(c.grid.columns) > 1 {
		truth.Name = fmt.Sprintf("Truth at %s", c.grid.columns[focus%len(c.grid.columns)].value)
	}
	// Corrections are small, so the plot of a short run closes in on the largest. A mistake's symptom need not be one.
	p.from, p.to = c.facts.From, c.facts.To
	largest := c.facts.Largest(truth.Meter, subject, c.facts.From, c.facts.Measured)
	if largest != nil && c.grid.Mistake == nil && p.to.Sub(p.from) >= s.Duration() {
		at, span := largest.At, (c.facts.To-c.facts.From)/2
		if moment, staged := c.stagedMoment(); staged && at.Sub(moment).Abs() > together {
			at = moment
		}
		p.from = max(min(at-span*2/5, c.facts.To-span), c.facts.From)
		p.to = p.from + span
	}
	p.stale, p.focus, p.kind = false, focus, kind
	p.title, p.subtitle = words.Plot(s, subject, viewer, of, kind)
	stage, until := &s.Game().Stage, min(p.to, c.facts.Measured)
	if kind == scenario.BelowError {
		p.PlotErrors(series, stage, node.Of(viewer), subject, p.from, until)
		return
	}
	if kind == scenario.BelowSpeed {
		p.PlotSpeeds(series, stage, node.Of(viewer), subject, p.from, until)
		return
	}
	if c.grid.Mistake != nil {
		truth.Meter = nil // The fix is what to hold the bug against. The moment that a broken screen depicts is broken too.
	}
	p.Plot(series, truth, stage, node.Of(viewer), subject, p.from, until)
}

// plotted is the cells of the focused row that follow a subject in the same game, and the name of that row. A grid of one
// column and a few rows is plotted whole.
func plotted(c *Cells, focus int, subject world.EntityID) (series []charts.Series, of string) {
	g := &c.grid
	row, _ := g.Place(focus)
	runs, first := g.Row(row)
	names, pen, of := g.columns, g.pen, g.rows[row].value
	switch {
	case len(g.columns) == 1 && len(g.rows) <= len(pens):
		runs, first, names, pen, of = g.Runs, 0, g.rows, func(i int) int { return pens[i] }, g.columns[0].value
	case c.idles(row):
		return []charts.Series{{Name: everyMethod, Meter: runs[0].Meter, Pen: pen(first)}}, of
	}
	for i, run := range runs {
		if run != nil && run.Scenario.Game() == g.Runs[focus].Scenario.Game() && c.facts.Cells[first+i].Subject == subject {
			series = append(series, charts.Series{Name: names[i].value, Meter: run.Meter, Pen: pen(first + i)})
		}
	}
	return series, of
}

// DrawPlot draws where each cell of the focused row has its subject over time, beside the truth.
func (c *Cells) DrawPlot(r render.Rect) {
	if c.grid.Runs[c.focus] != nil {
		c.plot.drawCurves(c, r)
	}
}
