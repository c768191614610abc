// Package raster draws a display list into an image, antialiased, with no display or graphics card.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/laglab/laglab/model/xslices"
	"github.com/laglab/laglab/render"
)

// Painter paints one picture after another, with the same memory and glyphs. Its zero value is ready.
type Painter struct{ canvas canvas }

// Draw paints the picture with scale image pixels to each of its own. The next call paints over the image.
func (p *Painter) Draw(l *render.List, scale float32) *image.RGBA {
	c := &p.canvas
	if c.glyphs == nil || c.scale != float64(scale) {
		c.scale, c.glyphs = float64(scale), map[glyphKey]*image.Alpha{}
	}
	if bounds := c.pixels(render.Rect{W: max(l.Size.X, 0), H: max(l.Size.Y, 0)}); c.image == nil || c.image.Rect != bounds {
		c.image, c.stencil = image.NewRGBA(bounds), newStencil(bounds)
	}
	draw.Draw(c.image, c.image.Rect, image.NewUniform(color.NRGBA(l.Background)), image.Point{}, draw.Src)
	for i := range l.Ops {
		if op := &l.Ops[i]; op.Visible() {
			c.draw(op)
		}
	}
	return c.image
}

type canvas struct {
	image   *image.RGBA
	scale   float64
	clip    image.Rectangle
	stencil stencil
	glyphs  map[glyphKey]*image.Alpha
}

func (c *canvas) draw(op *render.Op) {
	c.clip = c.pixels(op.Clip).Intersect(c.image.Rect)
	if c.clip.Empty() {
		return
	}
	switch op.Shape {
	case render.ShapeBox:
		if op.Stroke.Width > 0 {
			c.stroke(c.box(op).outline(), op.Stroke)
		} else {
			c.fillBox(c.box(op), op.Color)
		}
	case render.ShapePath:
		c.stroke(xslices.Map(op.Points, c.point), op.Stroke)
	case render.ShapeTriangle:
		c.fillTriangle(c.point(op.Points[0]), c.point(op.Points[1]), c.point(op.Points[2]))
	case render.ShapeText:
		c.text(op)
	}
	c.stencil.paint(c.image, op.Color)
}

// vec is a position in the image. It is finer than a render.Point, so a line from far outside still lands true.
type vec struct{ x, y float64 }

func (p vec) lerp(q vec, t float64) vec { return vec{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t} }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func (c *canvas) point(p render.Point) vec {
	return vec{float64(p.X) * c.scale, float64(p.Y) * c.scale}
}

func (c *canvas) pixels(r render.Rect) image.Rectangle {
	round := func(v render.Px) int { return int(math.Round(float64(v) * c.scale)) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

// touched returns the clipped pixels that a stretch from lo to hi passes through, as a half-open range.
func touched(lo, hi float64, clipMin, clipMax int) (first, end int) {
	least, most := float64(clipMin), float64(clipMax)
	return int(clamp(math.Floor(lo), least, most)), int(clamp(math.Ceil(hi), least, most))
}

// clamp runs for every pixel of a line, where min and max are slow: they take care over NaN and the sign of zero.
func clamp(v, least, most float64) float64 {
	if v > most {
		return most
	} else if v > least {
		return v
	}
	return least
}

// subpixels is how many places within a pixel a glyph can start at, which keeps the spacing of small text even.
const subpixels = 4

type glyphKey struct {
	font     render.Font
	char     rune
	subpixel int
}

func (c *canvas) text(op *render.Op) {
	pen := c.point(op.Points[0])
	baseline := int(math.Round(pen.y))
	for _, char := range op.Text {
		x, fraction := math.Modf(math.Round(pen.x*subpixels) / subpixels)
		if fraction < 0 {
			x, fraction = x-1, fraction+1
		}
		key := glyphKey{op.Font, char, int(fraction * subpixels)}
		mask, known := c.glyphs[key]
		if !known {
			mask = op.Font.Glyph(char, float32(c.scale), float32(key.subpixel)/subpixels)
			c.glyphs[key] = mask
		}
		c.stencil.stamp(mask, image.Pt(int(x), baseline), c.clip)
		pen.x += float64(op.Font.Advance(char)) * c.scale
	}
}
