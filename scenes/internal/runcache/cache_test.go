package runcache

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/world"
)

func order(t *testing.T, link string) Order {
	t.Helper()
	base, err := scenario.FromLink("game=pong&rows=dead-reckoning,remote-lag&" + link)
	require.NoError(t, err)
	o := Order{Base: base, Limit: Limit}
	for _, cell := range base.Grid().Cells() {
		o.Variants = append(o.Variants, cell.Scenario)
	}
	return o
}

// finish works with no time to spare, and returns how many frames that took.
func finish(r *Cache, playhead world.Instant) (frames int) {
	for ; frames == 0 || r.Busy(); frames++ {
		r.Work(playhead, noTime)
	}
	return frames
}

func assertMeasuredAsAlone(t *testing.T, b *Batch) {
	t.Helper()
	for _, take := range b.Runs {
		want, _ := measure.Run(take.Scenario)
		for _, metric := range measure.Metrics {
			assert.Equal(t, want.Overall(metric, measure.Mean), take.Results().Overall(metric, measure.Mean), metric.Name)
		}
	}
}

func TestVariantsThatDifferOnlyInDrawingShareARun(t *testing.T) {
	var r Cache
	r.Load(order(t, "latency=90&duration=8"))
	finish(&r, 0)
	runs := r.Shown().Runs
	shared := runs[0].sim
	assert.Same(t, shared, runs[2].sim)
	assert.NotSame(t, shared, runs[3].sim)
	assertMeasuredAsAlone(t, r.Shown())

	r.Load(order(t, "latency=90&duration=8&smooth-time=700"))
	finish(&r, 0)
	assert.Same(t, shared, r.Shown().Runs[0].sim, "convergence needs no new run")
	assertMeasuredAsAlone(t, r.Shown())
}

func TestAHeadStartDoesTheWorkAndLeavesWhatIsShown(t *testing.T) {
	var r Cache
	r.Load(order(t, "latency=90&duration=8"))
	finish(&r, 0)
	old := r.Shown()

	r.Load(order(t, "latency=120&duration=8"))
	r.HeadStart(0, func() bool { return true })
	assert.Same(t, old, r.Shown())
	assertMeasuredAsAlone(t, old)
	assert.Equal(t, 1, finish(&r, 0))
	assert.NotSame(t, old, r.Shown())
	assertMeasuredAsAlone(t, r.Shown())
}

func TestTheOldBatchStaysWholeUntilTheNewOneIs(t *testing.T) {
	var r Cache
	for _, link := range []string{"latency=30", "latency=120", "latency=120&tolerance=2", "latency=60"} {
		old := r.Shown()
		r.Load(order(t, link+"&duration=4"))
		r.Work(0, noTime)
		require.True(t, r.Busy())
		if assert.Equal(t, old, r.Shown()); old != nil {
			assertMeasuredAsAlone(t, old)
		}
		assert.Greater(t, finish(&r, 0), 1)
		assertMeasuredAsAlone(t, r.Shown())
	}
}

func TestASharedTraceIsForgottenOnlyOnceEveryRunHasReadIt(t *testing.T) {
	var r Cache
	r.Load(order(t, "latency=90&duration=100"))
	finish(&r, 0)
	r.Load(order(t, "latency=90&duration=100&tolerance=3"))
	finish(&r, world.Instant(95*time.Second))
	assert.Positive(t, r.Shown().Runs[0].Meter.Trace.From)
	assertMeasuredAsAlone(t, r.Shown())
}

func alone(t *testing.T, link string, limit sim.Limit) Order {
	t.Helper()
	s, err := scenario.FromLink(link)
	require.NoError(t, err)
	return Order{Base: s, Variants: []*scenario.Scenario{s}, Limit: limit}
}

// exhaust works a stride at a time until the cache is done or refuses, and returns the most memory that it took.
func exhaust(r *Cache, playhead time.Duration) (most int) {
	for done := false; !done && r.Refusal() == nil; {
		done = r.Work(world.Instant(playhead), noTime)
		most = max(most, cmp.Or(r.next, r.shown).bytes)
	}
	return most
}

func TestABatchThatIsShortOfMemoryKeepsLessAndMeasuresTheSame(t *testing.T) {
	var r Cache
	limit := sim.Limit{Bytes: 4 << 20, Work: Limit.Work}
	r.Load(alone(t, "game=pong&technique=rollback&duration=60", limit))
	assert.LessOrEqual(t, exhaust(&r, time.Minute), limit.Bytes)
	require.NoError(t, r.Refusal())
	assert.Equal(t, world.Instant(53*time.Second), r.Shown().Runs[0].Meter.Trace.From)
	assertMeasuredAsAlone(t, r.Shown())
}

func TestHowFarABatchShortOfMemoryGetsDoesNotDependOnTheTimeGiven(t *testing.T) {
	reached := func(bytes int, goOn func() bool) (until []world.Instant) {
		var r Cache
		o := order(t, "latency=90&duration=30")
		o.Limit.Bytes = bytes
		for r.Load(o); !r.Work(0, goOn); {
			require.NoError(t, r.Refusal())
		}
		for _, run := range r.Shown().Runs {
			until = append(until, run.Meter.Until())
		}
		return until
	}
	for bytes := 4 << 20; bytes <= 8<<20; bytes += 1 << 20 {
		unhurried := reached(bytes, func() bool { return true })
		require.Less(t, unhurried[0], world.Instant(30*time.Second))
		assert.Equal(t, unhurried, reached(bytes, noTime), "%d bytes", bytes)
	}
}

func TestWhatIsOverALimitIsRefusedEarlyAndLeavesWhatIsShown(t *testing.T) {
	limit := sim.Limit{Bytes: 20 << 20, Work: 100_000_000}
	const crowd = "game=arena&players=8&"
	for link, says := range map[string]string{
		crowd + "tick-rate=240&duration=30":                                                               "20 MB",
		crowd + "technique=rollback&topology=server&latency=3000&duration=20":                             "20 MB",
		crowd + "technique=rollback&topology=peers&transport=tcp&bandwidth=1":                             "20 MB",
		"game=arena&players=6&technique=prediction&latency=5000&tick-rate=120&send-rate=120&duration=600": "100 million steps",
	} {
		var r Cache
		r.Load(alone(t, "game=pong&duration=2", limit))
		exhaust(&r, 0)
		old := r.Shown()
		r.Load(alone(t, link, limit))
		assert.Less(t, exhaust(&r, 10*time.Minute), limit.Bytes*5/4, link)
		require.ErrorContains(t, r.Refusal(), says, link)
		assert.Less(t, r.next.work, limit.Work/4, link)
		r.Abandon()
		assert.False(t, r.Busy())
		assert.Same(t, old, r.Shown())
		assertMeasuredAsAlone(t, old)
	}
}

func TestAGridIsRefusedBeforeAllOfItsRunsHaveRunnTheirHistories(t *testing.T) {
	base, err := scenario.FromLink("game=arena&players=8&tick-rate=240&technique=rollback&topology=peers" +
		"&prediction-window=12000&rows=seed=1,2,3,4&columns=latency=1,2,3,4,5,6")
	require.NoError(t, err)
	o := Order{Base: base, Limit: Limit}
	for _, cell := range base.Grid().Cells() {
		o.Variants = append(o.Variants, cell.Scenario)
	}
	var r Cache
	r.Load(o)
	exhaust(&r, 0)
	require.Error(t, r.Refusal())
	assert.Less(t, r.next.begun, 8)
}

func TestASlowBatchGivesWayToTheNextOrder(t *testing.T) {
	var r Cache
	end, limit := world.Instant(10*time.Minute), sim.Limit{Bytes: Limit.Bytes, Work: 100_000_000}
	r.Load(alone(t, "game=pong&duration=600", limit))
	for slow := false; !slow; _, slow = r.Progress(end) {
		require.False(t, r.Work(end, noTime))
	}
	quick := alone(t, "game=pong&duration=1", limit)
	r.Load(quick)
	r.Work(end, noTime)
	assert.Same(t, quick.Base, r.next.Base)
}

func noTime() bool { return false }

func TestABatchIsShownOnceItReachesAsFarAsThePictureAndTheRestFollows(t *testing.T) {
	const playhead, ahead, end = world.Instant(3 * time.Second), 2 * time.Second, world.Instant(12 * time.Second)
	o := order(t, "latency=90&duration=12")
	o.LookAhead = func(_ *scenario.Scenario, at world.Instant) world.Instant { return at.Add(ahead) }
	var r Cache
	r.Load(o)
	assert.False(t, r.Work(playhead, func() bool { return true }))
	require.False(t, r.Busy())
	assert.True(t, r.Shown().Partial)
	assert.InDelta(t, playhead.Add(ahead).Seconds()+0.25, r.Shown().Until().Seconds(), 0.25, "within a stride of it")

	for done := false; !done; {
		done = r.Work(playhead, noTime)
	}
	assert.False(t, r.Shown().Partial)
	assert.Equal(t, end, r.Shown().Until())
	assertMeasuredAsAlone(t, r.Shown())
}

func TestABriefRunHasTheSameWorstErrorWheneverItIsLookedAt(t *testing.T) {
	const playhead = world.Instant(100 * time.Second)
	var whole, brief Cache
	o := order(t, "latency=90&duration=300")
	whole.Load(o)
	o.Brief = true
	brief.Load(o)
	finish(&whole, playhead)
	finish(&brief, playhead)
	for i, r := range brief.Shown().Runs {
		require.Positive(t, r.Meter.Trace.From)
		r.Meter.CompareScreens()
		assert.InDelta(t, whole.Shown().Runs[i].Meter.WorstError(), r.Meter.WorstError(), 0)
	}
}
