package raster

import (
	"image"
	"math"

	"github.com/laglab/laglab/render"
)

// box is a rounded rectangle: everything within radius of the core, which runs from lo to hi.
type box struct {
	lo, hi vec
	radius float64
}

func (c *canvas) box(op *render.Op) box {
	radius := max(op.Radius, 0)
	core := op.Rect.Inset(radius, radius)
	return box{
		lo:     c.point(render.Pt(core.X, core.Y)),
		hi:     c.point(render.Pt(core.Right(), core.Bottom())),
		radius: float64(radius) * c.scale,
	}
}

// outline runs clockwise from the left end of the top edge, as an SVG rectangle does, so that dashes fall alike.
func (b box) outline() []vec {
	steps := int(min(4+2*math.Sqrt(b.radius), 256))
	points := make([]vec, 0, 1+4*(steps+1))
	points = append(points, vec{b.lo.x, b.lo.y - b.radius})
	for quarter, center := range [...]vec{{b.hi.x, b.lo.y}, b.hi, {b.lo.x, b.hi.y}, b.lo} {
		for i := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(i)/float64(steps)) * math.Pi / 2)
			points = append(points, vec{center.x + b.radius*sin, center.y - b.radius*cos})
		}
	}
	return points
}

func (c *canvas) fillBox(b box) {
	left, right, top, bottom := b.lo.x-b.radius, b.hi.x+b.radius, b.lo.y-b.radius, b.hi.y+b.radius
	share := func(pixel int, lo, hi float64) float64 { return min(float64(pixel+1), hi) - max(float64(pixel), lo) }
	firstX, endX := touched(left, right, c.clip.Min.X, c.clip.Max.X)
	firstY, endY := touched(top, bottom, c.clip.Min.Y, c.clip.Max.Y)
	// Between the corners, every pixel of a row is alike.
	flatEnd, flatFirst := touched(b.hi.x, b.lo.x, firstX, endX)
	for y := firstY; y < endY; y++ {
		row, height := c.stencil.row(y, firstX, endX), share(y, top, bottom)
		dy := max(b.lo.y-float64(y)-0.5, float64(y)+0.5-b.hi.y)
		for x := firstX; x < endX; x++ {
			if x == flatFirst && flatFirst < flatEnd {
				flat, cover := row[flatFirst-firstX:flatEnd-firstX], uint8(height*opaque+0.5)
				for i := range flat {
					flat[i] = cover
				}
				x = flatEnd - 1
				continue
			}
			cover := uint8(height*share(x, left, right)*opaque + 0.5)
			if dx := max(b.lo.x-float64(x)-0.5, float64(x)+0.5-b.hi.x); dx > 0 && dy > 0 && b.radius > 0 {
				cover = min(cover, coverage(length(dx, dy)-b.radius, 1))
			}
			row[x-firstX] = cover
		}
	}
}

// fillPolygon fills a convex polygon. It is cut to the clip first, as the filler's time and precision suffer from
// corners that lie far away.
func (c *canvas) fillPolygon(corners []vec) {
	corners = cut(corners, func(p vec) float64 { return p.x - float64(c.clip.Min.X) })
	corners = cut(corners, func(p vec) float64 { return p.y - float64(c.clip.Min.Y) })
	corners = cut(corners, func(p vec) float64 { return float64(c.clip.Max.X) - p.x })
	corners = cut(corners, func(p vec) float64 { return float64(c.clip.Max.Y) - p.y })
	var area image.Rectangle
	for _, p := range corners {
		area = area.Union(image.Rect(int(p.x), int(p.y), int(p.x)+1, int(p.y)+1))
	}
	if area = area.Intersect(c.clip); area.Empty() {
		return
	}
	local := func(p vec) (x, y float32) {
		return float32(p.x - float64(area.Min.X)), float32(p.y - float64(area.Min.Y))
	}
	c.filler.Reset(area.Dx(), area.Dy())
	c.filler.MoveTo(local(corners[len(corners)-1]))
	for _, p := range corners {
		c.filler.LineTo(local(p))
	}
	c.stencil.stamp(c.filled(area), image.Point{}, c.clip)
}

// cut keeps the part of a convex polygon where depth is not negative.
func cut(corners []vec, depth func(vec) float64) []vec {
	kept := make([]vec, 0, len(corners)+1)
	for i, p := range corners {
		q := corners[(i+1)%len(corners)]
		if depth(p) >= 0 {
			kept = append(kept, p)
		}
		if (depth(p) >= 0) != (depth(q) >= 0) {
			kept = append(kept, p.lerp(q, depth(p)/(depth(p)-depth(q))))
		}
	}
	return kept
}

// filled returns what the filler holds, as a mask over area.
func (c *canvas) filled(area image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(c.filler.Bounds())
	c.filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = area
	return mask
}
