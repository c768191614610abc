package render

import "math"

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
