package stage

// The panels that chart a run: the timeline, the plot, the wires and the workings.

import (
	"math"
	"time"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/charts"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/render/figure/workings"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
)

// chart is a part with a time axis.
type chart struct{ *part }

// axis stands still while the stretch plays across it, and follows a playhead that would leave it.
func (p chart) axis(r render.Rect) figure.Axis {
	const momentAt, playheadAt, leadIn = 0.85, 0.75, 0.1
	span := p.Moment.Scenario.Values().Duration(scenario.Span.All())
	before := func(at world.Instant, share float64) world.Instant {
		return at.Add(-time.Duration(share * float64(span)))
	}
	from := min(before(p.staging.Moment, momentAt), before(p.Moment.At, leadIn))
	if p.Moment.Scenario.Keyboards().Live() || p.staging.Moment.Sub(p.staging.From) > span {
		from = before(p.Moment.At, playheadAt)
	}
	const gutter = figure.Gutter - padding - 4
	return figure.Axis{From: max(from, p.Moment.Meter.Trace.From), Span: span, Left: r.X + gutter, Width: max(r.W-gutter, 1)}
}

// revealed is the part of an axis that may be drawn on. Behind a veil, it ends at the playhead.
func (p chart) revealed(axis figure.Axis) figure.Axis {
	if p.Veiled {
		axis.Span = max(p.Moment.At.Sub(axis.From), time.Millisecond)
		axis.Width *= render.Px(float64(axis.Span) / float64(p.Moment.Scenario.Values().Duration(scenario.Span.All())))
	}
	return axis
}

func (p chart) drawPlayhead(axis *figure.Axis, r render.Rect) {
	timelines.DrawPlayhead(&p.Canvas, axis, p.Moment.At, r.Y, r.Bottom())
	r.CutLeft(axis.X(p.Moment.At) - r.X)
	if p.Veiled && r.W >= render.Figure.Size {
		p.Canvas.Text(r.Center(), render.Center, "?", render.Figure, p.UI.Theme.Muted)
	}
}

// timeline has a lane for each machine, and the packets between them.
type timeline struct {
	chart
	marks legends.Marks
}

// legend also says whether it fits beside the title.
func (p timeline) legend(width render.Px) (legend legends.Legend, beside bool) {
	axis := p.axis(render.Rect{W: width})
	legend = legends.OfTimeline(p.Moment.Scenario, &axis)
	legend.Keep(p.marks)
	legend.WithoutZoom()
	if p.Compact && legend.Size(width).Y > legends.RowHeight {
		legend.WithoutKeys()
		legend.Shorten(width, 1)
	}
	return legend, legend.Size(math.MaxFloat32).X <= width-p.titleFont().Width(p.title)-2*gap
}

func (p timeline) heights(width render.Px) (least, most render.Px) {
	least = p.titleHeight()
	if legend, beside := p.legend(width - 2*padding); !beside {
		least += legend.Size(width - 2*padding).Y
	}
	least += timelines.LanesHeight(p.Moment.Scenario) + figure.AxisHeight + 2
	return least, least + 170
}

func (p timeline) draw(slot *slot) {
	c, m := &p.Canvas, &p.Moment
	beside, r := p.open(slot.rect, c.Theme.Text, ", with a lane for each machine")
	if legend, fits := p.legend(r.W); fits {
		legends.Draw(c, render.Around(beside.Center(), beside.W, legends.RowHeight), &legend)
	} else {
		legends.Draw(c, r.CutTop(legend.Size(r.W).Y), &legend)
	}
	r.CutBottom(figure.AxisHeight + 2)
	axis := p.axis(r)
	revealed := p.revealed(axis)
	viewport := timelines.Viewport{Axis: &revealed, Top: r.Y, Height: r.H, Pointer: render.Pt(-100, -100), Lit: p.lit()}
	timelines.DrawGrid(c, &axis, r.Y, r.Bottom())
	timelines.DrawLanes(c, &viewport, m)
	p.drawPlayhead(&axis, r)
	timelines.DrawLabels(c, &viewport, m)
	viewport.Axis = &axis
	for i := range p.staging.Pointers {
		if pointer := &p.staging.Pointers[i]; pointer.Target == lessons.AtLane {
			if at, found := viewport.Locate(m, pointer.Node, pointer.At); found {
				slot.targets.add(i, render.Around(at, 10, 10), slot.rect)
			}
		}
	}
}

// lit is the story that the timeline draws boldly, if the step tells it or it is a dispute.
func (p timeline) lit() *words.Story {
	if p.told() && (p.story.Disputed || p.shows(lessons.Story)) {
		return &p.story.Story
	}
	return nil
}

// plot is the position of one thing over time.
type plot struct{ chart }

func (p plot) heights(render.Px) (least, most render.Px) {
	least = p.titleHeight() + legends.RowHeight + 56 + figure.AxisHeight + 2
	return least, least + 210
}

func (p plot) draw(slot *slot) {
	if p.staging.Scenario.Compares() {
		p.drawCells(slot)
		return
	}
	c, m := &p.Canvas, &p.Moment
	entity, plotted := charts.Plotted(m.Scenario, p.story.Entity)
	if !plotted {
		entity = min(entity, m.Scenario.Players().Avatar()-1)
	}
	_, r := p.open(slot.rect, c.Theme.Text, ", as each machine shows it")
	charts.DrawPositionLegend(c, r.CutTop(legends.RowHeight), m.Scenario, entity)
	r.CutBottom(figure.AxisHeight + 2)
	axis := p.axis(r)
	revealed := p.revealed(axis)
	timelines.DrawGrid(c, &axis, r.Y, r.Bottom())
	charts.DrawPosition(c, &revealed, r.Y, r.H, m, entity, charts.FitBand(&revealed, m, entity))
	p.drawPlayhead(&axis, r)
}

// drawCells shows the whole stretch at once, and so would give an answer away.
func (p plot) drawCells(slot *slot) {
	_, r := p.open(slot.rect, p.UI.Theme.Text, ", as each cell draws it")
	r.CutBottom(2)
	if p.Veiled {
		p.placeholder(r, untilAnswered)
	} else {
		p.cells.DrawPlot(r)
	}
}

// wires are the packets in flight.
type wires struct{ *part }

const chipHeight render.Px = 26

// hangingHeight is that of the wires under a row of nodes. With a third player, one has to pass under the others.
func hangingHeight(run *scenario.Scenario) render.Px {
	const lowerWire = 24
	if run.Players() > 2 {
		return timelines.WireHeight + lowerWire
	}
	return timelines.WireHeight
}

func (p wires) heights(render.Px) (least, most render.Px) {
	least = p.titleHeight() + chipHeight + hangingHeight(p.Moment.Scenario) + 4
	return least, least
}

func (p wires) draw(slot *slot) {
	c, run, r := &p.Canvas, p.Moment.Scenario, slot.rect
	nodes, inset := run.View().Shown(), render.Px(28)
	middle := func(i int) render.Px { return r.Column(i, len(nodes), gap).Center().X }
	if slot.hangs {
		p.UI.Reader.Say(p.id, host.RoleImage, r, p.title)
		p.UI.TextIfRoom(render.Rect{X: r.X, Y: r.Y, W: middle(0) - r.X - gap, H: timelines.WireHeight}, "packets in flight",
			c.Theme.Muted)
	} else {
		// With no views to hang from, each node is a chip.
		_, r = p.open(slot.rect, c.Theme.Text, "")
		chips, width := r.CutTop(chipHeight), min(r.W/render.Px(len(nodes))-gap, 96)
		middle = func(i int) render.Px { return r.X + width/2 + (r.W-width)*render.Px(i)/render.Px(len(nodes)-1) }
		for i, id := range nodes {
			chip := render.Around(render.Pt(middle(i), chips.Center().Y), width, chips.H)
			c.Outline(chip, 6, render.Solid(1.5), c.NodeColor(id))
			c.TextIn(chip, render.Center, id.String(), render.Value, c.NodeColor(id))
		}
		inset = 8
	}
	for i, left := range nodes {
		for j := i + 1; j < len(nodes); j++ {
			wire := render.Rect{X: middle(i), Y: r.Y, W: middle(j) - middle(i), H: timelines.WireHeight}.Inset(inset, 0)
			if j > i+1 {
				wire, wire.H = wire.Inset(-inset-gap, 0), hangingHeight(run)
			}
			if run.Layout().Linked(left, nodes[j]) {
				p.DrawWire(wire, left, nodes[j])
			}
		}
	}
}

// workingsPanel is the picture that a technique draws of itself.
type workingsPanel struct{ *part }

// heights allows a row for each node where they cannot stand side by side.
func (p workingsPanel) heights(width render.Px) (least, most render.Px) {
	const widthForANode = 260
	run := p.Moment.Scenario
	row, abreast := workings.Height(run), max(int((width-2*padding)/widthForANode), 1)
	if !workings.Exist(run) {
		row = p.textFont().LineHeight()
	}
	least = p.titleHeight() + row + gap
	if workings.Exist(run) && !workings.Unusual(run) {
		return least, least + 2*gap // A strip is one player's.
	}
	return least, least + render.Px((len(run.View().Shown())-1)/abreast)*(row+gap)
}

func (p workingsPanel) draw(slot *slot) {
	_, r := p.open(slot.rect, p.UI.Theme.Text, "")
	r.CutBottom(gap)
	if !workings.Exist(p.Moment.Scenario) {
		p.placeholder(r, "This technique has no machinery to show.")
		return
	}
	if workings.Unusual(p.Moment.Scenario) {
		workings.Draw(&p.Canvas, r, &p.Moment)
	} else {
		workings.DrawNode(&p.Canvas, r, &p.Moment, p.spec.Node)
	}
}
