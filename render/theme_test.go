package render_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/laglab/laglab/render"
)

type linearRGB [3]float64

func linear(c render.Color) (light linearRGB) {
	for i, channel := range []uint8{c.R, c.G, c.B} {
		v := float64(channel) / 255
		if light[i] = v / 12.92; v > 0.04045 {
			light[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return light
}

func (c linearRGB) dot(w linearRGB) float64 { return c[0]*w[0] + c[1]*w[1] + c[2]*w[2] }

func (c linearRGB) luminance() float64 { return c.dot(linearRGB{0.2126, 0.7152, 0.0722}) }

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b render.Color) float64 {
	x, y := linear(a).luminance()+0.05, linear(b).luminance()+0.05
	return max(x/y, y/x)
}

func TestTextIsReadableOnEverySurface(t *testing.T) {
	assert.InDelta(t, 21, contrast(render.RGB(0), render.RGB(0xffffff)), 1e-9)
	assert.Less(t, contrast(render.RGB(0x777777), render.RGB(0xffffff)), 4.5)

	for _, theme := range []render.Theme{render.Dark, render.Light} {
		readable := func(ink, surface render.Color) {
			assert.GreaterOrEqual(t, contrast(ink, surface), 4.5, "%s: %x on %x", theme.Name, ink, surface)
		}
		inks := []render.Color{theme.Text, theme.Muted, theme.Accent, theme.Server, theme.Wrong, theme.Right, theme.Warn}
		for _, ink := range append(inks, theme.Players[:]...) {
			readable(ink, theme.Page)
			readable(ink, theme.Panel)
			readable(ink, theme.Field)
		}
		readable(theme.Text, theme.AccentSoft)
		readable(theme.Muted, theme.AccentSoft)
		readable(theme.OnAccent, theme.Accent)
	}
}

// vision maps light to how it is seen. The deficiencies follow Machado, Oliveira and Fernandes (2009), at full severity.
type vision [3]linearRGB

var visions = map[string]vision{
	"typical":      {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}},
	"deuteranopia": {{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}},
	"tritanopia":   {{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}},
}

func (v vision) lab(c render.Color) (l, a, b float64) {
	var seen linearRGB
	for i, row := range v {
		seen[i] = min(max(linear(c).dot(row), 0), 1)
	}
	x := math.Cbrt(seen.dot(linearRGB{0.4124, 0.3576, 0.1805}) / 0.95047)
	y := math.Cbrt(seen.luminance())
	z := math.Cbrt(seen.dot(linearRGB{0.0193, 0.1192, 0.9505}) / 1.08883)
	return 116*y - 16, 500 * (x - y), 200 * (y - z)
}

// difference is CIE76 ΔE, in which about 2.3 is just noticeable.
func (v vision) difference(p, q render.Color) float64 {
	l1, a1, b1 := v.lab(p)
	l2, a2, b2 := v.lab(q)
	return math.Hypot(l1-l2, math.Hypot(a1-a2, b1-b2))
}

func TestPlayersStayApartUnderColourBlindness(t *testing.T) {
	for _, theme := range []render.Theme{render.Dark, render.Light} {
		for name, v := range visions {
			assert.Greater(t, v.difference(theme.Players[0], theme.Players[1]), 50.0, "%s, %s: A and B", theme.Name, name)
			assert.Greater(t, v.difference(theme.Warn, theme.Players[1]), 15.0, "%s, %s: a stall and B", theme.Name, name)
			for i, p := range theme.Players {
				for j, q := range theme.Players[:i] {
					assert.Greater(t, v.difference(p, q), 12.0, "%s, %s: %c and %c", theme.Name, name, 'A'+j, 'A'+i)
				}
			}
		}
	}
}
