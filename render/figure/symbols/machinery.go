package symbols

// The machinery of techniques and add-ons.

import (
	"math"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/technique/locking"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
)

// WindUp is chevrons that build up the way that the avatar is about to go, or a ring that closes for any other key.
func WindUp(c *figure.Canvas, body render.Rect, w technique.WindUp, color render.Color) {
	const chevrons, arcPieces = 3, 24
	if axis := w.Keys.Axis().WithLen(1); axis != (world.Vec{}) {
		ahead := figure.PointOf(axis)
		side := render.Pt(ahead.Y, -ahead.X).Scale(6)
		edge := body.Center().Add(render.Pt(ahead.X*body.W/2, ahead.Y*body.H/2))
		for i := range min(1+int(w.Progress*chevrons), chevrons) {
			base := edge.Add(ahead.Scale(render.Px(3 + 7*i)))
			c.Path(render.Solid(2.25), color, base.Add(side), base.Add(ahead.Scale(5)), base.Sub(side))
		}
	}
	if w.Keys&^world.Arrows != 0 {
		radius := body.W/2 + 4
		c.Ring(body.Center(), radius, render.Solid(1), color.Fade(0.6))
		for i := range 2 + int(w.Progress*(arcPieces-1)) {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / arcPieces)
			c.LineTo(body.Center().Add(render.Pt(render.Px(sin), render.Px(-cos)).Scale(radius)))
		}
		c.Stroke(render.Solid(3), color)
	}
}

// Crosshair is where aim help would send a shot.
func Crosshair(c *figure.Canvas, at render.Point, color render.Color) {
	c.Ring(at, 4.5, render.Solid(1.5), color)
	for _, arm := range [...]render.Point{{X: 8}, {Y: 8}} {
		c.Line(at.Sub(arm), at.Add(arm), render.Solid(1), color)
	}
}

// Bell hangs around a point.
func Bell(c *figure.Canvas, at render.Point, color render.Color, withdrawn bool) {
	corner := func(x, y render.Px) render.Point { return at.Add(render.Pt(x, y)) }
	if withdrawn {
		color = c.Theme.Muted
	}
	c.Box(render.Around(corner(0, -1.5), 8, 10), 4, color)
	c.Triangle(corner(0, -5), corner(-6.5, 3.5), corner(6.5, 3.5), color)
	c.Disc(corner(0, 5.5), 1.5, color)
	if withdrawn {
		c.Line(corner(-7, 6), corner(7, -6), render.Solid(2), c.Theme.Wrong)
	}
}

// Follower is an entity in a trailing copy: an outline around a core, and fainter the further back its place.
func Follower(c *figure.Canvas, box render.Rect, color render.Color, place int) {
	color = c.Theme.Field.Mix(color, max(1-0.15*float32(place), 0.45))
	girth := min(box.W, box.H)
	c.Outline(box, girth/2, render.Solid(1), color)
	c.Disc(box.Center(), girth/4, color)
}

// Flag stands on a point.
func Flag(c *figure.Canvas, foot render.Point, color render.Color) {
	top := foot.Add(render.Pt(0, -14))
	c.Line(foot, top, render.Solid(1.5), color)
	c.Triangle(top, top.Add(render.Pt(10, 4)), top.Add(render.Pt(0, 8)), color)
}

// Padlock is shut and filled for a lock that is held, and open and hollow for one that is only wanted.
func Padlock(c *figure.Canvas, at render.Point, held bool, color render.Color) {
	body, shackle := render.Around(at.Add(render.Pt(0, 2.5)), 11, 8), render.Around(at.Add(render.Pt(0, -1.5)), 6.5, 10)
	fill := color
	if !held {
		shackle.X, shackle.Y, fill = shackle.X+3, shackle.Y-1, c.Theme.Field
	}
	c.Outline(shackle, 3.25, render.Solid(1.5), color)
	c.Box(body, 1.5, fill)
	c.Outline(body, 1.5, render.Solid(1.25), color)
}

// ClaimantWidth is the room that Claimants takes for each.
const ClaimantWidth render.Px = 25

// Claimants draws a padlock and a letter for the holder, and then for each who waits, from a point rightwards.
func Claimants(c *figure.Canvas, at render.Point, h *locking.Holding) {
	draw := func(who node.Set, held bool) {
		for id := range who.All() {
			Padlock(c, at.Add(render.Pt(7, 0)), held, c.NodeColor(id))
			c.Text(at.Add(render.Pt(19, 1)), render.Center, id.String(), render.Label, c.NodeColor(id))
			at.X += ClaimantWidth
		}
	}
	draw(h.Holder, !h.Unconfirmed)
	draw(h.Wanted&^h.Holder, false)
}

// Tenure is a stretch of a lane for which a lock is held, or only asked for.
func Tenure(c *figure.Canvas, from render.Point, to render.Px, held bool, color render.Color) {
	bar := render.Rect{X: from.X, Y: from.Y - 3, W: max(to-from.X, 1), H: 6}
	if held {
		c.Box(bar, 1, color)
		return
	}
	c.Box(bar, 1, c.Theme.Panel)
	c.Outline(bar, 1, render.Solid(1.25), color)
}

// Region is translucent, so that overlaps show. One with a single member is no group yet, and is fainter.
func Region(c *figure.Canvas, box render.Rect, radius render.Px, group bool) {
	var fill, edge float32 = 0.04, 0.3
	if group {
		fill, edge = 0.12, 0.8
	}
	c.Box(box, radius, c.Theme.Accent.Fade(fill))
	c.Outline(box, radius, render.Solid(1), c.Theme.Accent.Fade(edge))
}

// Dim veils a body that is too far away to matter.
func Dim(c *figure.Canvas, body render.Rect) { Body(c, body.Inset(-1, -1), c.Theme.Field.Fade(0.5)) }

// DeepestShade is the opacity of the furthest past on a field.
const DeepestShade = 0.16

// Shade deepens in steps from one side of r to the other.
func Shade(c *figure.Canvas, r render.Rect, rightwards bool, deepest float32) {
	const steps = 8
	for step := range steps {
		band := r
		band.W = r.W * render.Px(step+1) / steps
		if rightwards {
			band.X = r.Right() - band.W
		}
		c.Box(band, 0, c.Theme.Accent.Fade(deepest/steps))
	}
}

// BullseyeRadius is the size of a Bullseye.
const BullseyeRadius render.Px = 6

// Bullseye is where something is meant to be. Its ring has the colour of the pull, and its middle that of the thing.
func Bullseye(c *figure.Canvas, at render.Point, color render.Color) {
	c.Disc(at, BullseyeRadius+1, c.Theme.Field.Fade(0.7))
	c.Ring(at, BullseyeRadius, render.Solid(1.5), c.Theme.Accent)
	c.Disc(at, 2.5, color)
}

// Pull is the force that draws an entity to its target.
func Pull(c *figure.Canvas, from, to render.Point) {
	c.Line(from, to, render.Solid(2.25), c.Theme.Accent)
	Arrowhead(c, to, to.Sub(from), 8, c.Theme.Accent)
}

// Hourglass is on whom a node waits for.
func Hourglass(c *figure.Canvas, at render.Point) {
	corner := func(x, y render.Px) render.Point { return at.Add(render.Pt(x, y)) }
	c.Path(render.Solid(1.25), c.Theme.Warn,
		corner(-4, -5.5), corner(4, -5.5), corner(-4, 5.5), corner(4, 5.5), corner(-4, -5.5))
	c.Triangle(at, corner(-4, 5.5), corner(4, 5.5), c.Theme.Warn)
}
