package labels

import (
	"math"
	"slices"

	"github.com/laglab/laglab/render"
)

// Callout is all that is said about one mark, line under line.
type Callout struct {
	Mark  render.Rect
	Lines []Label
	// Box has only a size until the callout is placed.
	Box render.Rect
}

// Add puts a line under the others.
func (c *Callout) Add(line Label) {
	c.Lines, c.Box.W, c.Box.H = append(c.Lines, line), max(c.Box.W, line.Box.W), c.Box.H+line.Box.H
}

// DrawLeader joins the callout to its mark, unless they all but touch.
func (c *Callout) DrawLeader(list *render.List) {
	const touching = 9
	if from, to := Leader(c.Mark, c.Box); to.Sub(from).Len() > touching {
		list.Line(from, to, render.Solid(1), c.Lines[0].Color.Fade(0.7))
	}
}

// Draw draws the lines flush with the side that faces the mark.
func (c *Callout) Draw(list *render.List) {
	rest := c.Box
	for _, line := range c.Lines {
		row := rest.CutTop(line.Box.H)
		line.Box = Inside(render.Around(render.Pt(c.Mark.Center().X, row.Center().Y), line.Box.W, row.H), row)
		line.Draw(list)
	}
}

// Near moves a callout to the nearest place that Clear finds, and reports whether there was any. It looks on the side
// of the middle first, and always in the same order, so that a callout keeps still while it can.
func (p *Placer) Near(c *Callout, farthest render.Px, also ...render.Rect) bool {
	in := render.Px(math.Copysign(1, float64(p.Within.Center().X-c.Mark.Center().X)))
	sides := [...]render.Point{
		{X: in}, {X: -in}, {Y: 1}, {Y: -1}, {X: in, Y: 1}, {X: in, Y: -1}, {X: -in, Y: 1}, {X: -in, Y: -1},
	}
	for distance := render.Px(3); distance <= farthest; distance += 10 + distance/3 {
		// A slanting leader is the likelier to cross something, so it is kept shorter.
		for _, side := range sides {
			if p.Clear(c, side, distance/(side.X*side.X+side.Y*side.Y), also...) {
				return true
			}
		}
	}
	return false
}

// Clear moves a callout to one side of its mark, if it covers nothing at all there, nor some further areas.
func (p *Placer) Clear(c *Callout, side render.Point, distance render.Px, also ...render.Rect) bool {
	reach := render.Pt(side.X*((c.Mark.W+c.Box.W)/2+distance), side.Y*((c.Mark.H+c.Box.H)/2+distance))
	box := Inside(render.Around(c.Mark.Center().Add(reach), c.Box.W, c.Box.H), p.Within)
	if !p.Allows(box) || box.Overlaps(c.Mark) || overlapsAny(box, p.bodies) || overlapsAny(box, also) ||
		slices.ContainsFunc(p.strokes, box.Inset(-3, -3).Contains) || crossings(box, c.Mark, p.given) > 0 {
		return false
	}
	c.Box = box
	p.Take(box, c.Mark)
	return true
}
