package runcache

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/world"
)

// Limit is what a picture may cost. The page holds two at a time, one on screen and one on its way, and never gives
// memory back. The work is about a minute of one core, and four in a browser.
var Limit = sim.Limit{Bytes: 150 << 20, Work: 3_000_000_000}

// Batch is an order, being carried out. Variants that differ only in how they are drawn share one simulation.
type Batch struct {
	Order
	// Runs holds a run for each variant, or nil.
	Runs []*Run
	// Partial says that it may be on screen before all of it has been simulated: see Order.LookAhead.
	Partial bool

	// begun counts the variants that have been started, and turn is the one whose stride is next.
	begun, turn int
	// short says that some run fell short of its goal in this round.
	short bool
	// bytes and work are the cost at the latest check, arrived is the work when every run was last at its goal, and
	// forecast is what it will be when they next are.
	bytes                   int
	work, arrived, forecast sim.Work
	tight                   bool
	// refusal says why it goes no further.
	refusal error
	// unmeasurable says that a survey of it was refused.
	unmeasurable bool
}

func (b *Batch) sameSize(other *Batch) bool {
	return len(b.Runs) == len(other.Runs) && b.Base.Duration() == other.Base.Duration()
}

func (b *Batch) heavy() bool { return b != nil && b.bytes > b.Limit.Bytes/4 }

// slow reports whether it has been short of its goal for long enough that a user wonders.
func (b *Batch) slow() bool { return b.refusal == nil && b.work-b.arrived > b.Limit.Slow() }

// share is how far the slowest run has come towards its goal.
func (b *Batch) share(playhead world.Instant) float64 {
	share := float64(b.begun) / float64(len(b.Runs))
	for _, t := range b.Runs {
		if t != nil {
			share = min(share, float64(t.Meter.Until())/float64(max(t.goal(playhead), 1)))
		}
	}
	return share
}

// Until is the instant up to which every run has been measured.
func (b *Batch) Until() world.Instant {
	until := world.Instant(math.MaxInt64)
	for _, t := range b.Runs {
		if t != nil {
			until = min(until, t.Meter.Until())
		}
	}
	return until
}

// Step takes whatever has yet to reach the playhead a stride further.
func (b *Batch) Step(playhead world.Instant) {
	for _, t := range b.Runs {
		if t != nil && t.Meter.Until() < playhead && b.refusal == nil {
			t.step(playhead)
		}
	}
}

// round gives each run a stride, and reports whether all are at their goals. They go on abreast, so that none is far
// ahead of what the batch can show, or of a trace that it shares. A round that goOn cuts short goes on with the next call.
func (b *Batch) round(playhead world.Instant, goOn func() bool) (done bool) {
	for ; b.turn < len(b.Runs); b.turn++ {
		if t := b.Runs[b.turn]; t != nil && !t.step(playhead) {
			b.short = true
			if b.turn+1 < len(b.Runs) && !goOn() {
				b.turn++
				return false
			}
		}
	}
	done, b.turn, b.short = !b.short, 0, false
	return done
}

// check counts the cost. A batch that is short of memory keeps less, and is refused if that is not enough.
func (b *Batch) check(playhead world.Instant) error {
	if failure := b.failure(); failure != nil {
		return failure
	}
	b.forecast = b.count(playhead)
	if !b.tight && b.begun == len(b.Runs) && b.bytes > b.Limit.Bytes*2/3 {
		for _, t := range b.Runs {
			if t != nil {
				t.tighten(playhead)
			}
		}
		b.tight, b.forecast = true, b.count(playhead)
	}
	return cmp.Or(b.Limit.CheckBytes(b.bytes), b.Limit.CheckWork(b.work, b.forecast))
}

func (b *Batch) failure() *script.Error {
	for _, t := range b.Runs {
		if t == nil || !b.Trial {
			continue
		}
		if failure := t.Meter.Failure(); failure != nil {
			return failure
		}
		if t.results != nil && t.results.Err() != nil { // They may reach further than the picture.
			failure, _ := errors.AsType[*script.Error](t.results.Err())
			return failure
		}
	}
	return nil
}

func (b *Batch) count(playhead world.Instant) (forecast sim.Work) {
	const drawWork = 30 // for one frame of one run
	b.bytes, b.work = 0, 0
	for i, t := range b.Runs {
		if t == nil {
			continue
		}
		drawn := drawWork * sim.Work(t.Meter.Frames())
		b.bytes, b.work, forecast = b.bytes+t.Meter.Bytes(), b.work+drawn, forecast+drawn
		if !slices.ContainsFunc(b.Runs[:i], func(other *Run) bool { return other != nil && other.sim == t.sim }) {
			b.bytes, b.work, forecast = b.bytes+t.sim.Bytes(), b.work+t.sim.Work(), forecast+t.sim.Forecast(t.goal(playhead))
		}
	}
	return forecast
}
