package node_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

func TestMain(m *testing.M) { modeltest.Main(m) }

func TestClockErrorIsHalfTheAsymmetry(t *testing.T) {
	for _, link := range [][2]float64{{0, 0}, {50, 50}, {20, 120}, {125, 0}, {5000, 5000}, {5000, 1000}} {
		for seed, offset := range []int{0, 37, -900, 60_000, -60_000} {
			settings := fmt.Sprintf("b.up.latency=%g&b.down.latency=%g&b.clock-offset=%d&seed=%d", link[0], link[1], offset, seed)
			figures := modeltest.Measure(t, "game=line&duration=12", settings)
			for _, name := range []string{"b.clock_error_ms", "b.clock_error_ms.max"} {
				assert.InDelta(t, math.Abs(link[0]-link[1])/2, figures.Get(t, name), 1e-5, settings)
			}
			assert.Zero(t, figures.Get(t, "a.clock_error_ms.max"))
		}
	}
}

func TestDriftBuildsUpOnlyBetweenBursts(t *testing.T) {
	for _, percent := range []float64{0.01, -0.01, 1, -5, 5} {
		figures := modeltest.Measure(t, fmt.Sprint("game=line&clock-offset=5000&clock-drift=", percent))
		// An estimate is used for five seconds, and is up to a burst and a round trip old when it is first used.
		gainedInASecond := math.Abs(percent) * 10
		assert.InDelta(t, 5.25*gainedInASecond, figures.Get(t, "clock_error_ms.max"), 0.6*gainedInASecond, "%g %%", percent)
	}
}

func TestProbesComeInBurstsEveryFiveSeconds(t *testing.T) {
	run := modeltest.Play(t, "game=line&latency=10&duration=30")
	var bursts []world.Instant
	for _, p := range run.Trace.Packets.Between(math.MinInt32*1000, run.Until()) {
		if p.Sync && p.From == node.Of(world.A) && (bursts == nil || p.Sent.Sub(bursts[len(bursts)-1]) > time.Second) {
			bursts = append(bursts, p.Sent)
		}
	}
	require.Len(t, bursts, 7)
	assert.Negative(t, bursts[0], "the first is before the game")
	for i := 1; i < len(bursts); i++ {
		assert.InDelta(t, 5000, world.Milliseconds(bursts[i].Sub(bursts[i-1])), modeltest.Tick)
	}
}

// A clock that was first set in the middle of a game would jump, and every report from before would seem to be newer.
func TestGameBeginsWithClocksInStep(t *testing.T) {
	for _, link := range []string{"loss=90", "loss=100&changes=1:loss=0", "reorder=100&reorder-delay=1000", "tick-rate=1"} {
		for seed := range 3 {
			figures := modeltest.Measure(t, link, fmt.Sprint("technique=dead-reckoning&clock-offset=60000&duration=5&seed=", seed))
			assert.Less(t, figures.Get(t, "clock_error_ms.max"), 0.001, link)
		}
	}
}

func TestClockSlewsAndNeverJumps(t *testing.T) {
	run := modeltest.Play(t, "game=line&latency=50&changes=1:up.latency=650&duration=20")
	var last time.Duration
	for frame := range run.Screen(node.Of(world.A), 0) {
		require.LessOrEqual(t, world.Milliseconds((frame.ClockError - last).Abs()), modeltest.Tick/10)
		last = frame.ClockError
	}
	assert.Equal(t, 300*time.Millisecond, last)
}

func lerp(a, b, fraction float64) float64 { return a + (b-a)*fraction }

func TestTimelineHoldsInterpolatesAndExtrapolates(t *testing.T) {
	type stamped = node.Stamped[float64]
	line := node.NewTimeline(8, 10, 1.0)
	assert.Equal(t, stamped{10, 1}, line.Extrapolate(99, lerp), "one value gives no direction")
	line.Set(40, 0)
	line.Set(20, 3)
	line.Set(40, 13)
	for at, want := range map[world.Time][3]stamped{
		0:  {{10, 1}, {10, 1}, {10, 1}},
		15: {{10, 1}, {15, 2}, {15, 2}},
		20: {{20, 3}, {20, 3}, {20, 3}},
		30: {{20, 3}, {30, 8}, {30, 8}},
		60: {{40, 13}, {40, 13}, {60, 23}},
	} {
		assert.Equal(t, want, [3]stamped{line.Hold(at), line.Interpolate(at, lerp), line.Extrapolate(at, lerp)}, "at %d", at)
	}
	line.Forget(45)
	assert.Equal(t, stamped{60, 23}, line.Extrapolate(60, lerp))
	assert.Equal(t, stamped{20, 3}, line.Hold(0))
}

func TestTimelineKeepsTheLatestInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(1, 100).Draw(t, "limit")
		line, all := node.NewTimeline(limit, 0, -1), map[world.Time]int{0: -1}
		for value, at := range rapid.SliceOfN(rapid.IntRange(-200, 200), 2*limit, 400).Draw(t, "times") {
			line.Set(world.Time(at), value)
			all[world.Time(at)] = value
		}
		kept := slices.Sorted(maps.Keys(all))
		kept = kept[max(len(kept)-limit, 0):]
		want := kept[0]
		for at := world.Time(-201); at <= 201; at++ {
			if slices.Contains(kept, at) {
				want = at
			}
			require.Equal(t, node.Stamped[int]{At: want, Value: all[want]}, line.Hold(at))
		}
		require.Equal(t, want, line.Newest().At)
	})
}

// notebook is a port that keeps the verdicts.
type notebook struct {
	node.Port
	statuses []node.Status
}

func (n *notebook) Note(note node.Note) { n.statuses = append(n.statuses, note.(node.Verdict).Status) }

func TestOnlyAGuessThatWasShownIsTakenBack(t *testing.T) {
	port := new(notebook)
	ledger := node.NewLedger(&node.Machine{Port: port, Match: &node.Match{TickLength: time.Second / 60}})
	guess := func() { ledger.Predict(world.Event{EventID: world.EventID{Kind: world.Goal}}) }
	overrule := func() { ledger.Replay(1, func() {}) }

	ledger.BetweenFrames(func() { guess(); overrule() })
	assert.Empty(t, port.statuses)
	ledger.BetweenFrames(guess)
	ledger.BetweenFrames(overrule)
	assert.Equal(t, []node.Status{node.Predicted, node.Revoked}, port.statuses)
}
