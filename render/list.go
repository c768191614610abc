// Package render describes a picture as a display list of shapes and text, with the themes and the text layout that
// go with it. It needs no display: the packages screen, svg and raster each draw the same list.
package render

import "math"

// Shape says what an Op draws.
type Shape uint8

// The shapes that every surface must draw.
const (
	// ShapeBox is Op.Rect with corners of Op.Radius: filled, or outlined if Op.Stroke has a width.
	ShapeBox Shape = iota
	// ShapePath is a line through Op.Points, with round caps and joins.
	ShapePath
	// ShapeTriangle is the filled triangle between three Op.Points.
	ShapeTriangle
	// ShapeText is one line of Op.Text, whose baseline starts at Op.Points[0]. Op.Rect bounds it.
	ShapeText
)

// Stroke is a pen. It is centred on the outline that it follows.
type Stroke struct {
	Width Px
	// Dash and Gap are the lengths of the drawn and the skipped parts, measured without the round caps. With no gap the
	// line is solid; with a gap and no dash it is a row of dots.
	Dash, Gap Px
}

// Solid returns an unbroken stroke.
func Solid(width Px) Stroke { return Stroke{Width: width} }

// Op is one thing to draw.
type Op struct {
	Shape  Shape
	Color  Color
	Clip   Rect
	Rect   Rect
	Radius Px
	Stroke Stroke
	Points []Point
	Text   string
	Font   Font
}

// List is a picture: operations to draw in order over a background. Reset it and fill it again for each frame; once it
// has grown to fit, that allocates nothing.
type List struct {
	Size       Point
	Background Color
	Ops        []Op

	points []Point
	clips  []Rect
}

// Reset empties the list, and keeps its memory.
func (l *List) Reset(size Point, background Color) {
	l.Size, l.Background = size, background
	l.Ops, l.points = l.Ops[:0], l.points[:0]
	l.clips = append(l.clips[:0], Rect{W: size.X, H: size.Y})
}

// PushClip confines what follows to r, within the clip already in force, until PopClip.
func (l *List) PushClip(r Rect) { l.clips = append(l.clips, r.Intersect(l.Clip())) }

// PopClip ends the latest PushClip.
func (l *List) PopClip() { l.clips = l.clips[:len(l.clips)-1] }

// Clip is the area that drawing is confined to.
func (l *List) Clip() Rect { return l.clips[len(l.clips)-1] }

// Box fills a rectangle with rounded corners.
func (l *List) Box(r Rect, radius Px, c Color) { l.Outline(r, radius, Stroke{}, c) }

// Outline draws the edge of a rectangle with rounded corners.
func (l *List) Outline(r Rect, radius Px, s Stroke, c Color) {
	if !r.Empty() {
		l.add(Op{Shape: ShapeBox, Color: c, Rect: r, Radius: lesser(radius, lesser(r.W, r.H)/2), Stroke: s})
	}
}

// Disc fills a circle.
func (l *List) Disc(center Point, radius Px, c Color) {
	l.Box(Around(center, 2*radius, 2*radius), radius, c)
}

// Ring draws the edge of a circle.
func (l *List) Ring(center Point, radius Px, s Stroke, c Color) {
	l.Outline(Around(center, 2*radius, 2*radius), radius, s, c)
}

// Line draws a straight line.
func (l *List) Line(from, to Point, s Stroke, c Color) { l.Path(s, c, from, to) }

// Path draws a line through the points, which it copies. A see-through path may be darker at its joins.
func (l *List) Path(s Stroke, c Color, points ...Point) {
	if len(points) >= 2 {
		l.add(Op{Shape: ShapePath, Color: c, Stroke: s, Points: l.keep(points...)})
	}
}

// Triangle fills a triangle.
func (l *List) Triangle(a, b, c Point, fill Color) {
	l.add(Op{Shape: ShapeTriangle, Color: fill, Points: l.keep(a, b, c)})
}

// Align says which part of a line of text sits at its anchor.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Text draws one line whose capitals are centred on the anchor's y, and returns the area that it covers.
func (l *List) Text(anchor Point, align Align, text string, f Font, c Color) Rect {
	w := f.Width(text)
	bounds := Rect{anchor.X - w*Px(align)/2, anchor.Y - f.Size/2, w, f.Size}
	if text != "" {
		baseline := Point{bounds.X, anchor.Y + f.capHeight()/2}
		l.add(Op{Shape: ShapeText, Color: c, Rect: bounds, Points: l.keep(baseline), Text: text, Font: f})
	}
	return bounds
}

func (l *List) add(op Op) {
	op.Clip = l.Clip()
	if op.Color.A > 0 && !op.Clip.Empty() {
		l.Ops = append(l.Ops, op)
	}
}

func (l *List) keep(points ...Point) []Point {
	start := len(l.points)
	l.points = append(l.points, points...)
	return l.points[start:len(l.points):len(l.points)]
}

// Visible reports whether the operation may leave a mark inside its clip. One with a coordinate that is not a finite
// number does not.
func (op *Op) Visible() bool {
	bounds := op.Rect
	if op.Shape == ShapePath || op.Shape == ShapeTriangle {
		least, most := op.Points[0], op.Points[0]
		for _, p := range op.Points[1:] {
			least, most = Pt(min(least.X, p.X), min(least.Y, p.Y)), Pt(max(most.X, p.X), max(most.Y, p.Y))
		}
		bounds = Rect{least.X, least.Y, most.X - least.X, most.Y - least.Y}
	}
	// Accents and tails reach past a text's box.
	reach := op.Stroke.Width/2 + op.Font.Size/2
	bounds = bounds.Inset(-reach, -reach)
	sum := float64(bounds.X + bounds.Y + bounds.W + bounds.H + op.Radius + op.Stroke.Dash + op.Stroke.Gap)
	return !math.IsNaN(sum) && !math.IsInf(sum, 0) && bounds.Overlaps(op.Clip)
}

// CopyFrom makes the list a copy of another picture, which outlasts that one's next Reset.
func (l *List) CopyFrom(picture *List) {
	l.Reset(picture.Size, picture.Background)
	l.Ops = append(l.Ops, picture.Ops...)
	for i := range l.Ops {
		l.Ops[i].Points = l.keep(l.Ops[i].Points...)
	}
}

// Place draws another picture so that it fills the width of r, as a thumbnail does. Its text is scaled with it.
func (l *List) Place(picture *List, r Rect) {
	k := r.W / picture.Size.X
	moved := func(from Rect) Rect { return Rect{r.X + k*from.X, r.Y + k*from.Y, k * from.W, k * from.H} }
	l.Box(r, 0, picture.Background)
	for _, op := range picture.Ops {
		op.Rect, op.Points = moved(op.Rect), l.keep(op.Points...)
		for i, p := range op.Points {
			op.Points[i] = Pt(r.X+k*p.X, r.Y+k*p.Y)
		}
		op.Radius, op.Font.Size = k*op.Radius, k*op.Font.Size
		op.Stroke = Stroke{k * op.Stroke.Width, k * op.Stroke.Dash, k * op.Stroke.Gap}
		l.PushClip(moved(op.Clip))
		l.add(op)
		l.PopClip()
	}
}
