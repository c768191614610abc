// Package symbols draws the signs that figures are made of. Each has one meaning and is drawn here alone, so that a legend
// cannot differ from its figure.
package symbols

import (
	"math"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
)

// The pens of where an entity truly is, and of the three methods.
const (
	TruthPen = iota - 1
	ToleratePen
	WarpPen
	SmoothPen
)

// Pen is how the curve of a variant is drawn. The first are the widest, so that curves which coincide all show.
func Pen(c *figure.Canvas, pen int) (render.Stroke, render.Color) {
	if pen == TruthPen {
		return render.Stroke{Width: 1.25, Dash: 5, Gap: 6}, c.Theme.Text
	}
	t := c.Theme
	yellow := t.Players[4]
	if t.Name == render.Light.Name {
		yellow = render.RGB(0x7f6b00) // The theme's is so dark that a thin line of it looks black.
	}
	colors := [...]render.Color{yellow, t.Wrong, t.Accent, t.Right, t.Warn, t.Players[6]}
	return render.Solid(max(3.5-0.75*render.Px(pen), 2)), colors[pen%len(colors)]
}

// Offset is a measuring line, from where an entity is drawn to where its node has it.
func Offset(c *figure.Canvas, drawn, simulated render.Point, color render.Color) {
	along := simulated.Sub(drawn)
	bar := render.Pt(along.Y, -along.X).Scale(5 / max(along.Len(), 0.01)) // The two can share a point.
	c.Line(drawn, simulated, render.Stroke{Width: 1.75, Dash: 4, Gap: 5}, color)
	c.Line(simulated.Add(bar), simulated.Sub(bar), render.Solid(2), color)
}

// Glide is the way that an entity was drawn to take while its error was smoothed away. A dot marks how far it has come.
func Glide(c *figure.Canvas, path []render.Point, color render.Color) {
	c.Path(render.Solid(3), color, path...)
	c.Disc(path[len(path)-1], 3.5, color)
}

// The strokes of a ghost, of a path that was taken back, of the one that replaced it, and of a packet sent again.
var (
	GhostStroke     = render.Stroke{Width: 1.5, Dash: 2.5, Gap: 4}
	TakenBackStroke = render.Stroke{Width: 2.5, Gap: 5.5}
	ReplayedStroke  = render.Solid(1.75)
	ResendStroke    = render.Stroke{Width: 1.25, Dash: 6, Gap: 3}
)

// CorrectionArrow bows out from the old place to the new, so that it never lies on a trail or on a paddle's own track.
func CorrectionArrow(c *figure.Canvas, from, to, towards render.Point, opacity float32) {
	color, along := c.Theme.Wrong.Mix(c.Theme.Field, 1-opacity), to.Sub(from)
	length := along.Len()
	if length < 6 {
		CorrectionMark(c, to, 3, color)
		return
	}
	side := render.Pt(along.Y, -along.X).Scale(min(0.45, max(26/length, 0.3)))
	middle := from.Lerp(to, 0.5)
	if ahead := towards.Sub(middle); side.X*ahead.X+side.Y*ahead.Y < 0 {
		side = side.Scale(-1)
	}
	bow := middle.Add(side)
	head := min(max(length/9, 8), 14, length*0.6)
	bowed(c, from, bow, to, 12, render.Solid(max(head/4.5, 2)), color)
	Arrowhead(c, to, to.Sub(bow), head, color)
}

// Arrowhead points along a heading of any length.
func Arrowhead(c *figure.Canvas, tip, heading render.Point, size render.Px, color render.Color) {
	if heading.Len() == 0 {
		return
	}
	step := heading.Scale(size / heading.Len())
	tip = tip.Add(step.Scale(0.25))
	back, wing := tip.Sub(step), render.Pt(step.Y, -step.X).Scale(0.55)
	c.Triangle(tip, back.Add(wing), back.Sub(wing), color)
}

// CorrectionMark is a correction where there is no room for its arrow. It is a diamond, whose halves overlap so that no seam
// shows.
func CorrectionMark(c *figure.Canvas, at render.Point, size render.Px, color render.Color) {
	const overlap = 0.5
	for _, side := range [...]render.Px{-1, 1} {
		base := at.X - side*overlap
		c.Triangle(render.Pt(base, at.Y-size), render.Pt(base, at.Y+size), render.Pt(at.X+side*size, at.Y), color)
	}
}

// Event is a ring while it is guessed, a green one once confirmed, and a cross once taken back.
func Event(c *figure.Canvas, at render.Point, radius render.Px, status node.Status, opacity float32) {
	switch status {
	case node.Predicted:
		c.Ring(at, radius, render.Solid(1), c.Theme.Muted.Fade(opacity))
	case node.Confirmed:
		c.Ring(at, radius, render.Solid(2), c.Theme.Right.Fade(opacity))
	case node.Revoked:
		arm, width := min(radius, max(0.45*radius, 6)), max(radius/6, 2.25)
		for _, slant := range [...]render.Px{-arm, arm} {
			c.Line(at.Sub(render.Pt(arm, slant)), at.Add(render.Pt(arm, slant)), render.Solid(width), c.Theme.Wrong.Fade(opacity))
		}
	}
}

// Verdict is a burst for an event that scores, and otherwise what Event draws.
func Verdict(c *figure.Canvas, at render.Point, radius render.Px, e *world.Event, status node.Status, opacity float32) {
	if e.Points == 0 || status == node.Revoked {
		Event(c, at, radius, status, opacity)
	} else {
		Burst(c, at, 1.25*radius, status, opacity)
	}
}

// Burst is the mark of an event that scores, in the colours of Event. It is open in the middle, like a ring.
func Burst(c *figure.Canvas, at render.Point, radius render.Px, status node.Status, opacity float32) {
	stroke, color := render.Solid(1.25), c.Theme.Muted
	if status == node.Confirmed {
		stroke, color = render.Solid(2), c.Theme.Right
	}
	const slant = math.Sqrt2 / 2
	for _, ray := range [...]render.Point{{X: 1}, {Y: 1}, {X: slant, Y: slant}, {X: slant, Y: -slant}} {
		for _, reach := range [...]render.Px{radius, -radius} {
			c.Line(at.Add(ray.Scale(0.6*reach)), at.Add(ray.Scale(reach)), stroke, color.Fade(opacity))
		}
	}
}

// SavePoint is where a node went back to. The path that it then simulated starts there, in the same colour.
func SavePoint(c *figure.Canvas, at render.Point, opacity float32) {
	c.Box(render.Around(at, 7, 7), 1, c.Theme.Accent.Fade(opacity))
}

// Sights are where a shooter saw a target: four corners around it.
func Sights(c *figure.Canvas, at render.Point, half render.Px, color render.Color) {
	for _, corner := range [...]render.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		tip, arm := at.Add(corner.Scale(half)), corner.Scale(half*0.5)
		c.LineTo(tip.Sub(render.Pt(arm.X, 0)), tip, tip.Sub(render.Pt(0, arm.Y)))
		c.Stroke(render.Solid(1.5), color)
	}
}

// Hitbox is where a judge had the target.
func Hitbox(c *figure.Canvas, at render.Point, radius render.Px, opacity float32) {
	c.Disc(at, radius, c.Theme.Accent.Fade(0.3*opacity))
	c.Ring(at, radius, render.Solid(1.5), c.Theme.Accent.Fade(opacity))
}

// bowed draws a quadratic curve in so many straight pieces.
func bowed(c *figure.Canvas, from, bow, to render.Point, pieces int, s render.Stroke, color render.Color) {
	for i := range pieces + 1 {
		t := float32(i) / float32(pieces)
		c.LineTo(from.Lerp(bow, t).Lerp(bow.Lerp(to, t), t))
	}
	c.Stroke(s, color)
}

// WrongPath is a course that was taken back.
func WrongPath(c *figure.Canvas, path []render.Point, opacity float32) {
	c.Path(TakenBackStroke, c.Theme.Wrong.Fade(opacity), path...)
}

// RedonePath is a course that was simulated again, from where the node went back to.
func RedonePath(c *figure.Canvas, path []render.Point, opacity float32) {
	if len(path) > 0 && opacity > 0 {
		c.Path(ReplayedStroke, c.Theme.Field.Mix(c.Theme.Accent, opacity), path...)
		SavePoint(c, path[0], opacity)
	}
}

// Cut is a stretch in which a link loses everything.
func Cut(c *figure.Canvas, r render.Rect) {
	c.Box(r, 0, c.Theme.Wrong.Fade(0.16))
	for _, x := range [...]render.Px{r.X, r.Right()} {
		c.Line(render.Pt(x, r.Y), render.Pt(x, r.Bottom()), render.Solid(1), c.Theme.Wrong)
	}
}

// Blocked is a tray beside a lane, in which packets gather from the first arrival until they are let through.
func Blocked(c *figure.Canvas, from render.Point, until, side render.Px) {
	const depth = 10
	r := render.Rect{X: from.X, Y: min(from.Y, from.Y+side*depth), W: max(until-from.X, 1.5), H: depth}
	c.Box(r, 0, c.Theme.Warn.Fade(0.25))
	rim := from.Y + side*depth
	c.Path(render.Solid(1.25), c.Theme.Warn, render.Pt(r.X, rim), render.Pt(r.Right(), rim), render.Pt(r.Right(), from.Y))
}

// Hitch is a gap in a lane.
func Hitch(c *figure.Canvas, from, to, y render.Px) {
	r := render.Rect{X: from, Y: y - 4, W: max(to-from, 2), H: 8}
	c.Box(r, 0, c.Theme.Panel)
	c.Outline(r, 0, render.Solid(1.25), c.Theme.Text)
}

// RollbackArc leaps back along a lane.
func RollbackArc(c *figure.Canvas, from, to render.Point, rise, width render.Px, color render.Color) {
	bow := from.Lerp(to, 0.5).Add(render.Pt(0, 2*rise))
	bowed(c, from, bow, to, 8, render.Solid(width), color)
	Arrowhead(c, to, to.Sub(bow), 3+2.5*width, color)
}

// Key points the way of the keys that went down. A trigger has no way, so it is a dot, and letting go is a stop sign.
func Key(c *figure.Canvas, at render.Point, keys world.Keys, color render.Color) {
	switch heading := figure.PointOf(keys.Axis()); {
	case keys&(world.Fire|world.Throw) != 0:
		c.Disc(at, 3.5, color)
	case heading == render.Point{}:
		c.Box(render.Around(at, 5, 5), 1, color)
	default:
		Arrowhead(c, at.Add(heading.Scale(2)), heading, 9, color)
	}
}

// Lost is a "no entry" sign, where a packet ends.
func Lost(c *figure.Canvas, at render.Point, opacity float32) {
	c.Disc(at, 4, c.Theme.Wrong.Fade(opacity))
	c.Line(at.Add(render.Pt(-2, 0)), at.Add(render.Pt(2, 0)), render.Solid(1.25), c.Theme.Panel)
}

// Stall is a thick stretch of a lane, which is hollow while the screen coasts.
func Stall(c *figure.Canvas, from, to, y render.Px, coasting bool) {
	if bar := (render.Rect{X: from, Y: y - 3, W: max(to-from, 1.5), H: 6}); coasting {
		c.Outline(bar, 0, render.Stroke{Width: 1}, c.Theme.Warn)
	} else {
		c.Box(bar, 0, c.Theme.Warn)
	}
}

// Packet is round if it is a player's, and square if it is a server's.
func Packet(c *figure.Canvas, at render.Point, size render.Px, from node.ID) {
	radius := size / 2
	if !from.IsPlayer() {
		radius = 1.5
	}
	c.Box(render.Around(at, size, size), radius, c.NodeColor(from))
}

// AntiMessage is a packet that has been struck out.
func AntiMessage(c *figure.Canvas, at render.Point, opacity float32) {
	box, color := render.Around(at, 10, 10), c.Theme.Wrong.Fade(opacity)
	c.Box(box, 1.5, c.Theme.Panel)
	c.Outline(box, 1.5, render.Solid(1.5), color)
	c.Line(render.Pt(box.X+1, box.Bottom()-1), render.Pt(box.Right()-1, box.Y+1), render.Solid(1.5), color)
}

// Late is a clock face.
func Late(c *figure.Canvas, at render.Point) {
	c.Disc(at, 5.5, c.Theme.Panel)
	c.Ring(at, 5, render.Solid(1.25), c.Theme.Warn)
	c.Path(render.Solid(1.25), c.Theme.Warn, at.Add(render.Pt(0, -3)), at, at.Add(render.Pt(2.5, 0)))
}
