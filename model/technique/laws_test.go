package technique_test

// Each law is a formula that is compared with what a run measures. Times are in milliseconds.

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

const tick = modeltest.Tick

var nodeA, nodeB = node.Of(world.A), node.Of(world.B)

// latencies are A's and B's, one way.
type latencies [2]float64

var players = [2]string{"a.", "b."}

func (l latencies) slowest() float64 { return max(l[0], l[1]) }

// atEachLatency runs a check on line, at several latencies and seeds.
func atEachLatency(t *testing.T, technique string, check func(t *testing.T, l latencies, link string)) {
	for _, l := range []latencies{{0, 0}, {0, 25}, {50, 50}, {50, 125}, {110, 15}, {240, 240}} {
		for seed := range 3 {
			t.Run(fmt.Sprint(l, seed), func(t *testing.T) {
				t.Parallel()
				check(t, l, fmt.Sprintf("game=line&technique=%s&a.latency=%g&b.latency=%g&seed=%d", technique, l[0], l[1], seed))
			})
		}
	}
}

func assertBetween(t *testing.T, lo, hi, measured float64, what string) {
	t.Helper()
	const rounding = 0.001
	assert.True(t, lo-rounding <= measured && measured <= hi+rounding, "%s is %.2f, not %.2f to %.2f", what, measured, lo, hi)
}

func next50(ms float64) float64 { return float64(int(ms)/50*50 + 50) }

func TestNaiveResponse(t *testing.T) {
	atEachLatency(t, "naive", func(t *testing.T, l latencies, link string) {
		for _, sendRate := range []float64{10, 20, 60} {
			figures := modeltest.Measure(t, link, fmt.Sprint("duration=120&send-rate=", sendRate))
			for p, prefix := range players {
				assert.InDelta(t, 2*l[p]+1000/sendRate/2+tick, figures.Get(t, prefix+"response_ms"), tick, "%g Hz", sendRate)
			}
		}
	})
}

func TestNaiveMatchesGambettasDemo(t *testing.T) {
	for link, published := range map[string]float64{"latency=100&send-rate=10": 270, "latency=50&send-rate=20": 145} {
		for seed := range 3 {
			figures := modeltest.Measure(t, link, fmt.Sprint("game=line&tick-rate=50&duration=200&seed=", seed))
			measured := figures.Get(t, "response_ms")
			t.Logf("%s: %.1f ms, against %g", link, measured, published)
			assert.InDelta(t, published, measured, 20, link)
		}
	}
}

func TestSerializationStepsOncePerRoundTrip(t *testing.T) {
	atEachLatency(t, "serialization", func(t *testing.T, l latencies, link string) {
		for _, step := range []string{"elapsed", "fixed"} {
			run := modeltest.Play(t, link, "duration=200&step="+step)
			figures := modeltest.Flatten(run.Results())
			interval := 1000 / figures.Get(t, "ticks_per_s")
			assertBetween(t, 2*l.slowest(), 2*l.slowest()+2*tick, interval, step+" interval")
			for p, prefix := range players {
				least := 2*l[p] + l.slowest()
				assertBetween(t, least, least+3*tick, figures.Get(t, prefix+"response_ms"), step+" "+prefix+"response")
			}
			last := run.Shown(node.Server, run.Until())
			if step == "fixed" {
				assert.Equal(t, last.Steps, int32(last.Tick), "a step is one tick")
			} else {
				assert.InDelta(t, 200_000, float64(last.Tick)*tick, interval+tick, "the game keeps time")
			}
		}
	})
}

func TestLocalLagResponse(t *testing.T) {
	atEachLatency(t, "local-lag", func(t *testing.T, l latencies, link string) {
		for option, lag := range map[string]float64{
			"": next50(2 * l.slowest()), "lag-basis=one-way": next50(l.slowest()), "local-lag=330": 330,
		} {
			run := modeltest.Play(t, link, option)
			figures := modeltest.Flatten(run.Results())
			assert.Equal(t, lag, world.Milliseconds(run.Shown(nodeA, run.Until()).Lag), option)
			for p, prefix := range players {
				assertBetween(t, l[p]+lag-tick, l[p]+lag+3*tick, figures.Get(t, prefix+"response_ms"), option+" response")
			}
			const ticksMotion = 100.0 / 150 // a dot moves 1 of the line's 150 units in a tick
			assertBetween(t, 0, ticksMotion, figures.Get(t, "avatar_divergence_pct.max"), option+" divergence")
		}
	})
}

func TestLocalLagForEachRole(t *testing.T) {
	atEachLatency(t, "local-lag", func(t *testing.T, l latencies, link string) {
		const own, others, ball = 250, 400, 600
		run := modeltest.Play(t, link, "game=pong&own.local-lag=250&others.local-lag=400&ball.local-lag=600")
		figures := modeltest.Flatten(run.Results())
		for p, prefix := range players {
			assertBetween(t, l[p]+own-tick, l[p]+own+3*tick, figures.Get(t, prefix+"response_ms"), "response")
			assertBetween(t, l[p]+others-tick, l[p]+others+3*tick, figures.Get(t, prefix+"remote_response_ms"), "remote response")
		}
		last := run.Shown(nodeB, run.Until())
		assertBetween(t, ball, ball+tick, world.Milliseconds(last.At.Sub(last.Sights[2].Moment)), "the ball's age")
	})
}

func TestLocalLagAdaptsAndNeverGoesBack(t *testing.T) {
	run := modeltest.Play(t, "technique=local-lag&latency=20&changes=6:b.latency=160;16:b.latency=20&duration=25")
	for second, lag := range map[int]time.Duration{6: 50, 12: 350, 16: 350, 22: 50} {
		assert.Equal(t, lag*time.Millisecond, run.Shown(nodeA, modeltest.Ms(1000*second)).Lag, "at %d s", second)
	}
	var latest world.Tick
	for frame := range run.Screen(nodeA, 0) {
		require.GreaterOrEqual(t, frame.Tick, latest)
		latest = frame.Tick
	}
}

var predictors = []string{"positions", "velocity", "acceleration", "held-input"}

func TestDeadReckoningRespondsWithinATick(t *testing.T) {
	atEachLatency(t, "dead-reckoning", func(t *testing.T, _ latencies, link string) {
		for _, predictor := range predictors {
			figures := modeltest.Measure(t, link, "duration=15&predictor="+predictor)
			assertBetween(t, 0, tick, figures.Get(t, "response_ms.max"), predictor)
			assert.InDelta(t, 0, figures.Get(t, "staleness_ms"), tick/2, predictor)
		}
	})
}

func TestDeadReckoningCorrectsOnlyChangesOfCourse(t *testing.T) {
	atEachLatency(t, "dead-reckoning", func(t *testing.T, l latencies, link string) {
		for _, predictor := range predictors {
			// A crosses the line from 2 s to 4.2 s. By two heartbeats every predictor has had two reports of that.
			run := modeltest.Play(t, link, "control=tape&a.keys=0:left;1.1:none;2:right;4.2:none&heartbeat=200&duration=6",
				"predictor="+predictor)
			way := int(l[0] + l[1])
			corrections := func(from, to int) (n int) {
				for _, c := range run.Trace.Corrections.Between(modeltest.Ms(from+way), modeltest.Ms(to+way)) {
					if c.Node == nodeB {
						n++
					}
				}
				return n
			}
			assert.Positive(t, corrections(2000, 2500), "%s, setting off", predictor)
			assert.Zero(t, corrections(2500, 4200), "%s, steady", predictor)
			assert.Positive(t, corrections(4200, 4700), "%s, stopping", predictor)
			assert.Zero(t, corrections(4700, 6000), "%s, at rest", predictor)

			seen, own := run.Shown(nodeB, modeltest.Ms(4000)).Sights[0], run.Shown(nodeA, modeltest.Ms(4000)).Sights[0]
			assert.InDelta(t, own.Pos.X+60*world.Seconds(seen.Moment.Sub(own.Moment)), seen.Pos.X, 1e-3, predictor)
		}
	})
}

func TestLargerThresholdSendsLessAndErrsMore(t *testing.T) {
	atEachLatency(t, "dead-reckoning", func(t *testing.T, _ latencies, link string) {
		for _, predictor := range predictors {
			measure := func(threshold string) (bytes, off float64) {
				figures := modeltest.Measure(t, link, "heartbeat=5000&converge=warp&predictor="+predictor+"&threshold="+threshold)
				return figures.Get(t, "up_bytes_per_s"), figures.Get(t, "ghost_error_pct")
			}
			tightBytes, tightError := measure("1")
			looseBytes, looseError := measure("25")
			assert.Less(t, looseBytes, tightBytes, predictor)
			assert.Greater(t, looseError, tightError, predictor)
		}
	})
}

func TestHeartbeatBoundsSilence(t *testing.T) {
	for _, heartbeat := range []float64{90, 500, 2000} {
		run := modeltest.Play(t, fmt.Sprint("game=line&technique=dead-reckoning&control=tape&duration=9&heartbeat=", heartbeat))
		var last world.Instant
		for _, p := range run.Trace.Packets.Between(0, run.Until()) {
			if p.From == nodeA && !p.Sync {
				assertBetween(t, heartbeat, heartbeat+tick, world.Milliseconds(p.Sent.Sub(last)), "silence")
				last = p.Sent
			}
		}
		assertBetween(t, 0, heartbeat+tick, world.Milliseconds(run.Until().Sub(last)), "the last silence")
	}
}

func TestRemoteLagShowsTheOtherLate(t *testing.T) {
	atEachLatency(t, "remote-lag", func(t *testing.T, l latencies, link string) {
		enough := l[0] + l[1] + 2*tick
		for option, lag := range map[string]float64{
			"auto": next50(l[0] + l[1]), fmt.Sprint(enough): enough, fmt.Sprint(enough + 200): enough + 200,
		} {
			run := modeltest.Play(t, link, "duration=30&remote-lag="+option)
			figures := modeltest.Flatten(run.Results())
			assert.InDelta(t, lag, world.Milliseconds(run.Shown(nodeA, run.Until()).Lag), 0.001)
			assertBetween(t, 0, tick, figures.Get(t, "response_ms.max"), "response")
			if lag >= enough {
				for _, prefix := range players {
					assert.InDelta(t, lag, figures.Get(t, prefix+"remote_response_ms"), 2*tick, option)
					assert.InDelta(t, lag, figures.Get(t, prefix+"staleness_ms"), 0.001, option)
				}
				assert.Zero(t, figures.Get(t, "starved_pct"), option)
			}
		}
	})
}

func TestRemoteLagHoldsWhenTooShort(t *testing.T) {
	atEachLatency(t, "remote-lag", func(t *testing.T, l latencies, link string) {
		run := modeltest.Play(t, link, fmt.Sprint("duration=10&remote-lag=", (l[0]+l[1])/2))
		assert.Equal(t, 100.0, modeltest.Flatten(run.Results()).Get(t, "starved_pct"))
		for frame := range run.Screen(nodeB, modeltest.Ms(1000)) {
			seen := frame.Sights[0]
			require.Equal(t, run.Shown(nodeA, seen.Moment).Sights[0].Pos, seen.Pos, "a place where A really was")
			assertBetween(t, l[0]+l[1], l[0]+l[1]+2*tick, world.Milliseconds(frame.At.Sub(seen.Moment)), "age")
		}
	})
}
