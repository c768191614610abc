package screen

import "github.com/laglab/laglab/render"

// addText adds a line of glyphs. The baseline sits on the pixel grid, and each glyph is a copy of atlas pixels that were
// rasterised for its size and for its place within a pixel, so nothing is ever resampled.
func (m *mesh) addText(op *render.Op) {
	size := op.Font.Size * m.scale
	pen := op.Points[0].Scale(m.scale)
	pen.Y = round(pen.Y)
	inSight := pen.Y > m.clip.top-size && pen.Y < m.clip.bottom+2*size
	if !inSight || !finite(pen.X) || size <= 0 || size > largestGlyph {
		return
	}
	face := m.atlas.face(op.Font, size)
	glyphShape := &shape{kind: kindGlyph}
	for _, r := range op.Text {
		if pen.X > m.clip.right+size {
			return
		}
		if pen.X < m.clip.left-2*size {
			pen.X += op.Font.Advance(r) * m.scale
			continue
		}
		x := pen.X + 0.5/phases
		left := floor(x)
		g := m.atlas.glyph(face, r, int((x-left)*phases)%phases)
		m.addUpright(bounds{left + g.box.left, pen.Y + g.box.top, left + g.box.right, pen.Y + g.box.bottom},
			render.Pt(left-g.origin.X, pen.Y-g.origin.Y), glyphShape)
		pen.X += g.advance
	}
}
