// Package stage is the picture of a lesson's step: it plays a stretch of a run, lays any mix of panels out, and points
// at things in them.
package stage

import (
	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/compare"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// Stage shows one staging at a time.
type Stage struct {
	source

	// loading says that the run on screen is still that of the staging before.
	loading bool

	area     render.Rect
	plan     plan
	pointers pointers
	// replays are by the index of their panels. They outlast a change of the layout.
	replays map[int]*replay
}

const gap, padding render.Px = 8, 10

// New returns a stage that draws through ui. It needs Show before anything else.
func New(ui *kit.UI, figures Figures, first *scenario.Scenario) *Stage {
	s := &Stage{source: source{View: runview.New(ui, first, compare.Variants), figures: figures}}
	s.Editor.WholeRuns = true // A lesson's words give the figures of the settings as they now stand.
	return s
}

// Show opens a staging with a scenario, which is its own or one that the student has adjusted. It plays the stretch
// from its start, or else pauses at the moment.
func (s *Stage) Show(staging *lessons.Staging, run *scenario.Scenario, play bool) {
	s.Open(run)
	if staging != s.staging {
		s.staging, s.loading = staging, true
		s.plan, s.cells = plan{source: &s.source}, compare.Cells{}
	}
	s.story, s.replays, s.pointers = story{}, map[int]*replay{}, pointers{source: &s.source}
	s.Rest()
	if play && staging.From < staging.Moment {
		s.Playhead.Cue(staging.From, true)
	}
}

// Rest pauses at the staging's moment, unless a person has taken over.
func (s *Stage) Rest() {
	if s.Scenario().Keyboards().Live() {
		s.Playhead.Cue(s.Playhead.At(), false)
		return
	}
	s.Playhead.Cue(s.staging.Moment, false)
}

// Loading reports whether the run has yet to come, and with it the height that the stage takes.
func (s *Stage) Loading() bool { return s.loading }

// Staging is what is on show.
func (s *Stage) Staging() *lessons.Staging { return s.staging }

// Restart takes back what a person has played, and keeps the settings that they have chosen.
func (s *Stage) Restart(play bool) {
	run := s.staging.Scenario
	for key, value := range s.Scenario().Values().All() {
		if was, _ := run.Values().Given(key); was == value || scenario.IsPlayed(key.Setting) {
			continue
		}
		if changed, err := run.With(key, value); err == nil {
			run = changed
		}
	}
	s.Show(s.staging, run, play)
}

// TogglePlay pauses or plays. At the end of the stretch it plays it again, and at the end of a game it sets up another.
func (s *Stage) TogglePlay() {
	if s.timeIsUp() {
		s.Restart(false)
		return
	}
	if !s.moves() {
		for _, replay := range s.replays {
			replay.toggle()
		}
		return
	}
	from := s.Playhead.At()
	if !s.Playing() && !s.Scenario().Keyboards().Live() && from >= s.staging.Moment {
		from = s.staging.From
	}
	s.Playhead.Cue(from, !s.Playing())
}

// Update begins a frame: it takes the keys, moves on and simulates.
func (s *Stage) Update() {
	clip := playback.Clip{
		Stretch: scenario.Stretch{From: s.staging.From, To: s.staging.Moment}, Repeats: s.staging.Repeats,
		// In front of a room, the arrows turn the pages.
		Playable: s.Playable(), Arrows: !s.Large,
	}
	switch {
	case s.timeIsUp():
		clip.To, clip.Repeats, clip.Playable = s.roundEnd(), false, false
	case !s.moves():
		clip.From = clip.To
	}
	s.UI.GameKeys = 0
	if clip.Playable && clip.Arrows && s.Playing() && s.Scenario().Keyboards().Live() {
		s.UI.GameKeys = host.KeyLeft | host.KeyRight
	}
	s.AdvanceClip(clip)
	s.loading = s.loading && !s.Ready()
	for _, replay := range s.replays {
		if replay.player != nil {
			replay.player.Advance(s.UI.In.Elapsed)
		}
	}
}

// Arrange lays the stage out from the top of r, and returns the part that it takes.
func (s *Stage) Arrange(r render.Rect) render.Rect {
	if s.loading {
		// It stays as it was, so that nothing around it jumps twice.
		most := r
		most.H += s.Leeway
		s.area = s.area.Intersect(most)
		if s.area.Empty() {
			s.area = r
		}
		return s.area
	}
	if s.Shown().Base.Compares() {
		s.cells.Look(s.View, s.staging.Moment)
	}
	s.narrate()
	s.plan.update(r, s.replays)
	for _, slot := range s.plan.slots {
		if panel, isReplay := slot.panel.(replayPanel); isReplay {
			panel.find()
		}
	}
	s.area = r
	s.area.H = s.plan.foot.Bottom() - r.Y
	return s.area
}

// Draw draws the stage where Arrange has put it on this frame.
func (s *Stage) Draw() {
	if s.loading {
		s.UI.Panel(s.area)
		s.UI.List.TextIn(s.area, render.Center, "Simulating…", render.Heading, s.UI.Theme.Muted)
		return
	}
	found := &targets{firstOp: len(s.UI.List.Ops)}
	var drawn slot // one copy serves them all
	for _, drawn = range s.plan.slots {
		drawn.targets = found
		if !drawn.rect.Empty() {
			drawn.panel.draw(&drawn)
		}
	}
	s.plan.legend.draw(s.plan.legendAt, s.plan.body)
	s.pointers.draw(&s.plan, found)
	foot{s}.draw(s.plan.foot)
}

// Groups is how many groups of panels there are, and which is on screen.
func (s *Stage) Groups() (count, shown int) { return max(len(s.plan.groups), 1), s.plan.group }

// ShowGroup turns to a group of panels, or to the last.
func (s *Stage) ShowGroup(group int) { s.plan.group, s.plan.chosen = group, true }

// Footnotes are for whoever draws the step's text to list.
func (s *Stage) Footnotes() []Footnote { return s.pointers.footnotes }

// GiveUp is the view's, but a step whose run has not been shown still has its words to show, beside an empty stage.
func (s *Stage) GiveUp() (shows bool) {
	s.loading = !s.View.GiveUp()
	return true
}

// Shelve is the view's.
func (s *Stage) Shelve() { s.loading = s.View.Shelve() || s.loading }
