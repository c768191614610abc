package figure

// Each symbol has one meaning, and is drawn here alone, so that the legend cannot differ from the figures.

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

var (
	ghostStroke     = render.Stroke{Width: 1.5, Dash: 2.5, Gap: 4}
	takenBackStroke = render.Stroke{Width: 2.5, Gap: 5.5}
	// secondStroke tells B's curve from A's without colour.
	secondStroke = render.Stroke{Width: 1.75, Dash: 7, Gap: 4}
)

// body is an entity as a player sees it: round, or a bar with round corners.
func (c *Canvas) body(box render.Rect, color render.Color) { c.Box(box, min(box.W, box.H)/2, color) }

// ghost is the same shape, a little larger so that it still shows around an entity that is in the right place.
func (c *Canvas) ghost(box render.Rect, color render.Color) {
	box = box.Inset(-2, -2)
	c.Outline(box, min(box.W, box.H)/2, ghostStroke, color)
}

// correctionArrow bows out from the old place to the new, so that it never lies on a trail or on a paddle's own track.
func (c *Canvas) correctionArrow(from, to, towards render.Point, opacity float32) {
	color, along := c.Theme.Wrong.Mix(c.Theme.Field, 1-opacity), to.Sub(from)
	length := along.Len()
	if length < 6 {
		c.correctionMark(to, 3, color)
		return
	}
	side := render.Pt(along.Y, -along.X).Scale(min(0.45, 26/length))
	middle := from.Lerp(to, 0.5)
	if ahead := towards.Sub(middle); side.X*ahead.X+side.Y*ahead.Y < 0 {
		side = side.Scale(-1)
	}
	bow := middle.Add(side)
	const pieces = 10
	for i := range pieces + 1 {
		t := float32(i) / pieces
		c.points = append(c.points, from.Lerp(bow, t).Lerp(bow.Lerp(to, t), t))
	}
	c.flush(render.Solid(2), color)
	c.arrowhead(to, to.Sub(bow), min(8, length*0.6), color)
}

func (c *Canvas) arrowhead(tip, heading render.Point, size render.Px, color render.Color) {
	step := heading.Scale(size / heading.Len())
	tip = tip.Add(step.Scale(0.25))
	back, wing := tip.Sub(step), render.Pt(step.Y, -step.X).Scale(0.55)
	c.Triangle(tip, back.Add(wing), back.Sub(wing), color)
}

// correctionMark is a correction where there is no room for its arrow.
func (c *Canvas) correctionMark(at render.Point, size render.Px, color render.Color) {
	top, bottom := at.Add(render.Pt(0, -size)), at.Add(render.Pt(0, size))
	c.Triangle(top, bottom, at.Add(render.Pt(-size, 0)), color)
	c.Triangle(top, bottom, at.Add(render.Pt(size, 0)), color)
	c.Line(top.Lerp(at, 0.2), bottom.Lerp(at, 0.2), render.Solid(1), color) // hides the seam
}

// event is a ring while it is guessed, a green one once confirmed, and a cross once taken back.
func (c *Canvas) event(at render.Point, radius render.Px, status node.Status, opacity float32) {
	switch status {
	case node.Predicted:
		c.Ring(at, radius, render.Solid(1), c.Theme.Muted.Fade(opacity))
	case node.Confirmed:
		c.Ring(at, radius, render.Solid(2), c.Theme.Right.Fade(opacity))
	case node.Revoked:
		arm := min(radius, 6)
		for _, slant := range [...]render.Px{-arm, arm} {
			c.Line(at.Sub(render.Pt(arm, slant)), at.Add(render.Pt(arm, slant)), render.Solid(2.25), c.Theme.Wrong.Fade(opacity))
		}
	}
}

// key points the way of the keys that went down. Letting go is a stop sign: a square.
func (c *Canvas) key(at render.Point, keys world.Keys, color render.Color) {
	axis := keys.Axis()
	if axis == (world.Vec{}) {
		c.Box(render.Around(at, 5, 5), 1, color)
		return
	}
	heading := render.Pt(render.Px(axis.X), render.Px(axis.Y))
	c.arrowhead(at.Add(heading.Scale(2)), heading, 9, color)
}

// lost is a "no entry" sign, where a packet ends.
func (c *Canvas) lost(at render.Point, opacity float32) {
	c.Disc(at, 4, c.Theme.Wrong.Fade(opacity))
	c.Line(at.Add(render.Pt(-2, 0)), at.Add(render.Pt(2, 0)), render.Solid(1.25), c.Theme.Panel)
}

// stall is a thick stretch of a lane.
func (c *Canvas) stall(from, to, y render.Px) {
	c.Box(render.Rect{X: from, Y: y - 3, W: max(to-from, 1.5), H: 6}, 0, c.Theme.Warn)
}

// tag is a few words on a plate, kept inside an area.
func (c *Canvas) tag(center render.Point, within render.Rect, text string, color render.Color) render.Rect {
	box := render.Around(center, render.Small.Width(text)+16, 21)
	if box.W > within.W || box.H > within.H {
		return render.Rect{}
	}
	box.X = min(max(box.X, within.X), within.Right()-box.W)
	box.Y = min(max(box.Y, within.Y), within.Bottom()-box.H)
	c.Box(box, box.H/2, c.Theme.Panel)
	c.Outline(box, box.H/2, render.Solid(1), color)
	c.Text(box.Center(), render.Center, text, render.Small, color)
	return box
}
