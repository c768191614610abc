package rendertest

import (
	"fmt"
	"math"

	"github.com/laglab/laglab/render"
)

// LeastContrast is what WCAG 2 asks of text, at level AA.
const LeastContrast = 4.5

// Light is a colour's red, green and blue as amounts of light, from 0 to 1.
func Light(c render.Color) (light [3]float64) {
	for i, channel := range []uint8{c.R, c.G, c.B} {
		v := float64(channel) / 255
		light[i] = v / 12.92
		if v > 0.04045 {
			light[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return light
}

// Contrast is the ratio that WCAG 2 defines, between two opaque colours.
func Contrast(a, b render.Color) float64 {
	luminance := func(c render.Color) float64 {
		light := Light(c)
		return 0.2126*light[0] + 0.7152*light[1] + 0.0722*light[2]
	}
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

// ContrastFaults describes each text that is too faint against the filled shapes under its middle. A text that is
// see-through is taken to be fading in or out, and is judged as it is when whole.
func ContrastFaults(picture *render.List) (faults []string) {
	var filled []*render.Op
	for i := range picture.Ops {
		text := &picture.Ops[i]
		if isFilledBox(text) || text.Shape == render.ShapeTriangle || isBar(text) {
			filled = append(filled, text)
		}
		middle := text.Rect.Center()
		if text.Shape != render.ShapeText || !text.Clip.Contains(middle) {
			continue
		}
		under := picture.Background
		for _, op := range filled {
			if fills(op, middle) {
				under = under.Mix(op.Color, float32(op.Color.A)/255)
			}
		}
		if contrast := Contrast(text.Color, under); contrast < LeastContrast {
			faults = append(faults, fmt.Sprintf("%q has a contrast of %.1f: %x on %x", text.Text, contrast, text.Color, under))
		}
	}
	return faults
}

// isBar reports whether an operation is a straight line that is wide enough to write on, such as the body of a car.
func isBar(op *render.Op) bool {
	return op.Shape == render.ShapePath && len(op.Points) == 2 && op.Stroke.Gap == 0 && op.Stroke.Width >= render.MinTextSize
}

func fills(op *render.Op, at render.Point) bool {
	if !op.Clip.Contains(at) {
		return false
	}
	if op.Shape == render.ShapeBox {
		return op.Rect.Contains(at)
	}
	if op.Shape == render.ShapePath {
		way, towards := op.Points[1].Sub(op.Points[0]), at.Sub(op.Points[0])
		share := min(max((way.X*towards.X+way.Y*towards.Y)/max(way.X*way.X+way.Y*way.Y, 1e-6), 0), 1)
		return towards.Sub(way.Scale(share)).Len() < op.Stroke.Width/2
	}
	leftOf := func(from, to int) bool {
		edge, way := op.Points[to].Sub(op.Points[from]), at.Sub(op.Points[from])
		return edge.X*way.Y > edge.Y*way.X
	}
	return leftOf(0, 1) == leftOf(1, 2) && leftOf(1, 2) == leftOf(2, 0)
}
