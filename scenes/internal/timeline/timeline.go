// Package timeline shows a run over time, and moves through it: the lanes of packets, the scrubber and its buttons.
package timeline

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/charts"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/narration"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/readout"
)

// Timeline is where the axis stands, and how the user moves along it.
type Timeline struct {
	*playback.Playback
	narrator  *narration.Narrator
	symbols   *readout.Legend
	inspector inspector

	axis figure.Axis
	// anchor is the end from which a drag is marking a loop.
	anchor world.Instant
	// lane is the one that the arrows go along, and browsing says that they do.
	lane     int
	browsing bool
	// band is the range of the position plot, as it was fitted to an entity.
	band    charts.Band
	fitted  world.EntityID
	ofSpeed bool
}

// New returns the timeline of a narrator's run.
func New(n *narration.Narrator, symbols *readout.Legend) Timeline {
	return Timeline{Playback: n.Playback, narrator: n, symbols: symbols, inspector: inspector{n.Playback, n}}
}

// DrawPane is Draw for a pane, which may be too low for it.
func (tl *Timeline) DrawPane(r render.Rect) { tl.UI.Scrolled("packets", r, tl.Height(r.W), tl.Draw) }

const gap, smallButton render.Px = 8, 28

const (
	timelineTitle, timelinePadding render.Px = 30, 12
	leastError, leastPlot          render.Px = 26, 50
	fingerSlack                    render.Px = 14
)

// stripHeight is the least height of the error chart with its legend, or of the inspector in their place.
func (tl *Timeline) stripHeight(width render.Px) render.Px {
	if tl.inspector.shown() {
		return max(legends.RowHeight+leastError, tl.inspector.height(width-2*timelinePadding))
	}
	if tl.UI.Short() {
		return 0
	}
	return legends.RowHeight + leastError
}

// plotted is the entity of the position plot. Unless the user has chosen one, it is the avatar in the story.
func (tl *Timeline) plotted() (world.EntityID, bool) {
	usual := tl.fitted
	if n := tl.narrator; n.Told && n.Story.Moves {
		usual = n.Story.Entity
	}
	return charts.Plotted(tl.Moment.Scenario, usual)
}

// Height is the least height that Draw needs.
func (tl *Timeline) Height(width render.Px) render.Px {
	_, legend := tl.legend(width)
	height := tl.titleHeight() + legend + timelines.LanesHeight(tl.Moment.Scenario)
	height += tl.stripHeight(width) + figure.AxisHeight + 2
	if _, plotted := tl.plotted(); plotted {
		height += leastPlot + legends.RowHeight
	}
	return height
}

// Slack is how much of Height can be done without: the error chart, or half of its room if a position
// plot is to have the rest.
func (tl *Timeline) Slack(width render.Px) render.Px {
	switch _, plotted := tl.plotted(); {
	case plotted:
		return tl.stripHeight(width) / 2
	case tl.inspector.shown():
		return 0
	default:
		return tl.stripHeight(width)
	}
}

// timelineBands is how the timeline's height is shared out. A band that is left out is empty.
type timelineBands struct {
	lanes render.Rect
	// strip holds the inspector while there is one, and otherwise the error chart.
	strip            render.Rect
	plotLegend, plot render.Rect
}

// share divides r, which is what the title and the times leave of a panel.
func (tl *Timeline) share(r, panel render.Rect) (b timelineBands) {
	spare, strip := panel.H-tl.Height(panel.W), tl.stripHeight(panel.W)
	short := min(max(-spare, 0), tl.Slack(panel.W))
	spare = max(spare, 0)
	if _, plotted := tl.plotted(); plotted {
		plot, both := leastPlot+spare*0.7-short, tl.inspector.shown() || strip > 0 && spare >= leastPlot
		// Where both charts would be too flat to read, the position plot takes the error chart's room as well.
		strip += spare * 0.3 / 4
		if !both {
			plot, strip = plot+strip, 0
		}
		b.plot = r.CutBottom(plot)
		b.plotLegend = r.CutBottom(legends.RowHeight)
	} else if short > 1 || strip == 0 {
		strip = 0
	} else {
		strip += spare / 4
	}
	b.strip = r.CutBottom(strip)
	b.lanes = r
	return b
}

// Draw draws the packets of the focused variant over time, and the charts under them.
func (tl *Timeline) Draw(r render.Rect) {
	c, m, panel := &tl.Canvas, &tl.Moment, r
	tl.UI.Panel(r)
	tl.UI.Reader.Say("panel/timeline", host.RoleImage, r, "Packets over time, with a lane for each machine")
	tl.drawTitle(&r)
	r.CutBottom(2)
	r.CutLeft(figure.Gutter - timelinePadding)
	ruler := r.CutBottom(figure.AxisHeight)

	axis, gesture := tl.steerAxis(r)
	tl.drawLoopOnRuler(ruler, axis)
	timelines.DrawGrid(c, axis, r.Y, r.Bottom())
	b, inspecting := tl.share(r, panel), tl.inspector.shown()
	entity, plotted := tl.plotted()
	if plotted {
		charts.DrawPosition(c, axis, b.plot.Y, b.plot.H, m, entity, tl.band)
	}
	if !inspecting && !b.strip.Empty() {
		charts.DrawError(c, axis, b.strip.Y+legends.RowHeight, b.strip.H-legends.RowHeight, m, m.Meter.WorstError())
	}
	viewport := tl.lanesIn(axis, b.lanes, gesture)
	under := timelines.DrawLanes(c, &viewport, m)
	timelines.DrawPlayhead(c, axis, m.At, r.Y, r.Bottom())
	timelines.DrawLabels(c, &viewport, m)

	if plotted {
		if rest := charts.DrawPositionLegend(c, b.plotLegend, m.Scenario, entity); b.strip.Empty() {
			tl.drawTip(rest)
		}
	}
	if inspecting {
		tl.inspector.draw(render.Rect{X: panel.X + timelinePadding, Y: b.strip.Y, W: panel.W - 2*timelinePadding, H: b.strip.H})
	} else if !b.strip.Empty() {
		tl.drawErrorLegend(b.strip.CutTop(legends.RowHeight))
	}
	tl.browsing = tl.UI.ShowFocus("timeline", r)
	if tl.browsing {
		timelines.MarkLane(c, &viewport, m, m.Scenario.View().Shown()[tl.currentLane()])
	}
	tl.point(gesture, under)
	tl.browse(gesture.Keys)
}

// lanesIn lays the lanes in r, with the story lit, and with the pointer if that could pick something.
func (tl *Timeline) lanesIn(axis *figure.Axis, r render.Rect, gesture kit.Gesture) timelines.Viewport {
	viewport := timelines.Viewport{Axis: axis, Top: r.Y, Height: r.H, Pointer: render.Pt(-100, -100)}
	if tl.UI.In.Device.Touch {
		viewport.Slack = fingerSlack
	}
	if tl.narrator.Told {
		viewport.Lit = &tl.narrator.Story
	}
	if gesture.Clicked || gesture.Hovered && gesture.Drag == (render.Point{}) {
		viewport.Pointer = tl.UI.In.Pointer
	}
	return viewport
}

func (tl *Timeline) drawErrorLegend(r render.Rect) {
	rest := charts.DrawErrorLegend(&tl.Canvas, r, tl.Moment.Scenario)
	tl.UI.Hint(render.Rect{X: r.X, Y: r.Y, W: r.W - rest.W, H: r.H},
		"On each player’s screen, the largest distance between anything drawn and its dashed ghost, in percent of the field.")
	tl.drawTip(rest)
}

func (tl *Timeline) drawTip(rest render.Rect) {
	tip := "Click a packet to read, drop or delay it, or a mark to see its cause"
	if tl.browsing {
		tip = browseTip
	} else if tl.UI.In.Device.Touch {
		tip = "Tap a packet or a mark. Pinch to zoom"
	}
	if width := render.Small.Width(tip); width+gap < rest.W && !tl.UI.Hidden.Has(kit.Handles) {
		tl.Canvas.Box(render.Rect{X: rest.Right() - width - gap, Y: rest.Y, W: width + gap, H: rest.H}, 0, tl.UI.Theme.Panel)
		tl.UI.TextIfRoom(rest, tip, tl.UI.Theme.Muted)
	}
}

// Update follows the playhead. The position plot's range follows its curves: quickly where they would leave it, slowly
// where they have.
func (tl *Timeline) Update() {
	tl.follow()
	entity, plotted := tl.plotted()
	if !plotted {
		return
	}
	fit := charts.FitBand(&tl.axis, &tl.Moment, entity)
	ofSpeed := tl.Moment.Scenario.View().PlotsSpeed()
	if tl.Playhead.Playing() && entity == tl.fitted && ofSpeed == tl.ofSpeed && tl.band != (charts.Band{}) {
		const widening, narrowing = 80 * time.Millisecond, 2 * time.Second
		ease := func(from, to float64, widens bool) float64 {
			pace := narrowing
			if widens {
				pace = widening
			}
			return to + (from-to)*math.Exp(-float64(tl.UI.In.Elapsed)/float64(pace))
		}
		fit.High = ease(tl.band.High, fit.High, fit.High < tl.band.High)
		fit.Low = ease(tl.band.Low, fit.Low, fit.Low > tl.band.Low)
	}
	tl.band, tl.fitted, tl.ofSpeed = fit, entity, ofSpeed
}
