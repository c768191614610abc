package screen

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/laglab/laglab/render"
)

// shape is what the shader is told besides position and colour; shapes.kage says what x, y and z mean to each kind.
type shape struct{ x, y, z, kind float32 }

// The kinds of shape. A kind of one or more is the outline of a rounded box, and is its width.
const (
	kindFill     = 0
	kindGlyph    = -1
	kindTriangle = -2
)

// fringe is how far a quad must reach past its shape to hold every pixel that the smooth edge touches.
const fringe = 0.5

// newQuad appends four vertices, for the caller to set.
func (m *mesh) newQuad() *[4]ebiten.Vertex {
	n := len(m.vertices)
	m.vertices = slices.Grow(m.vertices, 4)[:n+4]
	return (*[4]ebiten.Vertex)(m.vertices[n:])
}

// set fills in a vertex. The shader measures the shape, or samples the glyph, at the local position.
func (m *mesh) set(v *ebiten.Vertex, x, y, localX, localY float32, s *shape) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = x, y, localX, localY
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = m.ink.r, m.ink.g, m.ink.b, m.ink.a
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = s.x, s.y, s.z, s.kind
}

// addUpright adds the part of an upright rectangle that lies in the clip. Local positions are measured from origin.
func (m *mesh) addUpright(b bounds, origin render.Point, s *shape) {
	// In wasm the built-in min and max of floats are function calls, and this runs for every glyph.
	if b.left < m.clip.left {
		b.left = m.clip.left
	}
	if b.top < m.clip.top {
		b.top = m.clip.top
	}
	if b.right > m.clip.right {
		b.right = m.clip.right
	}
	if b.bottom > m.clip.bottom {
		b.bottom = m.clip.bottom
	}
	if b.left < b.right && b.top < b.bottom {
		quad := m.newQuad()
		m.set(&quad[0], b.left, b.top, b.left-origin.X, b.top-origin.Y, s)
		m.set(&quad[1], b.right, b.top, b.right-origin.X, b.top-origin.Y, s)
		m.set(&quad[2], b.right, b.bottom, b.right-origin.X, b.bottom-origin.Y, s)
		m.set(&quad[3], b.left, b.bottom, b.left-origin.X, b.bottom-origin.Y, s)
	}
}

// addSlanted adds the part of a convex quad that lies in the clip. Local positions are measured from origin, with x
// in the direction of the unit vector along.
func (m *mesh) addSlanted(corners *[4]render.Point, origin, along render.Point, s *shape) {
	if m.clip.holds(corners[0]) && m.clip.holds(corners[1]) && m.clip.holds(corners[2]) && m.clip.holds(corners[3]) {
		m.addWhole(corners, origin, along, s)
		return
	}
	rest := polygon{count: len(corners)}
	copy(rest.corners[:], corners[:])
	rest.cut(render.Pt(1, 0), m.clip.left)
	rest.cut(render.Pt(-1, 0), -m.clip.right)
	rest.cut(render.Pt(0, 1), m.clip.top)
	rest.cut(render.Pt(0, -1), -m.clip.bottom)
	for i := 1; i+1 < rest.count; i += 2 {
		fan := [4]render.Point{rest.corners[0], rest.corners[i], rest.corners[i+1], rest.corners[min(i+2, rest.count-1)]}
		m.addWhole(&fan, origin, along, s)
	}
}

func (m *mesh) addWhole(corners *[4]render.Point, origin, along render.Point, s *shape) {
	quad := m.newQuad()
	for i := range corners {
		x, y := corners[i].X, corners[i].Y
		dx, dy := x-origin.X, y-origin.Y
		m.set(&quad[i], x, y, dx*along.X+dy*along.Y, dy*along.X-dx*along.Y, s)
	}
}

// polygon is a convex quad after some cuts, each of which adds at most one corner.
type polygon struct {
	corners [8]render.Point
	count   int
}

// cut keeps the part of p that lies at least as far as limit in the direction of an axis.
func (p *polygon) cut(direction render.Point, limit float32) {
	if !slices.ContainsFunc(p.corners[:p.count], func(c render.Point) bool { return !(dot(c, direction) >= limit) }) {
		return
	}
	var kept polygon
	for i, from := range p.corners[:p.count] {
		to := p.corners[(i+1)%p.count]
		fromDepth, toDepth := dot(from, direction)-limit, dot(to, direction)-limit
		if fromDepth >= 0 {
			kept.add(from)
		}
		if (fromDepth >= 0) != (toDepth >= 0) {
			// Take from the edge only the place along the cut. Across it, a far corner's rounding would miss the limit.
			side := across(direction)
			place := dot(from.Lerp(to, fromDepth/(fromDepth-toDepth)), side)
			kept.add(direction.Scale(limit).Add(side.Scale(place)))
		}
	}
	*p = kept
}

// add drops a corner for which there is no room. Only rounding, on a sliver, can make one.
func (p *polygon) add(corner render.Point) {
	if p.count < len(p.corners) {
		p.corners[p.count] = corner
		p.count++
	}
}
