package raster

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/laglab/laglab/render"
)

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
			mask = c.glyph(key)
			c.glyphs[key] = mask
		}
		c.stencil.stamp(mask, image.Pt(int(x), baseline), c.clip)
		pen.x += float64(op.Font.Advance(char)) * c.scale
	}
}

// glyph draws a character as a mask whose origin is the pen. One that the font lacks becomes the font's empty box.
func (c *canvas) glyph(key glyphKey) *image.Alpha {
	const unit = 64 // of fixed.Int26_6
	font := key.font.Weight.Outlines()
	index, _ := font.GlyphIndex(&c.outlines, key.char)
	segments, err := font.LoadGlyph(&c.outlines, index, fixed.Int26_6(float64(key.font.Size)*c.scale*unit+0.5), nil)
	if err != nil || len(segments) == 0 {
		return &image.Alpha{}
	}
	bounds := segments.Bounds()
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil()+1, bounds.Max.Y.Ceil())
	local := func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/unit + float32(key.subpixel)/subpixels - float32(area.Min.X), float32(p.Y)/unit - float32(area.Min.Y)
	}
	c.filler.Reset(area.Dx(), area.Dy())
	for _, segment := range segments {
		ax, ay := local(segment.Args[0])
		bx, by := local(segment.Args[1])
		cx, cy := local(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.filler.MoveTo(ax, ay)
		case sfnt.SegmentOpLineTo:
			c.filler.LineTo(ax, ay)
		case sfnt.SegmentOpQuadTo:
			c.filler.QuadTo(ax, ay, bx, by)
		case sfnt.SegmentOpCubeTo:
			c.filler.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	mask := image.NewAlpha(c.filler.Bounds())
	c.filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = area
	return mask
}
