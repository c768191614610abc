// Package playback plays the variants of a scenario on one playhead, and edits the scenario while it plays.
package playback

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/internal/history"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Playback plays the variants of one scenario on one playhead.
type Playback struct {
	UI     *kit.UI
	Canvas figure.Canvas
	Runs
	Playhead Playhead
	Editor   Editor
	// Moment is the focused variant at the playhead, on this frame.
	Moment figure.Moment
	// Opened counts the runs that have replaced the one before as a whole, as a preset does.
	Opened int
	// ComparesEdits has the Moment say what an edit of a packet changed, which takes a second run.
	ComparesEdits bool

	unedited unedited
	// opening says that nothing of the run that was last opened has reached the screen.
	opening bool
	// measuring says that the figures of some variant are still to come.
	measuring bool
	// worked is how long the simulation has had on this frame.
	worked time.Duration
	links  links
}

// New returns a playback that has yet to open a scenario.
func New(ui *kit.UI, vary Varier) *Playback {
	pb := &Playback{UI: ui, Runs: Runs{vary: vary}}
	pb.Playhead = Playhead{ui: ui, runs: &pb.Runs}
	pb.Editor = Editor{ui: ui, runs: &pb.Runs, playhead: &pb.Playhead}
	return pb
}

// Open replaces the scenario. It plays from the start, unless the scenario names a moment to be paused at.
func (pb *Playback) Open(s *scenario.Scenario) {
	_, paused := s.Values().Given(scenario.At.All())
	pb.Playhead.position = position{playing: !paused, unasked: !paused}
	pb.Playhead.seek(world.Instant(s.Values().Duration(scenario.At.All())))
	pb.Opened++
	pb.opening, pb.working = true, ""
	pb.Load(s.Without(scenario.At.All()))
}

// HeadStart begins to simulate what this frame's controls have changed, in the time that is left of it.
func (pb *Playback) HeadStart() {
	pb.cache.HeadStart(pb.Playhead.At(), pb.UI.Budget(urgentBudget-pb.worked))
}

// Ready reports whether the Moment is of the latest scenario, and at the playhead.
func (pb *Playback) Ready() bool {
	return pb.Shown() != nil && !pb.cache.Busy() && pb.Moment.At == pb.Playhead.At()
}

// How much of a frame may go to simulating. With drawing, the first is about one frame at 60 Hz, and the second stays
// within two: it is for a changed scenario, which the user is waiting for.
const (
	workBudget   = 13 * time.Millisecond
	urgentBudget = 19 * time.Millisecond
)

// Focus chooses a variant by its index. This frame's Moment follows at once, since a still picture has no next frame.
func (pb *Playback) Focus(variant int) {
	pb.focus = variant
	if take := pb.Focused(); take != nil {
		take.Meter.CompareScreens()
		pb.Moment.Scenario, pb.Moment.Meter = take.Scenario, &take.Meter
	}
}

// CatchUp simulates towards the playhead, and finds this frame's Moment.
func (pb *Playback) CatchUp() (ready bool) {
	pb.Canvas.List, pb.Canvas.Theme = pb.UI.List, pb.UI.Theme
	budget := workBudget
	if pb.cache.Busy() {
		budget = urgentBudget
	}
	start, goOn := time.Now(), pb.UI.Budget(budget)
	pb.cache.Playing = pb.Playhead.playing
	worked := pb.cache.Work(pb.Playhead.At(), goOn)
	pb.keepPace()
	pb.measuring = !pb.cache.Measure(pb.Playhead.At(), goOn)
	pb.judgeCode(!pb.measuring && worked)
	pb.worked = time.Since(start)
	pb.opening = pb.opening && (pb.cache.Busy() || pb.Shown() == nil)
	take := pb.Focused()
	if take != nil {
		take.Meter.CompareScreens()
		pb.Moment = figure.Moment{Scenario: take.Scenario, Meter: &take.Meter, At: min(pb.Playhead.At(), pb.cache.Shown().Until())}
		var compared bool
		pb.Moment.Consequence, compared = pb.compareEdit(goOn)
		pb.unedited.pending = !compared
	}
	return take != nil
}

// keepPace simulates a frame's worth of the game whatever the budget, or a slow device would play in slow motion.
func (pb *Playback) keepPace() {
	for pb.Playhead.playing && !pb.cache.Busy() && pb.Shown() != nil {
		until := pb.Shown().Until()
		if until >= pb.Playhead.At() || pb.Playhead.At().Sub(until) > 2*longestFrame {
			return
		}
		pb.cache.Shown().Step(pb.Playhead.At())
		if pb.Shown().Until() == until {
			return
		}
	}
}

// Hash identifies the run on screen. It is empty while the run is being simulated or played.
func (pb *Playback) Hash() string {
	if pb.cache.Busy() || pb.measuring || pb.unedited.pending || pb.Playhead.playing || pb.Shown() == nil {
		return ""
	}
	if hash, settled := pb.Focused().Hash(pb.Playhead.At()); settled {
		return hash.String()
	}
	return ""
}

// WholeResults are those of all the focused run, or of as much as a person has played. They are nil until then.
func (pb *Playback) WholeResults() *measure.Results {
	return pb.Focused().WholeResults(pb.Playhead.At())
}

// Readable is the moment for words and numbers. While the run plays fast they change five times a second, not sixty.
func (pb *Playback) Readable() figure.Moment {
	steady := pb.Moment
	if pb.Playhead.playing {
		beat := world.Instant(float64(203*time.Millisecond) * pb.scenario.Values().Number(scenario.Speed.All()) / 100)
		steady.At -= steady.At % beat
	}
	return steady
}

// links keeps the two links from frame to frame.
type links struct {
	of           *scenario.Scenario
	page, paused string
	at           world.Instant
}

// State is what is on screen.
func (pb *Playback) State() history.State {
	if pb.links.of != pb.scenario {
		pb.links = links{of: pb.scenario, page: pb.scenario.Link(), at: Never}
	}
	return history.State{Page: pb.links.page, Run: pb.scenario, At: pb.Playhead.At(), Playing: pb.Playhead.playing}
}

// Link opens the State. While the run plays, it names no moment: the address would never stand still.
func (pb *Playback) Link() string {
	state := pb.State()
	if state.Playing {
		return state.Page
	}
	if pb.links.at != state.At {
		pb.links.at, pb.links.paused = state.At, state.Run.PausedAt(state.At).Link()
	}
	return pb.links.paused
}
