package deck

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// timeline is where the axis stands.
type timeline struct{ axis figure.Axis }

const (
	timelineTitle                      render.Px = 32
	leastLanes, leastError, leastPlot  render.Px = 92, 40, 72
	timelinePadding                    render.Px = 12
	titleWidth, timelineButtonsWidth   render.Px = 136, 132
	playheadShare, zoomStep, wheelPerE           = 0.75, 1.5, 400.0
)

// legendInTitle reports whether the timeline's legend fits between its title and its buttons.
func legendInTitle(legend *figure.Legend, width render.Px) bool {
	return legend.Size(math.MaxFloat32).X <= width-2*timelinePadding-titleWidth-timelineButtonsWidth
}

// TimelineHeight is the least height that DrawTimeline needs.
func (d *Deck) TimelineHeight(width render.Px) render.Px {
	height := timelineTitle + leastLanes + leastError + figure.AxisHeight + 4
	if legend := figure.TimelineLegend(d.Moment.Scenario); !legendInTitle(&legend, width) {
		height += legend.Size(width - 2*timelinePadding).Y
	}
	if _, plotted := figure.Plotted(d.Moment.Scenario); plotted {
		height += leastPlot + figure.LegendRow
	}
	return height
}

// DrawTimeline draws the packets of the focused variant over time, and the charts under them.
func (d *Deck) DrawTimeline(r render.Rect) {
	c, m := &d.Canvas, &d.Moment
	d.UI.Panel(r)
	legend := figure.TimelineLegend(m.Scenario)
	inTitle := legendInTitle(&legend, r.W)
	r = r.Inset(timelinePadding, 0)
	title := r.CutTop(timelineTitle)
	c.TextIn(title.CutLeft(titleWidth), render.Left, "Packets over time", render.Value, c.Theme.Text)
	d.drawTimelineButtons(title.CutRight(timelineButtonsWidth))
	if inTitle {
		c.Legend(render.Around(title.Center(), title.W, figure.LegendRow), &legend)
	} else {
		c.Legend(r.CutTop(legend.Size(r.W).Y), &legend)
	}
	r.CutBottom(figure.AxisHeight + 4)
	r.CutLeft(figure.Gutter - timelinePadding)

	axis := d.steerAxis(r)
	c.Grid(axis, r.Y, r.Bottom())
	charts := r
	entity, plotted := figure.Plotted(m.Scenario)
	var plot, plotLegend render.Rect
	if plotted {
		plot = charts.CutBottom(leastPlot + (charts.H-leastPlot-leastLanes-leastError-figure.LegendRow)/2)
		plotLegend = charts.CutBottom(figure.LegendRow)
	}
	strip := charts.CutBottom(leastError + (charts.H-leastLanes-leastError)/3)
	c.Lanes(axis, charts.Y, charts.H, m)
	c.ErrorChart(axis, strip.Y, strip.H, m, m.Meter.WorstError())
	if plotted {
		c.PositionChart(axis, plot.Y, plot.H, m, entity)
	}
	c.Playhead(axis, m.At, r.Y, r.Bottom())
	if plotted {
		c.PositionLegend(plotLegend, m.Scenario, entity)
	}
	d.UI.Hint(render.Rect{X: strip.X - figure.Gutter, Y: strip.Y, W: figure.Gutter, H: strip.H},
		"How far the thing most off is from its ghost, in percent of the field: solid on A’s screen, dashed on B’s.")
}

func (d *Deck) drawTimelineButtons(r render.Rect) {
	r = r.Inset(0, 4)
	if d.UI.IconButton("zoom-in", r.CutRight(r.H), kit.IconPlus, "Zoom in. The wheel zooms; dragging pans.", kit.Quiet) {
		d.zoom(1/zoomStep, d.Moment.At)
	}
	if d.UI.IconButton("zoom-out", r.CutRight(r.H), kit.IconMinus, "Zoom out", kit.Quiet) {
		d.zoom(zoomStep, d.Moment.At)
	}
	r.CutRight(4)
	look, toggled := kit.Quiet, "a"
	if _, plotted := figure.Plotted(d.scenario); plotted {
		look, toggled = kit.Selected, "off"
	}
	if d.UI.Button("positions", r, "Positions", look) {
		d.Set(scenario.Plot.All(), setting.Chosen(toggled))
	}
	d.UI.Hint(r, "Plot a position over time, as each machine shows it. More settings chooses whose.")
}

// steerAxis follows the playhead, and lets the pointer pan, zoom and seek.
func (d *Deck) steerAxis(r render.Rect) *figure.Axis {
	axis := &d.timeline.axis
	axis.Left, axis.Width = r.X, max(r.W, 1)
	gesture, pointed := d.UI.Area("timeline", r), axis.Instant(d.UI.In.Pointer.X)
	if gesture.Hovered || gesture.Held {
		d.UI.SetCursor(host.CursorDrag)
	}
	if gesture.Wheel.Y != 0 {
		d.zoom(math.Exp(float64(gesture.Wheel.Y)/wheelPerE), pointed)
	}
	if shift := gesture.Wheel.X - gesture.Drag.X; shift != 0 {
		d.pause()
		axis.From, d.panned = axis.Instant(axis.Left+shift), true
	}
	if gesture.Clicked {
		d.Jump(pointed)
		d.panned = true
	}
	axis.Span = d.scenario.Values().Duration(scenario.Span.All())
	if !d.panned {
		axis.From = d.Moment.At.Add(-time.Duration(playheadShare * float64(axis.Span)))
	}
	axis.From = max(min(axis.From, d.end().Add(-axis.Span/2)), d.Moment.Meter.Trace.From)
	return axis
}

// zoom changes the span, and when paused keeps an instant where it is on screen.
func (d *Deck) zoom(factor float64, about world.Instant) {
	axis, span := &d.timeline.axis, scenario.Span
	old := d.scenario.Values().Number(span.All())
	ms := world.Clamp(math.Round(old*factor), span.Min, span.Max)
	d.Set(span.All(), setting.Number(ms))
	axis.From = about.Add(-time.Duration(float64(about.Sub(axis.From)) * ms / old))
	d.panned = !d.playing
}
