package export_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/raster"
	"github.com/laglab/laglab/scenes/internal/export"
)

func build(t *testing.T, link string) *scenario.Scenario {
	s, err := scenario.FromLink(link)
	require.NoError(t, err)
	return s
}

func written(t require.TestingT, order export.Order) *bytes.Buffer {
	var content bytes.Buffer
	require.NoError(t, order.Write(&content))
	return &content
}

// dots is a picture with a dot of each player's colour at each place.
func dots(places ...render.Point) export.Shot {
	list := &render.List{}
	list.Reset(render.Pt(120, 60), render.Dark.Page)
	for i, p := range places {
		list.Disc(p, 7, render.Dark.Players[i%8].Fade(0.9))
	}
	list.Text(render.Pt(4, 30), render.Left, "left", render.Body, render.Dark.Text)
	list.Text(render.Pt(70, 30), render.Left, "right", render.Body, render.Dark.Wrong)
	return export.Shot{Picture: list, Zoom: 1}
}

func TestAnImageIsThePictureAtItsScale(t *testing.T) {
	shot := dots(render.Pt(62, 20), render.Pt(100, 45))
	order := export.Order{Format: export.PNG, Shoot: func() export.Shot { return shot }, Scale: 2}
	got, err := png.Decode(written(t, order))
	require.NoError(t, err)
	require.Equal(t, image.Pt(240, 120), got.Bounds().Size())
	assert.LessOrEqual(t, worstError(got, new(raster.Painter).Draw(shot.Picture, 2)), 1)
}

// worstError is the largest difference in any channel between two images.
func worstError(got, want image.Image) (worst int) {
	for y := range got.Bounds().Dy() {
		for x := range got.Bounds().Dx() {
			p, _ := color.RGBAModel.Convert(got.At(x, y)).(color.RGBA)
			q, _ := color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			for _, d := range [...]int{int(p.R) - int(q.R), int(p.G) - int(q.G), int(p.B) - int(q.B), int(p.A) - int(q.A)} {
				worst = max(worst, d, -d)
			}
		}
	}
	return worst
}

func film(shots ...export.Shot) func() (export.Film, error) {
	return func() (export.Film, error) {
		next := -1
		return export.Film{
			Length: time.Duration(len(shots)-1) * export.FrameTime,
			Next:   func() export.Shot { next++; return shots[next] },
		}, nil
	}
}

func TestAGIFPlaysBackAsTheFramesThatWereDrawn(t *testing.T) {
	place := rapid.Custom(func(r *rapid.T) render.Point {
		return render.Pt(rapid.Float32Range(-10, 130).Draw(r, "x"), rapid.Float32Range(0, 60).Draw(r, "y"))
	})
	rapid.Check(t, func(r *rapid.T) {
		var shots []export.Shot
		for _, places := range rapid.SliceOfN(rapid.SliceOfN(place, 0, 16), 1, 5).Draw(r, "frames") {
			shots = append(shots, dots(places...))
		}
		animation, err := gif.DecodeAll(written(r, export.Order{Format: export.GIF, Roll: film(shots...), Scale: 1}))
		require.NoError(r, err)
		require.Len(r, animation.Image, len(shots))
		assert.Zero(r, animation.LoopCount, "it loops for ever")
		screen := image.NewRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
		for i, frame := range animation.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			assert.LessOrEqual(r, worstError(screen, new(raster.Painter).Draw(shots[i].Picture, 1)), 20)
			assert.Equal(r, i == len(shots)-1, animation.Delay[i] != 4)
		}
	})
}

func TestLongWorkIsRefusedOrCanBeCancelled(t *testing.T) {
	aMinute := func() (export.Film, error) { return export.Film{Length: time.Minute}, nil }
	tooLong := export.Order{Format: export.GIF, Roll: aMinute}
	require.ErrorContains(t, tooLong.Write(&bytes.Buffer{}), "limit of 30 s")

	for _, format := range []*export.Format{export.GIF, export.CSV, export.JSON} {
		var reported []float64
		order := export.Order{
			Format: format, Scenario: build(t, "duration=600"), Roll: film(dots(), dots(), dots(), dots()), Scale: 1,
			Progress: func(done float64) bool {
				reported = append(reported, done)
				return len(reported) < 3
			},
		}
		require.ErrorIs(t, order.Write(&bytes.Buffer{}), export.ErrCancelled)
		assert.Len(t, reported, 3)
		assert.IsIncreasing(t, reported)
	}
}

func TestAScenarioFileReplaysTheRun(t *testing.T) {
	s := build(t, "preset=shot-behind-cover&a.jitter=7&at=1.2")
	layer, err := scenario.ReadFile(written(t, export.Order{Format: export.TOML, Scenario: s}))
	require.NoError(t, err)
	again, err := scenario.Build(layer)
	require.NoError(t, err)
	assert.Equal(t, s.Spelling().Pairs, again.Spelling().Pairs)
}

func TestTheCSVHoldsTheMetricsOfEveryCell(t *testing.T) {
	s := build(t, "game=line&duration=3&rows=technique=naive,prediction&columns=latency=20,90")
	table, err := csv.NewReader(written(t, export.Order{Format: export.CSV, Scenario: s})).ReadAll()
	require.NoError(t, err)
	assert.Equal(t,
		[]string{"technique", "latency", "metric", "player", "mean", "median", "p95", "max", "unit", "label", "too_few"}, table[0])
	require.Len(t, table, 1+4*3*len(measure.Metrics))

	checked := 0
	for _, row := range table {
		if row[2] == measure.Response.Name && row[3] == "B" {
			results, _ := measure.Run(build(t, "game=line&duration=3&technique="+row[0]+"&latency="+row[1]))
			for column, stat := range map[int]measure.Statistic{4: measure.Mean, 7: measure.Max} {
				value, err := strconv.ParseFloat(row[column], 64)
				require.NoError(t, err)
				assert.InEpsilon(t, results.Of(world.B, measure.Response, stat).Value, value, 1e-5)
			}
			checked++
		}
		if row[2] == measure.Upheld.Name {
			assert.Empty(t, row[4], "a metric that does not apply is blank, and not zero")
		}
	}
	assert.Equal(t, 4, checked)
}

func TestTheJSONHoldsEachRecordOfTheTraceOnce(t *testing.T) {
	for _, link := range []string{"technique=rollback&latency=120&loss=5&duration=5", "preset=shot-behind-cover"} {
		s := build(t, link)
		var whole trace.Trace
		run := sim.Start(&s.Setup, &whole)
		run.AdvanceTo(world.Instant(s.Duration()))

		type record struct {
			At   float64 `json:"at_ms"`
			Node string
		}
		var document struct {
			Hash                                                              string
			Frames, Keys, Packets, Corrections, Events, Rollbacks, Judgements []record
		}
		require.NoError(t, json.Unmarshal(written(t, export.Order{Format: export.JSON, Scenario: s}).Bytes(), &document))
		assert.Equal(t, run.Hash().String(), document.Hash)
		assert.Equal(t,
			[]int{whole.Frames.End(), whole.Strokes.End(), whole.Packets.End(), whole.Corrections.End(),
				whole.Verdicts.End(), whole.Rollbacks.End(), whole.Judgements.End()},
			[]int{len(document.Frames), len(document.Keys), len(document.Packets), len(document.Corrections),
				len(document.Events), len(document.Rollbacks), len(document.Judgements)})
		last := whole.Frames.At(whole.Frames.End() - 1)
		assert.Equal(t, record{world.Milliseconds(last.At.Sub(0)), last.Node.String()}, document.Frames[len(document.Frames)-1])
	}
}

func TestAGIFIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	// As a scene does, this fills one list again for each frame.
	moving := func() (export.Film, error) {
		list, x := &render.List{}, render.Px(0)
		return export.Film{Length: 7 * export.FrameTime, Next: func() export.Shot {
			x += 9
			list.CopyFrom(dots(render.Pt(x, 20)).Picture)
			list.Line(render.Pt(x, 0), render.Pt(60, 60), render.Solid(2), render.Dark.Ball)
			return export.Shot{Picture: list, Zoom: 1}
		}}, nil
	}
	on := func(cores int) []byte {
		runtime.GOMAXPROCS(cores)
		return written(t, export.Order{Format: export.GIF, Roll: moving, Scale: 1}).Bytes()
	}
	alone := on(1)
	for _, cores := range []int{2, 3, 16} {
		assert.Equal(t, alone, on(cores), "on %d cores", cores)
	}
}
