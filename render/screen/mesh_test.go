package screen

import (
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/screen/screentest"
)

// These tests need no display, so they look at quads. The browser tests look at the pixels that the shader makes of them.

var (
	white     = render.RGB(0xffffff)
	densities = []float32{1, 1.25, 1.5, 2, 3}
)

func pictureOf(draw func(*render.List)) *render.List {
	l := new(render.List)
	l.Reset(render.Pt(400, 400), render.RGB(0))
	draw(l)
	return l
}

func quadsOf(scale float32, draw func(*render.List)) [][]ebiten.Vertex {
	var m mesh
	m.build(pictureOf(draw), scale)
	return slices.Collect(slices.Chunk(m.vertices, 4))
}

func corner(v ebiten.Vertex) render.Point { return render.Pt(v.DstX, v.DstY) }

func middle(quad []ebiten.Vertex) render.Point { return corner(quad[0]).Lerp(corner(quad[2]), 0.5) }

func areaOf(quads [][]ebiten.Vertex) (area float32) {
	for _, q := range quads {
		area += dot(across(corner(q[2]).Sub(corner(q[0]))), corner(q[3]).Sub(corner(q[1]))) / 2
	}
	return area
}

// offGrid is the distance from x to the nearest edge of a pixel.
func offGrid(x float32) float64 { return math.Abs(float64(x - round(x))) }

func TestTheShaderCompiles(t *testing.T) {
	_, err := New()
	require.NoError(t, err)
}

func TestStraightEdgesAndGlyphsLieOnThePixelGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.SampledFrom(densities).Draw(t, "scale")
		x, y := rapid.Float32Range(20, 100).Draw(t, "x"), rapid.Float32Range(20, 100).Draw(t, "y")
		pen, box := render.Solid(rapid.Float32Range(0.3, 3).Draw(t, "width")), render.Rect{X: x, Y: y, W: y + 10, H: 30}

		line := quadsOf(scale, func(l *render.List) { l.Line(render.Pt(x, y), render.Pt(300, y), pen, white) })[0]
		require.Less(t, offGrid(middle(line).Y-line[0].Custom1)+offGrid(middle(line).Y+line[0].Custom1), 1e-3)

		for _, q := range quadsOf(scale, func(l *render.List) { l.Box(box, 6, white); l.Outline(box, 6, pen, white) }) {
			center := corner(q[0]).Sub(render.Pt(q[0].SrcX, q[0].SrcY))
			require.Less(t, offGrid(center.X+q[0].Custom0)+offGrid(center.Y-q[0].Custom1)+offGrid(q[0].Custom3), 1e-3)
		}

		font := render.Font{Size: 13}
		glyphs := quadsOf(scale, func(l *render.List) { l.Text(render.Pt(x, y), render.Left, "a é", font, white) })
		require.Len(t, glyphs, 2)
		for _, v := range slices.Concat(glyphs...) {
			require.Zero(t, offGrid(v.DstX)+offGrid(v.DstY)+offGrid(v.SrcX)+offGrid(v.SrcY))
		}
	})
}

func TestABallMovesByLessThanAPixel(t *testing.T) {
	ball := quadsOf(1, func(l *render.List) { l.Disc(render.Pt(50.25, 60.75), 7, white) })
	assert.Equal(t, render.Pt(50.25, 60.75), middle(ball[0]))
}

func TestALineThinnerThanAPixelIsFainterInstead(t *testing.T) {
	v := quadsOf(1, func(l *render.List) { l.Line(render.Pt(5, 5), render.Pt(90, 40), render.Solid(0.25), white) })[0][0]
	assert.Equal(t, []float32{0.5, 0.25}, []float32{v.Custom1, v.ColorA})
}

func TestAGentleCurveCoversNoPixelTwice(t *testing.T) {
	var arc []render.Point
	for i := range 101 {
		sin, cos := math.Sincos(float64(i) / 100)
		arc = append(arc, render.Pt(200+100*float32(cos), 200+100*float32(sin)))
	}
	const length, side = 100, 4 + 2*fringe
	quads := quadsOf(1, func(l *render.List) { l.Path(render.Solid(4), white, arc...) })
	assert.InEpsilon(t, (length+side)*side, areaOf(quads), 0.001)
}

func TestAStraightRunIsOneSegmentButACurveOrAReturnIsNot(t *testing.T) {
	var bounce, curve []render.Point
	for i := range 101 {
		x := render.Px(i)
		bounce = append(bounce, render.Pt(min(x, 120-x), min(x, 120-x)/2))
		curve = append(curve, render.Pt(x, x*x/2000))
	}
	assert.Equal(t, []render.Point{{}, {X: 60, Y: 30}, {X: 20, Y: 10}}, straighten(bounce))

	chords := straighten(curve)
	assert.Less(t, len(chords), 20)
	for i := 1; i < len(chords); i++ {
		p := chords[i-1].Lerp(chords[i], 0.5)
		assert.InDelta(t, p.X*p.X/2000, p.Y, 0.125)
	}
}

func TestDashesKeepTheirPlacesRoundCornersAndOutOfSight(t *testing.T) {
	places := func(pen render.Stroke, path ...render.Point) (middles []render.Point) {
		for _, q := range quadsOf(2, func(l *render.List) { l.Path(pen, white, path...) }) {
			middles = append(middles, render.Pt(round(middle(q).X/2), round(middle(q).Y/2)))
		}
		return middles
	}
	dashes, dots := render.Stroke{Width: 2, Dash: 4, Gap: 6}, render.Stroke{Width: 2, Gap: 10}
	assert.Equal(t, []render.Point{{X: 12, Y: 10}, {X: 22, Y: 10}, {X: 25, Y: 17}},
		places(dashes, render.Pt(10, 10), render.Pt(25, 10), render.Pt(25, 22)))
	assert.Equal(t, []render.Point{{X: 10, Y: 10}, {X: 20, Y: 10}, {X: 20, Y: 20}},
		places(dots, render.Pt(10, 10), render.Pt(20, 10), render.Pt(20, 25)))
	assert.Equal(t, []render.Point{{X: 5, Y: 10}, {X: 15, Y: 10}}, places(dashes, render.Pt(-99997, 10), render.Pt(20, 10)))

	ring := quadsOf(2, func(l *render.List) { l.Ring(render.Pt(100, 100), 50, dots, white) })
	require.Len(t, ring, 32) // The ring is 314 long.
	assert.Equal(t, render.Pt(200, 100), middle(ring[0]))
	for _, q := range ring {
		assert.InDelta(t, 100, middle(q).Sub(render.Pt(200, 200)).Len(), 0.1)
	}
}

func TestAClipCutsASlantedLineWithoutMovingIt(t *testing.T) {
	line := func(l *render.List) { l.Line(render.Pt(100, 100), render.Pt(300, 300), render.Solid(9), white) }
	half := quadsOf(1, func(l *render.List) { l.PushClip(render.Rect{W: 200, H: 400}); line(l) })
	assert.InEpsilon(t, areaOf(quadsOf(1, line))/2, areaOf(half), 1e-4)
	for _, v := range slices.Concat(half...) {
		assert.InDelta(t, (v.DstY-v.DstX)/math.Sqrt2, v.SrcY, 1e-3)
	}
}

func TestAnyShapeStaysInItsClipAndTakesBoundedWork(t *testing.T) {
	number := rapid.OneOf(rapid.Float32Range(-50, 450), rapid.Float32Range(-50, 450),
		rapid.SampledFrom([]float32{0, 1e-9, 1e9, -1e9, 1e30, float32(math.Inf(1)), float32(math.NaN())}))
	point := rapid.Custom(func(t *rapid.T) render.Point { return render.Pt(number.Draw(t, "x"), number.Draw(t, "y")) })
	length := rapid.SampledFrom([]render.Px{0, 0.01, 1.5, 7})
	var m mesh
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := point.Draw(t, "a"), point.Draw(t, "b"), point.Draw(t, "c")
		pen := render.Stroke{Width: length.Draw(t, "width"), Dash: length.Draw(t, "dash"), Gap: length.Draw(t, "gap")}
		m.build(pictureOf(func(l *render.List) {
			l.PushClip(render.Rect{X: 100, Y: 120, W: 200, H: 160})
			l.Outline(render.Rect{X: a.X, Y: a.Y, W: b.X, H: b.Y}, c.X, pen, white)
			l.Path(pen, white, a, b, b, c, a)
			l.Triangle(a, b, c, white)
			l.Text(a, render.Center, rapid.String().Draw(t, "text"), render.Font{Size: 20}, white)
		}), 1.5)
		require.Less(t, len(m.vertices), 40_000)
		for _, v := range m.vertices {
			require.True(t, bounds{150, 180, 450, 420}.grown(0.1).holds(corner(v)), "%v", v)
		}
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, picture := range []*render.List{screentest.Crowd(&render.Dark), screentest.Specimen(&render.Dark)} {
		var m mesh
		assert.Zero(t, testing.AllocsPerRun(3, func() { m.build(picture, 1.5); m.indices() }))
		assert.Len(t, m.indices(), len(m.vertices)/4*6)
	}
}

func BenchmarkCrowd(b *testing.B) {
	var m mesh
	picture := screentest.Crowd(&render.Dark)
	m.build(picture, 1.5)
	b.ReportAllocs()
	for b.Loop() {
		m.build(picture, 1.5)
	}
	b.ReportMetric(float64(len(m.vertices)/4), "quads")
}
