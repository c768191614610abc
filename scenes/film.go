package scenes

import (
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/internal/export"
	"github.com/laglab/laglab/scenes/internal/learn"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// The camera's animations.

// roll films a step's own stretch, or a run's loop, or else the seconds around its playhead.
func (c *camera) roll() (export.Film, error) {
	c.still()
	t := take{camera: c}
	if v := c.tabs.Run(); v != nil {
		t.playhead, t.Stretch = &v.Playhead, filmed(v.Scenario(), v.Playhead.At())
		v.Load(v.Scenario().Without(scenario.LoopSetting.All()))
	} else if course, is := c.tabs.Shown().(*learn.Learn); is {
		t.Stretch = course.Replay()
		if t.From < t.To {
			t.playhead = &course.Stage().Playhead
		}
	}
	if t.From == t.To {
		return export.Film{}, export.Refuse("nothing moves on this page of the course; save it as a PNG or an SVG")
	}
	length := t.length()
	t.playhead.Cue(t.From, true)
	elapsed := time.Nanosecond
	return export.Film{Length: length, Next: func() export.Shot {
		shot, _ := c.shoot(elapsed)
		elapsed = t.nextFrame()
		return shot
	}}, nil
}

// take is a stretch that plays before a camera.
type take struct {
	scenario.Stretch
	camera   *camera
	playhead *playback.Playhead
}

// left is how long the rest takes at the present speed. It stops short of the end, where a run would start again.
func (t take) left() time.Duration {
	return time.Duration(float64(t.To.Sub(t.playhead.At())-time.Millisecond) * 100 / t.playhead.Speed())
}

// nextFrame is the time until then. A frame that takes none would be a still.
func (t take) nextFrame() time.Duration { return max(min(export.FrameTime, t.left()), time.Nanosecond) }

// length is how long the stretch plays. A run that slows for its disputes has to be rehearsed to find out.
func (t take) length() (length time.Duration) {
	s := t.camera.tabs.Shown().Scenario()
	if !s.View().SlowsDown() {
		return time.Duration(float64(t.To.Sub(t.From)) * 100 / s.Values().Number(scenario.Speed.All()))
	}
	t.playhead.Cue(t.From, true)
	for t.camera.pass(time.Nanosecond); t.left() > 0 && length <= export.LongestFilm; length += export.FrameTime {
		t.camera.pass(t.nextFrame())
	}
	return length
}

// filmed is the stretch of a run that an animation shows.
func filmed(s *scenario.Scenario, playhead world.Instant) scenario.Stretch {
	if loop, looping := s.View().Loop(); looping {
		return loop
	}
	const before, whole = 2500 * time.Millisecond, 4 * time.Second
	speed := s.Values().Number(scenario.Speed.All()) / 100
	from := max(playhead.Add(-time.Duration(speed*float64(before))), 0)
	to := min(from.Add(time.Duration(speed*float64(whole))), world.Instant(s.Duration()))
	return scenario.Stretch{From: from, To: to}
}
