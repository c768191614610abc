package deck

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

// Jump pauses at an instant, rounded up so that what happened at it shows.
func (d *Deck) Jump(to world.Instant) {
	d.pause()
	d.seek(min(to+millisecond-1, d.end()))
}

func (d *Deck) pause() {
	d.releaseKeys()
	d.playing = false
}

func (d *Deck) togglePlay() {
	if d.playing {
		d.pause()
		return
	}
	d.playing, d.panned = true, false
}

// step moves by whole ticks of the server.
func (d *Deck) step(ticks int) {
	tick := world.Instant(d.scenario.TickLength())
	n := d.playhead / tick
	if ticks < 0 && d.playhead-n*tick >= millisecond {
		n++
	}
	d.Jump((n + world.Instant(ticks)) * tick)
}

func (d *Deck) advance(elapsed time.Duration) {
	shown := d.Shown()
	// The playhead waits for a simulation that has fallen behind it.
	if !d.playing || shown == nil || shown.Until() < d.playhead {
		return
	}
	// After a long gap, such as a hidden tab, the game goes on from where it was.
	const longestFrame = 250 * time.Millisecond
	speed := d.scenario.Values().Number(scenario.Speed.All()) / 100
	d.carry += time.Duration(float64(min(elapsed, longestFrame)) * speed)
	d.playhead, d.carry = d.playhead.Add(d.carry.Truncate(time.Millisecond)), d.carry%time.Millisecond

	switch {
	case d.playhead < d.end():
	case !d.scenario.Live():
		d.seek(0)
	case d.playhead < longestRun:
		const extension = 10 // seconds
		longer := min(d.scenario.Values().Number(scenario.Duration.All())+extension, scenario.Duration.Max)
		if s, err := d.scenario.With(scenario.Duration.All(), setting.Number(longer)); err == nil {
			d.record(s, never)
		}
	default:
		d.load(d.scenario.Fresh(d.playhead))
		d.seek(0)
		d.keyboard.recorded = [len(keyLayouts)]world.Keys{}
		d.UI.Confirm("That was the longest that a run can be, so a new one has begun.")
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
func (d *Deck) ShowTellingMoment() {
	d.Settle()
	m, best, score := &d.Take().Meter, d.end()/2, 0.0
	// The timeline should be full, with some future to the right of the playhead.
	span := d.scenario.Values().Duration(scenario.Span.All())
	from, to := min(world.Instant(span), d.end()/2), m.Until().Add(-span/4)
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
			best, score = c.At.Add(3*d.scenario.TickLength()), size
		}
	}
	d.Jump(best)
}
