package motion_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/motion"
	"github.com/laglab/laglab/model/pack"
	"github.com/laglab/laglab/model/world"
)

const ms = time.Millisecond

// along has a row every 100 ms, at each x.
func along(t *testing.T, xs ...float64) *motion.Path {
	var table motion.Table
	for i, x := range xs {
		table.Rows = append(table.Rows, motion.Row{At: time.Duration(i) * 100 * ms, Pos: world.Vec{X: x}})
	}
	p, err := motion.New(table)
	require.NoError(t, err)
	return p
}

// gone is how far a path is from its start at a time, in its own unit.
func gone(p *motion.Path, at time.Duration) float64 {
	return p.At(at).Pos.Sub(p.At(0).Pos).Len() * p.Scale()
}

func TestAnyTableKeepsItsShapeOnTheFieldAndInALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]float64{0.001, 1, 37, 250_000}).Draw(t, "size")
		origin, table := world.Vec{X: -1000 * size, Y: 3 * size}, motion.Table{Headings: true}
		var at time.Duration
		for range rapid.IntRange(2, 40).Draw(t, "rows") {
			pos := world.Vec{X: float64(rapid.IntRange(0, 999).Draw(t, "x")), Y: float64(rapid.IntRange(0, 999).Draw(t, "y"))}
			table.Rows = append(table.Rows, motion.Row{
				At: at, Pos: origin.Add(pos.Scale(size / 997)), Heading: rapid.Float64Range(-800, 800).Draw(t, "heading"),
			})
			at += time.Duration(rapid.IntRange(1, 900_000).Draw(t, "gap")) * time.Microsecond
		}
		p, err := motion.New(table)
		require.NoError(t, err)
		for _, row := range table.Rows[:len(table.Rows)-1] {
			point := p.At(row.At)
			off := point.Pos.Sub(p.At(0).Pos).Scale(p.Scale()).Sub(row.Pos.Sub(table.Rows[0].Pos))
			require.Less(t, off.Len(), size/50_000)
			require.InDelta(t, 0, world.ShortWay(point.Heading-row.Heading), 0.006)
			require.True(t, point.Pos.X > 10 && point.Pos.X < 140 && point.Pos.Y > 10 && point.Pos.Y < 90, point)
		}
		again, err := motion.Parse(p.String()[:9] + "\n" + p.String()[9:])
		require.NoError(t, err)
		require.Equal(t, p, again)
	})
}

func TestAPathGoesStraightBetweenRowsAndThenStartsAgain(t *testing.T) {
	open, closed := along(t, 0, 2, 8), along(t, 0, 2, 0)
	assert.InDelta(t, 5, gone(open, 150*ms), 1e-9)
	assert.InDelta(t, 1, gone(open, 250*ms), 1e-9)
	assert.Equal(t, []int{0, 1, 3}, []int{open.At(199 * ms).Leg, open.At(200 * ms).Leg, open.At(650 * ms).Leg})
	assert.Zero(t, closed.At(650*ms).Leg, "one that ends where it began has no jump")
	assert.InDelta(t, 40, open.Speed(), 1e-9)
}

func TestOnlyASuddenLongStepIsATeleport(t *testing.T) {
	p := along(t, 0, 1, 2, 2, 2, 50, 51, 52)
	assert.Equal(t, 1, p.Teleports())
	assert.InDelta(t, 2, gone(p, 499*ms), 1e-9, "it waits, and does not slide")
	assert.InDelta(t, 10, p.Speed(), 1e-9)
	assert.Equal(t, 1, along(t, 0, 0, 0, 0, 30, 30, 30, 30).Teleports(), "between two rests")
	assert.Zero(t, along(t, 0, 1, 2, 22, 42, 43).Teleports(), "a dash")
	assert.Zero(t, along(t, 0, 0, 9, 9, 9, 18, 18, 18, 27).Teleports(), "rows that come faster than the physics")
	assert.Zero(t, along(t, 0, 0.001, 0.02, 0.021, 5, 10, 15).Teleports(), "noise at rest")
}

func TestATeleportThatIsCaughtHalfwayIsNotSlidAlong(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		caught, walk := rapid.Float64Range(0.15, 0.85).Draw(t, "caught"), rapid.SampledFrom([]float64{0, 0.1}).Draw(t, "walk")
		var rows []motion.Row
		for i := range 60 {
			x := walk*float64(i) + 20*world.Clamp(float64(i-30)+caught, 0, 1)
			rows = append(rows, motion.Row{At: time.Duration(i) * 20 * ms, Pos: world.Vec{X: x}})
		}
		p, err := motion.New(motion.Table{Rows: rows})
		require.NoError(t, err)
		assert.Equal(t, 2, p.Teleports())
		assert.InDelta(t, 29*walk, gone(p, 599*ms), 0.001)
		assert.InDelta(t, 30*walk+20*caught, gone(p, 619*ms), 0.001)
		assert.InDelta(t, 20+31*walk, gone(p, 620*ms), 0.001)
		assert.InDelta(t, 50*walk, p.Speed(), 0.01)
	})
}

func TestAStillPathStandsInTheMiddle(t *testing.T) {
	p := along(t, 7, 7)
	assert.Equal(t, motion.Point{Pos: world.Vec{X: 75, Y: 50}}, p.At(time.Minute))
	assert.Zero(t, p.Speed())
}

func TestTheSampleIsALoopWithNoJump(t *testing.T) {
	p := motion.Sample()
	assert.True(t, p.Closed() && p.Headings())
	assert.Zero(t, p.Teleports())
}

func TestTheOutlineKeepsTheEndsOfAShuttleAndIsShort(t *testing.T) {
	xs := []float64{0, 1, 2, 3, 2, 1, 0}
	assert.Len(t, along(t, xs...).Outline(), 3)
	assert.LessOrEqual(t, len(longest(t).Outline()), 600)
}

func longest(t testing.TB) *motion.Path {
	table := motion.Table{Rows: make([]motion.Row, motion.MaxRows), Headings: true}
	for i := range table.Rows {
		s := float64(i) / 60
		table.Rows[i] = motion.Row{
			At: time.Duration(i) * time.Second / 60, Pos: world.Vec{X: 30 * math.Sin(s*0.7), Y: 12 * math.Sin(s*1.13)},
			Heading: 20 * s,
		}
	}
	p, err := motion.New(table)
	require.NoError(t, err)
	return p
}

func TestALinkThatIsCutOrTooLongIsRefused(t *testing.T) {
	text := longest(t).String()
	assert.Less(t, len(text), 4*motion.MaxRows, "a few letters a row")
	_, err := motion.Parse(text[:len(text)/2])
	require.ErrorIs(t, err, pack.ErrCutOff)
	_, err = motion.New(motion.Table{Rows: []motion.Row{{}, {At: motion.MaxLength + ms}}})
	require.ErrorContains(t, err, "limit of 600 s")
	_, err = motion.New(motion.Table{Rows: []motion.Row{{}, {At: ms, Pos: world.Vec{X: 1e300}}}})
	require.ErrorContains(t, err, "further apart")
}

// FuzzText packs its input, since a checksum would stop nearly every change to a packed word.
func FuzzText(f *testing.F) {
	f.Add("m \x05\x06\x00\x00\x00\x10\x20\x02")
	f.Fuzz(func(t *testing.T, data string) {
		p, err := motion.Parse("table:" + pack.Pack(data))
		if err != nil {
			modeltest.NamesCause(t, err)
			return
		}
		at := p.At(1234 * ms).Pos
		require.True(t, at.X > 0 && at.X < motion.Field.X && at.Y > 0 && at.Y < motion.Field.Y && p.Speed() >= 0, at)
	})
}
