package workings

import (
	"github.com/laglab/laglab/model/technique/perceptionfilter"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// slopesKind draws how time falls away across the field, as a ramp with the ball on it.
var slopesKind = kind{machinery: perceptionfilter.Slopes.Machinery, draw: drawSlopes, height: 56}

// drawSlopes draws each as a ramp from the present down to its delay.
func drawSlopes(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	for _, slope := range perceptionfilter.Slopes.In(s.Frame.Workings) {
		words := r.CutBottom(rowHeight)
		ramp := r.Inset(6, 6)
		near, far := ramp.X, ramp.Right()
		if slope.Far < slope.Near {
			near, far = far, near
		}
		top := render.Pt(near, ramp.Y)
		foot, color := render.Pt(far, ramp.Y), c.NodeColor(s.Node)
		if slope.Delay > 0 {
			foot.Y = ramp.Bottom()
		}
		c.Triangle(top, render.Pt(far, ramp.Y), foot, c.Theme.Accent.Fade(symbols.DeepestShade))
		c.Line(top, foot, render.Solid(2), color)
		c.Disc(top.Lerp(foot, float32(slope.Share(s.Frame.Sights[slope.Entity].Pos))), 4.5, c.Theme.Ball)

		past := "now"
		if slope.Delay > 0 {
			past = c.Number("%.0f ms ago", world.Milliseconds(slope.Delay), 1)
		}
		left, right := "now", past
		if slope.Far < slope.Near {
			left, right = right, left
		}
		c.TextIn(words.CutLeft(render.Small.Width(left)+6), render.Left, left, render.Small, c.Theme.Muted)
		c.TextIn(words.CutRight(render.Small.Width(right)+6), render.Right, right, render.Small, c.Theme.Muted)
		drawSteepness(c, words, slope)
	}
}

// drawSteepness writes the delay as a share of the time that the ball takes to cross, where that fits.
func drawSteepness(c *figure.Canvas, r render.Rect, slope perceptionfilter.Slope) {
	if slope.Crossing == 0 || slope.Delay == 0 {
		return
	}
	color := c.Theme.Text
	if slope.TooSteep() {
		color = c.Theme.Warn
	}
	words := c.Number("delay × speed %.2f", float64(slope.Delay)/float64(slope.Crossing), 0.01)
	c.TextIn(r, render.Center, render.Small.FirstThatFits(r.W, words), render.Small, color)
}
