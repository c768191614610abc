package screen

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/laglab/laglab/render"
)

// mesh turns a display list into quads. It needs no display. Past build, every length is in device pixels.
type mesh struct {
	vertices []ebiten.Vertex // four to a quad
	atlas    atlas

	scale float32
	clip  bounds
	ink   ink

	quadIndices []uint32
	path, dash  []render.Point
}

// build replaces the quads with those of the picture.
func (m *mesh) build(picture *render.List, scale float32) {
	if scale != m.scale {
		m.scale = scale
		m.atlas.clear() // No glyph has the right size any more.
	}
	m.addAll(picture)
	// A full atlas may only be holding glyphs that have left the screen, so empty it before growing it.
	for emptied := false; m.atlas.overflowed; emptied = true {
		if emptied && !m.atlas.grow() {
			break
		}
		m.atlas.clear()
		m.addAll(picture)
	}
}

func (m *mesh) addAll(picture *render.List) {
	m.vertices = m.vertices[:0]
	var clip render.Rect
	m.clip = bounds{}
	for i := range picture.Ops {
		op := &picture.Ops[i]
		if op.Clip != clip {
			clip, m.clip = op.Clip, m.toDevice(op.Clip).snapped()
		}
		m.ink = premultiply(op.Color)
		switch op.Shape {
		case render.ShapeBox:
			m.addBox(op)
		case render.ShapePath:
			m.addPath(op)
		case render.ShapeTriangle:
			m.addTriangle(op)
		case render.ShapeText:
			m.addText(op)
		}
	}
}

// indices lists two triangles for each quad. They are the same in every frame.
func (m *mesh) indices() []uint32 {
	quads := len(m.vertices) / 4
	for quad := len(m.quadIndices) / 6; quad < quads; quad++ {
		first := uint32(4 * quad)
		m.quadIndices = append(m.quadIndices, first, first+1, first+2, first, first+2, first+3)
	}
	return m.quadIndices[:6*quads]
}

func (m *mesh) toDevice(r render.Rect) bounds {
	return bounds{r.X * m.scale, r.Y * m.scale, r.Right() * m.scale, r.Bottom() * m.scale}
}

// ink is a colour with premultiplied alpha.
type ink struct{ r, g, b, a float32 }

func premultiply(c render.Color) ink {
	a := float32(c.A) / 0xff
	k := a / 0xff
	return ink{float32(c.R) * k, float32(c.G) * k, float32(c.B) * k, a}
}

// thicken returns a width of at least one pixel, and fades the ink to make up for it: a thinner line would flicker.
func (m *mesh) thicken(width float32) float32 {
	if width >= 1 {
		return width
	}
	m.ink = ink{m.ink.r * width, m.ink.g * width, m.ink.b * width, m.ink.a * width}
	return 1
}

// bounds is a rectangle given by its edges.
type bounds struct{ left, top, right, bottom float32 }

func (b bounds) grown(by float32) bounds {
	return bounds{b.left - by, b.top - by, b.right + by, b.bottom + by}
}

func (b bounds) snapped() bounds {
	return bounds{round(b.left), round(b.top), round(b.right), round(b.bottom)}
}

func (b bounds) center() render.Point { return render.Pt((b.left+b.right)/2, (b.top+b.bottom)/2) }

func (b bounds) half() render.Point { return render.Pt((b.right-b.left)/2, (b.bottom-b.top)/2) }

func (b bounds) holds(p render.Point) bool {
	return p.X >= b.left && p.X <= b.right && p.Y >= b.top && p.Y <= b.bottom
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

func round(x float32) float32 { return floor(x + 0.5) }

// finite is false for an infinity and for NaN, which are left out of the picture.
func finite(x float32) bool { return x >= -math.MaxFloat32 && x <= math.MaxFloat32 }

func dot(p, q render.Point) float32 { return p.X*q.X + p.Y*q.Y }

// across is p after a quarter turn.
func across(p render.Point) render.Point { return render.Pt(-p.Y, p.X) }
