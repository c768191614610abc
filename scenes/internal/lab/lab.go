// Package lab is the Lab scene: two players' screens and the server, the packets between them, and the controls.
package lab

import (
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/reel"
)

// Lab is the scene.
type Lab struct {
	// scenario is the latest that was asked for. The reel may still be showing the one before.
	scenario *scenario.Scenario
	reel     reel.Reel
	playback

	ui     *kit.UI
	canvas figure.Canvas
	// moment is what the figures show on this frame, and steady what their words describe.
	moment, steady figure.Moment

	keyboard keyboard
	sidebar  sidebar
	narrator narrator
	timeline timeline
	link     cachedLink
}

// workBudget is how much of a frame may go to simulating. With drawing, that stays within two frames at 60 Hz.
const workBudget = 18 * time.Millisecond

// New returns the Lab, which draws through ui.
func New(ui *kit.UI, s *scenario.Scenario) *Lab {
	l := &Lab{ui: ui}
	l.Open(s)
	return l
}

// Open replaces the scenario. It plays from the start, unless the scenario names a moment to be paused at.
func (l *Lab) Open(s *scenario.Scenario) {
	_, paused := s.Values().Given(scenario.At.All())
	l.playback = playback{playing: !paused}
	l.seek(world.Instant(s.Values().Duration(scenario.At.All())))
	l.keyboard, l.narrator = keyboard{}, narrator{}
	l.load(s.Without(scenario.At.All()))
}

// Scenario is what is on screen, without the playhead.
func (l *Lab) Scenario() *scenario.Scenario { return l.scenario }

func (l *Lab) load(s *scenario.Scenario) {
	l.scenario = s
	l.reel.Load(s)
	l.playhead = min(l.playhead, l.end())
}

func (l *Lab) end() world.Instant { return world.Instant(l.scenario.Duration()) }

// Set changes a setting as its control would.
func (l *Lab) Set(key setting.Key, value setting.Value) {
	if l.scenario.Live() && key.Effect == setting.Timed {
		at := l.nextChange()
		l.record(l.scenario.WithChange(scenario.Change{At: at, Pair: scenario.Pair{Key: key, Value: value}}), at)
		return
	}
	// What a person played makes no sense in another game, so they start afresh.
	s, restart := l.scenario, l.scenario.Live() && key.Effect == setting.Fixed && !scenario.IsRecording(key.Setting)
	if restart {
		s = s.Fresh(l.playhead)
	}
	s, err := s.With(key, value)
	switch {
	case err != nil:
		l.ui.ShowError(err.Error())
	case scenario.IsViewing(key.Setting):
		l.record(s, never)
	default:
		l.load(s)
		if restart {
			l.seek(0)
		}
	}
}

const never = world.Instant(1<<63 - 1)

// record is load for a scenario that is the same as the last one up to an instant.
func (l *Lab) record(s *scenario.Scenario, from world.Instant) {
	l.scenario = s
	l.reel.Record(s, from)
}

// nextChange is when a change that a person makes now takes effect. The grid keeps a drag from recording every frame.
func (l *Lab) nextChange() world.Instant {
	const grid = world.Instant(100 * time.Millisecond)
	return min((l.playhead/grid+1)*grid, longestRun)
}

// Frame takes the keys, moves on, and draws the scene in r.
func (l *Lab) Frame(r render.Rect) {
	l.readKeys()
	l.advance(l.ui.In.Elapsed)
	l.reel.Work(l.playhead, workBudget)
	l.draw(r)
}

// Settle simulates all that the picture needs, however long that takes.
func (l *Lab) Settle() {
	for l.reel.Work(l.playhead, time.Hour); l.reel.Busy(); {
		l.reel.Work(l.playhead, time.Hour)
	}
}

// Hash identifies the run on screen. It is empty while the run is being simulated or played.
func (l *Lab) Hash() string {
	if l.reel.Busy() || l.playing {
		return ""
	}
	if hash, settled := l.reel.Shown().Hash(l.playhead); settled {
		return hash.String()
	}
	return ""
}

type cachedLink struct {
	scenario *scenario.Scenario
	at       world.Instant
	text     string
}

// Link opens what is on screen. While the run plays, it names no moment: the address would never stand still.
func (l *Lab) Link() string {
	at := l.playhead
	if l.playing {
		at = never
	}
	if l.link.scenario != l.scenario || l.link.at != at {
		s := l.scenario
		if !l.playing {
			s = s.PausedAt(at)
		}
		l.link = cachedLink{l.scenario, at, s.Link()}
	}
	return l.link.text
}
