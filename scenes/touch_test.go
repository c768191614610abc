package scenes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
)

// keysOfA are the keys that the link has recorded for A, in order.
func (u user) keysOfA() (all []world.Keys) {
	tape := build(u.t, u.Out.Link).Keyboards()[world.A].Tape
	for _, stroke := range tape {
		all = append(all, stroke.Keys)
	}
	return all
}

func TestEveryKeyOfEveryGameIsOnThePad(t *testing.T) {
	for _, g := range game.WithKeys {
		for _, size := range []render.Point{phone, phoneOnSide, {X: 1024, Y: 768}} {
			u := openOn(t, touchScreen, size, "duration=2&game="+g.Name)
			u.Tap("take-over")
			u.Until(time.Minute, func() bool { return u.Has("pad/left") || u.Has("pad/up") })
			assert.Empty(t, u.Faults(), "%s %v", g.Name, size)
			for key := world.Up; key != 0; key <<= 1 {
				if g.Stage.Steering&key != 0 {
					u.Touch("pad/" + key.String()).Lift()
					u.Step(2)
					assert.Contains(t, u.keysOfA(), key, "%s %v", g.Name, size)
				}
			}
		}
	}
}

func TestTwoThumbsPlayAtOnceAndOneSlidesBetweenKeys(t *testing.T) {
	u := openOn(t, touchScreen, phone, "game=arena&technique=prediction&duration=5")
	u.Tap("take-over")
	steering := u.Touch("pad/left")
	firing := u.Touch("pad/fire")
	steering.Slide(u.Control("pad/up+left").Rect.Center())
	u.Step(2)
	steering.Lift()
	firing.Lift()
	u.Step(2)
	played := u.keysOfA()
	assert.Equal(t, []world.Keys{world.Left, world.Left | world.Fire, world.Up | world.Left | world.Fire, world.Fire, 0},
		played[slices.Index(played, world.Left):])
}

func TestATapShorterThanAFrameLastsATick(t *testing.T) {
	u := openOn(t, touchScreen, phone, "game=arena&technique=prediction&tick-rate=10&duration=5")
	u.Tap("take-over")
	u.Step(3)
	u.Tap("pad/fire")
	u.Wait(time.Second / 2)
	tape := build(t, u.Out.Link).Keyboards()[world.A].Tape
	require.GreaterOrEqual(t, len(tape), 2)
	down, up := tape[len(tape)-2], tape[len(tape)-1]
	assert.Equal(t, world.Fire, down.Keys)
	assert.Zero(t, up.Keys)
	assert.InDelta(t, 110, world.Milliseconds(up.At.Sub(down.At)), 10)
}

func TestAFingerScrollsPastASliderAndSlidesItOnlySideways(t *testing.T) {
	u := openOn(t, touchScreen, phone, "at=1&duration=2")
	u.Tap("open-settings")
	link, track := u.Out.Link, u.Control("a.latency").Rect
	from := render.Pt(track.X+track.W*0.6, track.Bottom()-10)
	finger := u.TouchAt(from)
	finger.Slide(from.Add(render.Pt(8, -50)))
	u.Step(10)
	finger.Lift()
	assert.Equal(t, link, u.Out.Link)
	assert.InDelta(t, track.Bottom()-50, u.Control("a.latency").Rect.Bottom(), 1)

	from.Y -= 50
	finger = u.TouchAt(from)
	finger.Slide(from.Add(render.Pt(60, 20)))
	finger.Lift()
	assert.NotEqual(t, link, u.Out.Link)
	assert.InDelta(t, track.Bottom()-50, u.Control("a.latency").Rect.Bottom(), 1)
}

func TestAFlungListRunsOnUnlessMotionIsReduced(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		u := openOn(t, host.Device{Touch: true, ReducedMotion: reduced}, phone, "at=1&duration=2")
		u.Tap("open-settings")
		from := u.Control("b.latency").Rect.Center()
		finger := u.TouchAt(from)
		finger.Slide(from.Add(render.Pt(0, -40)))
		finger.Lift()
		lifted := u.Control("b.latency").Rect
		u.Step(5)
		assert.Equal(t, reduced, lifted == u.Control("b.latency").Rect)
	}
}

func TestAPinchZoomsTheTimelineAndADragPansIt(t *testing.T) {
	u := openOn(t, touchScreen, phone, "at=10&duration=12&span=2000")
	u.Tap("pane/packets")
	lanes := u.Control("timeline").Rect
	at := func(dx render.Px) render.Point { return render.Pt(lanes.Center().X+dx, lanes.Y+40) }
	left, right := u.TouchAt(at(-30)), u.TouchAt(at(30))
	left.Slide(at(-60))
	right.Slide(at(60))
	left.Lift()
	right.Lift()
	assert.InDelta(t, 1000, u.number("span"), 5, "twice as far apart")
	assert.Equal(t, "10", u.setting("at"), "a pinch is no tap")

	require.NotContains(t, u.Texts(), "8.5 s")
	finger := u.TouchAt(at(-110))
	finger.Slide(at(110))
	finger.Lift()
	assert.Contains(t, u.Texts(), "8.5 s")
	assert.Equal(t, "10", u.setting("at"))
}

func TestAFingerAsksForHints(t *testing.T) {
	u := openOn(t, touchScreen, phone, "at=1&duration=2&detail=everything")
	const captionsHint, stepsHint = "The moment that each thing", "Step, slow down"
	u.Wait(time.Second)
	require.NotContains(t, u.words(), captionsHint)
	u.Tap("captions/A")
	u.Wait(time.Second)
	assert.Contains(t, u.words(), captionsHint)

	finger := u.Touch("tools")
	assert.NotContains(t, u.words(), captionsHint)
	u.Wait(time.Second)
	finger.Lift()
	assert.Contains(t, u.words(), stepsHint)
	assert.False(t, u.Has("step"), "resting on a button does not press it")
	u.Tap("tools")
	assert.True(t, u.Has("step"))
}

func TestAPhoneShowsTheWholeGridAndThenOneCell(t *testing.T) {
	u := openOn(t, touchScreen, phone, sixCells+"&at=1.7")
	var cells []host.Control
	for _, c := range u.Out.Controls {
		if strings.HasPrefix(c.ID, "cell/") && c.Rect.H >= 70 {
			cells = append(cells, c)
		}
	}
	require.Len(t, cells, 6)
	u.Tap(cells[4].ID)
	assert.Equal(t, "5", u.setting("cell"))
	u.Tap(cells[4].ID)
	u.Tap("this-cell")
	u.Tap("this-cell/lab")
	u.settled()
	assert.True(t, u.Has("panel/a"))
	assert.Equal(t, "warp", u.setting("converge"))
}

func TestATapThatASlowFrameHoldsUpAsksForNoHint(t *testing.T) {
	u := openOn(t, touchScreen, phone, pausedRun)
	finger := u.Touch("tools")
	u.Elapsed = time.Second
	finger.Lift()
	assert.True(t, u.Has("step"))
	assert.NotContains(t, u.words(), "Step, slow down")
}

func TestADoubleTapChoosesOneAnswerThoughTheListMoves(t *testing.T) {
	u := launch(t, scenes.Options{Link: "lesson=feel-the-lag&step=the-wait"}, touchScreen, render.Pt(390, 844))
	u.Wait(2 * time.Second)
	first := u.Control("learn/answer/1").Rect.Center()
	u.TapAt(first)
	u.Step(4)
	require.False(t, u.Control("learn/answer/1").Rect.Contains(first), "the list has moved")
	u.TapAt(first)
	assert.Equal(t, host.ValueSelected, u.Control("learn/answer/1").Value)
	assert.True(t, u.Has("learn/check"))
}
