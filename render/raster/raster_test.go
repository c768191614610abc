package raster_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/raster"
)

func ExamplePainter_Draw() {
	var l render.List
	l.Reset(render.Pt(40, 30), render.Light.Panel)
	l.Disc(render.Pt(20, 15), 8, render.RGB(0x0072b2))
	picture := new(raster.Painter).Draw(&l, 2)
	fmt.Println(picture.Bounds(), picture.At(40, 30))
	// Output: (0,0)-(80,60) {0 114 178 255}
}

var white = render.RGB(0xffffff)

func blackboard() *render.List {
	var l render.List
	l.Reset(render.Pt(100, 100), render.RGB(0))
	return &l
}

// ink measures the white on a blackboard: its area in pixels, and its bounds.
func ink(picture *image.RGBA) (area float64, bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if v := picture.RGBAAt(x, y).R; v > 0 {
				area, bounds = area+float64(v)/255, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, bounds
}

func TestShapesCoverTheirArea(t *testing.T) {
	box := render.Rect{X: 10.3, Y: 20.6, W: 50, H: 30}
	from, to := render.Pt(10, 10), render.Pt(58, 74) // 80 apart
	dashed := render.Stroke{Width: 4, Dash: 9, Gap: 8}
	for name, c := range map[string]struct {
		draw func(*render.List)
		area float64
	}{
		"box":      {func(l *render.List) { l.Box(box, 0, white) }, 1500},
		"rounded":  {func(l *render.List) { l.Box(box, 10, white) }, 1500 - 400 + 100*math.Pi},
		"faded":    {func(l *render.List) { l.Box(box, 0, white.Fade(0.2)) }, 300},
		"disc":     {func(l *render.List) { l.Disc(to, 12, white) }, 144 * math.Pi},
		"ring":     {func(l *render.List) { l.Ring(to, 12, render.Solid(2), white) }, 48 * math.Pi},
		"outline":  {func(l *render.List) { l.Outline(box, 0, render.Solid(2), white) }, 320 - 4 + math.Pi},
		"line":     {func(l *render.List) { l.Line(from, to, render.Solid(4), white) }, 320 + 4*math.Pi},
		"retraced": {func(l *render.List) { l.Path(render.Solid(4), white.Fade(0.2), from, to, from) }, (320 + 4*math.Pi) / 5},
		"dashes":   {func(l *render.List) { l.Line(from, to, dashed, white) }, 5 * (36 + 4*math.Pi)},
		"dots":     {func(l *render.List) { l.Line(from, to, render.Stroke{Width: 8, Gap: 15}, white) }, 6 * 16 * math.Pi},
		"triangle": {func(l *render.List) { l.Triangle(from, to, render.Pt(10, 74), white) }, 48 * 64 / 2},
		"sliver":   {func(l *render.List) { l.Triangle(from, render.Pt(12, 90), render.Pt(13, 90), white) }, 40},
		"far triangle": {func(l *render.List) {
			l.Triangle(render.Pt(-1e7, -1e7), render.Pt(1e7, 1e7), render.Pt(-1e7, 1e7), white)
		}, 5000},
		"far dashes": {func(l *render.List) {
			l.Line(render.Pt(-1e9, 50), render.Pt(1e9, 50), render.Stroke{Width: 4, Dash: 10, Gap: 10}, white)
		}, 5 * (40 + 4*math.Pi)},
	} {
		for _, scale := range []float64{1, 1.5, 3} {
			l := blackboard()
			c.draw(l)
			area, _ := ink(new(raster.Painter).Draw(l, float32(scale)))
			assert.InEpsilon(t, c.area*scale*scale, area, 0.015, "%s at %g", name, scale)
		}
	}
}

func TestDashesRunOnAcrossJoins(t *testing.T) {
	dashed := render.Stroke{Width: 2, Dash: 7, Gap: 6}
	whole, pieces := blackboard(), blackboard()
	whole.Line(render.Pt(5, 50), render.Pt(95, 50), dashed, white)
	pieces.Path(dashed, white, render.Pt(5, 50), render.Pt(9, 50), render.Pt(9, 50), render.Pt(41, 50), render.Pt(95, 50))
	assert.InDeltaSlice(t, new(raster.Painter).Draw(whole, 1).Pix, new(raster.Painter).Draw(pieces, 1).Pix, 1)
}

func TestTextFillsItsMeasuredBox(t *testing.T) {
	l := blackboard()
	box := l.Text(render.Pt(50, 50), render.Center, "HELLO H", render.Heading, white)
	_, bounds := ink(new(raster.Painter).Draw(l, 4))
	assert.InDelta(t, box.X, float64(bounds.Min.X)/4, 1.5)
	assert.InDelta(t, box.Right(), float64(bounds.Max.X)/4, 1.5)
	assert.InDelta(t, 50, float64(bounds.Min.Y+bounds.Max.Y)/8, 0.3)
}

func drawAnything(t *rapid.T, coordinate *rapid.Generator[float32]) func(*render.List) {
	point := func() render.Point { return render.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y")) }
	a, b, c := point(), point(), point()
	size := rapid.SampledFrom([]render.Px{0, 0.01, 1.5, 7})
	pen := render.Stroke{Width: size.Draw(t, "width"), Dash: size.Draw(t, "dash"), Gap: size.Draw(t, "gap")}
	text, shape := rapid.StringN(0, 6, -1).Draw(t, "text"), rapid.IntRange(0, 3).Draw(t, "shape")
	return []func(*render.List){
		func(l *render.List) { l.Outline(render.Rect{X: a.X, Y: a.Y, W: b.X, H: b.Y}, c.X, pen, white) },
		func(l *render.List) { l.Path(pen, white, a, b, c) },
		func(l *render.List) { l.Triangle(a, b, c, white) },
		func(l *render.List) { l.Text(a, render.Center, text, render.Figure, white) },
	}[shape]
}

var clip, clipPixels = render.Rect{X: 20, Y: 30, W: 50, H: 40}, image.Rect(20, 30, 70, 70)

func TestAClipOnlyHides(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := drawAnything(t, rapid.Map(rapid.IntRange(-20, 260), func(v int) float32 { return float32(120-v) / 1.7 }))
		free, clipped := blackboard(), blackboard()
		draw(free)
		clipped.PushClip(clip)
		draw(clipped)
		want, got := new(raster.Painter).Draw(free, 1), new(raster.Painter).Draw(clipped, 1)
		for i := range 100 * 100 {
			p, expected := image.Pt(i%100, i/100), 0.0
			if p.In(clipPixels) {
				expected = float64(want.RGBAAt(p.X, p.Y).R)
			}
			if v := float64(got.RGBAAt(p.X, p.Y).R); v != expected {
				require.InDelta(t, expected, v, 1, "at %v", p)
			}
		}
	})
}

func TestWildCoordinatesStayInTheClip(t *testing.T) {
	wild := rapid.SampledFrom([]float32{0, 25, 60, -1e9, 1e9, 3e38, -3e38, float32(math.Inf(1)), float32(math.NaN())})
	rapid.Check(t, func(t *rapid.T) {
		l := blackboard()
		l.PushClip(clip)
		drawAnything(t, wild)(l)
		_, bounds := ink(new(raster.Painter).Draw(l, 1))
		assert.True(t, bounds.In(clipPixels), "ink at %v", bounds)
	})
}

func TestAPainterKeepsNothingOfThePictureBefore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var painter raster.Painter
		for range 3 {
			l, scale := blackboard(), rapid.SampledFrom([]float32{1, 1.5}).Draw(t, "scale")
			drawAnything(t, rapid.Float32Range(0, 100))(l)
			require.Equal(t, new(raster.Painter).Draw(l, scale), painter.Draw(l, scale))
		}
	})
}

// BenchmarkDraw paints a page with 600 lines, 200 discs and 150 labels.
func BenchmarkDraw(b *testing.B) {
	var l render.List
	theme := render.Dark
	l.Reset(render.Pt(1280, 720), theme.Page)
	l.Box(render.Rect{X: 10, Y: 10, W: 1260, H: 700}, 10, theme.Panel)
	for i := range 600 {
		x := render.Px(2 * i)
		l.Line(render.Pt(x, 500), render.Pt(x+60, 560), render.Solid(1), theme.Players[0].Fade(0.5))
		if i%3 == 0 {
			l.Disc(render.Pt(x, 600), 4, theme.Ball)
		}
		if i%4 == 0 {
			l.Text(render.Pt(x, render.Px(30+i%80*5)), render.Left, "120 ms ago", render.Small, theme.Text)
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		new(raster.Painter).Draw(&l, 1)
	}
}
