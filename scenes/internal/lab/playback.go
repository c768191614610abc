package lab

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// playback is where the playhead is, and whether it moves.
type playback struct {
	// playhead is always a whole millisecond, so that a link names it exactly. carry is the part that was left over.
	playhead world.Instant
	carry    time.Duration
	playing  bool
	// panned says that the user has put the timeline somewhere, so that it does not follow the playhead.
	panned bool
}

const millisecond = world.Instant(time.Millisecond)

var longestRun = world.Instant(scenario.Duration.Unit.Duration(scenario.Duration.Max))

func (p *playback) seek(to world.Instant) {
	p.playhead, p.carry, p.panned = max(to, 0)/millisecond*millisecond, 0, false
}

// jump pauses at an instant, rounded up so that what happened at it shows.
func (l *Lab) jump(to world.Instant) {
	l.pause()
	l.seek(min(to+millisecond-1, l.end()))
}

func (l *Lab) pause() {
	l.releaseKeys()
	l.playing = false
}

func (l *Lab) togglePlay() {
	if l.playing {
		l.pause()
		return
	}
	l.playing, l.panned = true, false
}

// step moves by whole ticks of the server.
func (l *Lab) step(ticks int) {
	tick := world.Instant(l.scenario.TickLength())
	n := l.playhead / tick
	if ticks < 0 && l.playhead-n*tick >= millisecond {
		n++
	}
	l.jump((n + world.Instant(ticks)) * tick)
}

func (l *Lab) advance(elapsed time.Duration) {
	shown := l.reel.Shown()
	// The playhead waits for a simulation that has fallen behind it.
	if !l.playing || shown == nil || shown.Meter.Until() < l.playhead {
		return
	}
	// After a long gap, such as a hidden tab, the game goes on from where it was.
	const longestFrame = 250 * time.Millisecond
	speed := l.scenario.Values().Number(scenario.Speed.All()) / 100
	l.carry += time.Duration(float64(min(elapsed, longestFrame)) * speed)
	l.playhead, l.carry = l.playhead.Add(l.carry.Truncate(time.Millisecond)), l.carry%time.Millisecond

	switch {
	case l.playhead < l.end():
	case !l.scenario.Live():
		l.seek(0)
	case l.playhead < longestRun:
		const extension = 10 // seconds
		longer := min(l.scenario.Values().Number(scenario.Duration.All())+extension, scenario.Duration.Max)
		if s, err := l.scenario.With(scenario.Duration.All(), setting.Number(longer)); err == nil {
			l.record(s, never)
		}
	default:
		l.load(l.scenario.Fresh(l.playhead))
		l.seek(0)
		l.keyboard.recorded = [len(keyLayouts)]world.Keys{}
		l.ui.Confirm("That was the longest that a run can be, so a new one has begun.")
	}
}

// nextCorrection finds the first noticeable correction on a player's screen after an instant, or failing that any.
func nextCorrection(m *measure.Meter, after world.Instant) (at world.Instant, ok bool) {
	for _, least := range [...]float64{measure.Noticeable, 0} {
		for _, c := range m.Trace.Corrections.Between(after+1, m.Until()) {
			if c.Node.IsPlayer() && m.Size(c) >= least {
				return c.At, true
			}
		}
	}
	return 0, false
}

// ShowTellingMoment pauses where a still picture says the most: just after the largest correction or, if there is
// none, where the screens are farthest from their ghosts.
func (l *Lab) ShowTellingMoment() {
	l.Settle()
	m, best, score := &l.reel.Shown().Meter, l.end()/2, 0.0
	// The timeline should be full, with some future to the right of the playhead.
	span := l.scenario.Values().Duration(scenario.Span.All())
	from, to := min(world.Instant(span), l.end()/2), m.Until().Add(-span/4)
	for i, frame := range m.Trace.Frames.Between(from, to) {
		if e := m.Pictures.At(i).Error; e > score {
			best, score = frame.At, e
		}
	}
	score = 0
	for _, c := range m.Trace.Corrections.Between(from, to) {
		size := m.Size(c)
		if c.Was.Turn != c.Is.Turn || c.Was.Out != c.Is.Out {
			size *= 3 // An event was at stake.
		}
		if c.Node.IsPlayer() && c.Was.Epoch == c.Is.Epoch && size > score {
			best, score = c.At.Add(3*l.scenario.TickLength()), size
		}
	}
	l.jump(best)
}
