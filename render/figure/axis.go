package figure

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// Axis lays a stretch of true time across the screen. The timeline and the charts under it share one.
type Axis struct {
	From world.Instant
	Span time.Duration
	// Left and Width are where it lies. Names go in the gutter to the left.
	Left, Width render.Px
}

// Gutter is the room that the names of lanes and charts need, and AxisHeight that of the times.
const (
	Gutter     render.Px = 66
	AxisHeight render.Px = 20
)

// To is the end of the stretch.
func (a *Axis) To() world.Instant { return a.From.Add(a.Span) }

// X is where an instant lies.
func (a *Axis) X(at world.Instant) render.Px {
	return a.Left + a.Width*render.Px(float64(at-a.From)/float64(a.Span))
}

// Instant is what lies at x.
func (a *Axis) Instant(x render.Px) world.Instant {
	return a.From.Add(time.Duration(float64((x-a.Left)/a.Width) * float64(a.Span)))
}

// duration is how much time a length covers.
func (a *Axis) duration(length render.Px) time.Duration {
	return time.Duration(float64(a.Span) * float64(length/max(a.Width, 1)))
}

// thins reports whether ticks lie too close for the packets of each to be drawn.
func (a *Axis) thins(s *scenario.Scenario) bool {
	return a.duration(packetSpacing/2) > s.TickLength() && a.Span > scenario.Span.Unit.Duration(scenario.Span.Min)
}

func (a *Axis) band(top, height render.Px) render.Rect {
	return render.Rect{X: a.Left, Y: top, W: a.Width, H: height}
}

// Grid draws a line at each round time from top to bottom, and the times below that.
func (c *Canvas) Grid(a *Axis, top, bottom render.Px) {
	const spacing = 80
	step := roundUp(a.Span.Seconds() * spacing / float64(max(a.Width, spacing)))
	format := "%.0f s"
	if step < 0.1 {
		format = "%.2f s"
	} else if step < 1 {
		format = "%.1f s"
	}
	for n := math.Ceil(max(a.From.Seconds(), 0) / step); n*step <= a.To().Seconds(); n++ {
		x, text := a.X(world.Instant(n*step*float64(time.Second))), c.Number(format, n*step, step)
		c.Line(render.Pt(x, top), render.Pt(x, bottom), render.Solid(1), c.Theme.Grid)
		if x+render.Small.Width(text)/2 < a.Left+a.Width+8 {
			c.Text(render.Pt(x, bottom+AxisHeight/2+1), render.Center, text, render.Small, c.Theme.Muted)
		}
	}
}

// Playhead marks the moment, and veils what has not happened yet.
func (c *Canvas) Playhead(a *Axis, at world.Instant, top, bottom render.Px) {
	future := a.band(top, bottom-top)
	future.CutLeft(max(a.X(at)-a.Left, 0))
	c.Box(future, 0, c.Theme.Panel.Fade(0.62))
	if at >= a.From && at <= a.To() {
		c.Line(render.Pt(a.X(at), top), render.Pt(a.X(at), bottom), render.Solid(2), c.Theme.Accent)
	}
}

func (c *Canvas) gutter(a *Axis, y render.Px, text string, font render.Font, color render.Color) {
	c.Text(render.Pt(a.Left-10, y), render.Right, text, font, color)
}
