package scenes_test

// Whether a comparison shows its dispute whole, and says of it only what the cells show.

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
)

// drawnIn lists what is drawn in the field of a cell.
func (u user) drawnIn(cell string) (ops []render.Op) {
	area := u.Control("cell/" + cell).Rect
	for _, op := range u.Out.Picture.Ops {
		if op.Clip.W <= area.W+1 && area.Contains(op.Clip.Center()) {
			ops = append(ops, op)
		}
	}
	return ops
}

func TestADisputeIsWholeAndFramedAlikeUnderEveryMethod(t *testing.T) {
	for link, times := range map[string][]string{
		"preset=last-instant-save": {"1.7", "1.9", "2.11", "2.3"},
		sixCells:                   {"1.7", "1.9", "2.11", "2.3"},
		"preset=one-sided-bump":    {"1.6", "1.91", "2.4"},
	} {
		for _, at := range times {
			u := open(t, link+"&scene=compare&theme=dark&at="+at)
			u.settled()
			var widths []render.Px
			for _, cell := range u.cells() {
				ops := u.drawnIn(cell)
				i := slices.IndexFunc(ops, func(op render.Op) bool {
					return op.Shape == render.ShapeBox && op.Stroke.Width == 0 && op.Color == render.Dark.Players[1]
				})
				require.NotEqual(t, -1, i, "%s at %s: B is in %s", link, at, cell)
				b := ops[i]
				assert.InDelta(t, b.Rect.H, b.Rect.Intersect(b.Clip).H, 0.01, "%s at %s: B is whole in %s", link, at, cell)
				widths = append(widths, b.Rect.W)
			}
			for row := range slices.Chunk(widths, 3) {
				assert.InDelta(t, slices.Min(row), slices.Max(row), 0.05, "%s at %s: one scale", link, at)
			}
		}
	}
}

func TestAScreenThatOnlyRunsAheadIsNotShownAsWrong(t *testing.T) {
	u := open(t, "scene=compare&decider=on&at=2.2")
	u.Resize(1920, 1080)
	u.settled()
	fromItsRing := func(cell string) render.Px {
		var ring, ball render.Point
		for _, op := range u.drawnIn(cell) {
			switch round := op.Rect.W > 0 && math.Abs(float64(op.Rect.W-op.Rect.H)) < 0.01; {
			case round && op.Stroke.Dash > 0:
				ring = op.Rect.Center()
			case round && op.Stroke.Width == 0 && op.Color == render.Dark.Ball:
				ball = op.Rect.Center()
			}
		}
		require.NotContains(t, []render.Point{ring, ball}, render.Point{}, cell)
		return ring.Sub(ball).Len()
	}
	assert.Greater(t, fromItsRing("rollback/tolerate"), render.Px(20), "the ball is still off")
	assert.InDelta(t, 0, fromItsRing("rollback/warp"), 0.5, "the ball is where it should be")
	assert.Regexp(t, `A runs 1\d0 ms ahead`, u.words())
}

func TestOffForIsOneEpisodeAsInTheMetric(t *testing.T) {
	const twoStops = "game=line&technique=dead-reckoning&control=tape&a.keys=0.2:right;1:none&duration=2&heartbeat=5s"
	u := open(t, twoStops+"&at=1.5&screen=b&rows=technique=dead-reckoning&smooth-time=300&tolerance=5&latency=100")
	u.settled()
	assert.Contains(t, u.Control("cell/dead-reckoning/smooth").Label, "right after 300 ms")
	assert.Contains(t, u.Control("cell/dead-reckoning/tolerate").Label, "past its limit")
}

func TestAComparisonTellsOnlyOfTheScreenOnShow(t *testing.T) {
	const link = "preset=wrong-guesses&scene=compare&at=5.8&below=story&screen="
	u := open(t, link+"b")
	u.settled()
	assert.Regexp(t, `s: B (saw|guessed)`, u.Control("story").Label)
	u = open(t, link+"a")
	u.settled()
	assert.Regexp(t, `s: A (saw|guessed)`, u.Control("story").Label)
}

func TestAStillTellsTheStoryOfTheChosenCell(t *testing.T) {
	const link = "game=line&technique=dead-reckoning&control=tape&a.keys=0.2:right&duration=2&at=0.5&screen=b&latency=100" +
		"&rows=technique=dead-reckoning&columns=converge=tolerate,warp,smooth&tolerance=unlimited&cell="
	for cell, says := range map[string]string{"1": "did not jump", "2": "jumped by", "3": "began to glide"} {
		still, _ := scenes.Still(build(t, link+cell), render.Pt(1920, 1080))
		told := slices.ContainsFunc(still.Ops, func(op render.Op) bool { return strings.Contains(op.Text, says) })
		assert.True(t, told, "cell %s: %s", cell, says)
	}
}

func TestAMistakeIsPlottedBesideItsFixAlone(t *testing.T) {
	u := open(t, "preset=short-buffer&scene=compare&at=1.5")
	u.settled()
	assert.Subset(t, u.Texts(), []string{"Broken", "Fixed"})
	assert.NotContains(t, u.words(), "Truth at")
}

func TestCaptionsTellOfTheDisputedShot(t *testing.T) {
	u := open(t, "scene=compare&preset=dead-man-shoots&at=1.45")
	u.settled()
	for _, caption := range []string{"the server: A hit B", "the server: A’s hit refused", "A’s hit on B taken back"} {
		assert.Contains(t, u.words(), caption)
	}
	assert.Contains(t, u.Control("story").Label, "though A had already died")
	assert.False(t, u.Has("panel/plot"), "nothing moves, so it would be flat")
	u.choose("this-cell", "error")
	assert.True(t, u.Has("panel/plot"))
	assert.False(t, u.Has("story"))
}

func TestTheScreensOfAnOnlyColumnSayWhatEachHasSettled(t *testing.T) {
	u := openSettled(t, "scene=compare&preset=dead-man-shoots&at=1.45")
	assert.Subset(t, u.Texts(), []string{"A hit B at 1.40 s", "A hit B at 1.26 s", "C hit A at 1.06 s"})
	assert.Regexp(t, `the server: A won`, openSettled(t, "scene=compare&preset=both-win&at=1.6").words())
}

func TestThePlotIsOfARowWithSomethingToCorrectUntilACellIsChosen(t *testing.T) {
	u := openSettled(t, "scene=compare&preset=bad-wifi&at=4.1")
	assert.Contains(t, u.Control("panel/plot").Label, "Rollback")
	u.Click("cell/dead-reckoning/warp")
	u.Click("cell/remote-lag/tolerate")
	assert.Contains(t, u.Control("panel/plot").Label, "Remote lag")
}

func TestTolerateJumpsOnlyPastItsLimitAndSaysSo(t *testing.T) {
	for _, preset := range []string{"one-sided-bump", "missed-corner"} {
		u := open(t, "scene=compare&at=2&preset="+preset)
		u.settled()
		assert.Regexp(t, "^no jump", u.prices()[0], preset)
		u = open(t, "scene=compare&at=2&tolerance=10&preset="+preset)
		u.settled()
		assert.Contains(t, u.prices()[0], "past its limit", preset)
	}
}

func TestTheNamesInThePlotStandClearOfItsCurves(t *testing.T) {
	const halfALetter, air = 5, 1.5
	u := open(t, "scene=compare&at=2")
	u.settled()
	for _, size := range []render.Point{{X: 1280, Y: 720}, {X: 1440, Y: 810}, {X: 1024, Y: 768}} {
		u.Resize(size.X, size.Y)
		u.Step(2)
		plot, names := u.Control("curves").Rect, []string{}
		for _, name := range u.Out.Picture.Ops {
			if name.Shape != render.ShapeText || !plot.Contains(name.Rect.Center()) {
				continue
			}
			names = append(names, name.Text)
			for _, curve := range u.Out.Picture.Ops {
				if curve.Shape == render.ShapePath && len(curve.Points) > 2 {
					zone := render.Around(name.Rect.Center(), name.Rect.W, 2*(halfALetter+air)+curve.Stroke.Width)
					assert.False(t, pathEnters(curve.Points, zone), "%s at %v", name.Text, size)
				}
			}
		}
		assert.Subset(t, names, []string{"Tolerate", "Warp", "Smooth"}, size)
	}
}

// pathEnters walks a path a pixel at a time.
func pathEnters(path []render.Point, zone render.Rect) bool {
	for i, to := range path[1:] {
		steps := 1 + int(math.Hypot(float64(to.X-path[i].X), float64(to.Y-path[i].Y)))
		for step := range steps {
			if zone.Contains(path[i].Lerp(to, float32(step)/float32(steps))) {
				return true
			}
		}
	}
	return false
}

func TestAStillOfTheMissedCornerShowsTheCorner(t *testing.T) {
	still, _ := scenes.Still(build(t, "scene=compare&preset=missed-corner"), render.Pt(1280, 720))
	assert.True(t, slices.ContainsFunc(still.Ops, func(op render.Op) bool { return op.Text == "1.30 / 2.8 s" }))
}

func TestTheEditorLeavesTheGridInSightAndEscapeClosesIt(t *testing.T) {
	u := openSettled(t, sixCells+"&at=2")
	u.Click("axes")
	assert.Equal(t, []string{"technique", "converge", "latency", "loss"}, u.ids("rows-usual/"))
	assert.Len(t, u.cells(), 6)
	assert.Less(t, u.Control("cell/remote-lag/smooth").Rect.Right(), u.Control("rows-setting").Rect.X)
	u.Press(host.KeyEscape)
	assert.False(t, u.Has("swap"))
}

func TestOnAPhoneAGridHasItsPaneToItselfAndThePlotIsWithOneCell(t *testing.T) {
	for _, rows := range []string{"rollback,remote-lag", "rollback,dead-reckoning,remote-lag,naive"} {
		u := openOn(t, touchScreen, render.Pt(390, 844), "preset=last-instant-save&at=1.7&rows="+rows)
		assert.False(t, u.Has("panel/plot"), rows)
		assert.Empty(t, u.TextFaults(), rows)
		u.Tap("pane/cell")
		assert.True(t, u.Has("panel/plot"), rows)
	}
}
