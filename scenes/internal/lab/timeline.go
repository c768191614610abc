package lab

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

func (l *Lab) timelineHeight(width render.Px) render.Px {
	height := timelineTitle + leastLanes + leastError + figure.AxisHeight + 4
	if legend := figure.TimelineLegend(l.moment.Scenario); !legendInTitle(&legend, width) {
		height += legend.Size(width - 2*timelinePadding).Y
	}
	if _, plotted := figure.Plotted(l.moment.Scenario); plotted {
		height += leastPlot + figure.LegendRow
	}
	return height
}

func (l *Lab) drawTimeline(r render.Rect) {
	c, m := &l.canvas, &l.moment
	l.ui.Panel(r)
	legend := figure.TimelineLegend(m.Scenario)
	inTitle := legendInTitle(&legend, r.W)
	r = r.Inset(timelinePadding, 0)
	title := r.CutTop(timelineTitle)
	c.TextIn(title.CutLeft(titleWidth), render.Left, "Packets over time", render.Value, c.Theme.Text)
	l.drawTimelineButtons(title.CutRight(timelineButtonsWidth))
	if inTitle {
		c.Legend(render.Around(title.Center(), title.W, figure.LegendRow), &legend)
	} else {
		c.Legend(r.CutTop(legend.Size(r.W).Y), &legend)
	}
	r.CutBottom(figure.AxisHeight + 4)
	r.CutLeft(figure.Gutter - timelinePadding)

	axis := l.steerAxis(r)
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
	l.ui.Hint(render.Rect{X: strip.X - figure.Gutter, Y: strip.Y, W: figure.Gutter, H: strip.H},
		"How far the thing most off is from its ghost, in percent of the field: solid on A’s screen, dashed on B’s.")
}

func (l *Lab) drawTimelineButtons(r render.Rect) {
	r = r.Inset(0, 4)
	if l.ui.IconButton("zoom-in", r.CutRight(r.H), kit.IconPlus, "Zoom in. The wheel zooms; dragging pans.", kit.Quiet) {
		l.zoom(1/zoomStep, l.moment.At)
	}
	if l.ui.IconButton("zoom-out", r.CutRight(r.H), kit.IconMinus, "Zoom out", kit.Quiet) {
		l.zoom(zoomStep, l.moment.At)
	}
	r.CutRight(4)
	look, toggled := kit.Quiet, "a"
	if _, plotted := figure.Plotted(l.scenario); plotted {
		look, toggled = kit.Selected, "off"
	}
	if l.ui.Button("positions", r, "Positions", look) {
		l.Set(scenario.Plot.All(), setting.Chosen(toggled))
	}
	l.ui.Hint(r, "Plot a position over time, as each machine shows it. More settings chooses whose.")
}

// steerAxis follows the playhead, and lets the pointer pan, zoom and seek.
func (l *Lab) steerAxis(r render.Rect) *figure.Axis {
	axis := &l.timeline.axis
	axis.Left, axis.Width = r.X, max(r.W, 1)
	gesture, pointed := l.ui.Area("timeline", r), axis.Instant(l.ui.In.Pointer.X)
	if gesture.Hovered || gesture.Held {
		l.ui.SetCursor(host.CursorDrag)
	}
	if gesture.Wheel.Y != 0 {
		l.zoom(math.Exp(float64(gesture.Wheel.Y)/wheelPerE), pointed)
	}
	if shift := gesture.Wheel.X - gesture.Drag.X; shift != 0 {
		l.pause()
		axis.From, l.panned = axis.Instant(axis.Left+shift), true
	}
	if gesture.Clicked {
		l.jump(pointed)
		l.panned = true
	}
	axis.Span = l.scenario.Values().Duration(scenario.Span.All())
	if !l.panned {
		axis.From = l.moment.At.Add(-time.Duration(playheadShare * float64(axis.Span)))
	}
	axis.From = max(min(axis.From, l.end().Add(-axis.Span/2)), l.moment.Meter.Trace.From)
	return axis
}

// zoom changes the span, and when paused keeps an instant where it is on screen.
func (l *Lab) zoom(factor float64, about world.Instant) {
	axis, span := &l.timeline.axis, scenario.Span
	old := l.scenario.Values().Number(span.All())
	ms := world.Clamp(math.Round(old*factor), span.Min, span.Max)
	l.Set(span.All(), setting.Number(ms))
	axis.From = about.Add(-time.Duration(float64(about.Sub(axis.From)) * ms / old))
	l.panned = !l.playing
}
