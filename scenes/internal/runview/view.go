// Package runview puts together the parts that the Lab, Compare and a lesson's stage share.
package runview

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/input"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/narration"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/readout"
	"github.com/laglab/laglab/scenes/internal/timeline"
)

// View is a scenario that plays, with the parts that show and change it.
type View struct {
	*playback.Playback
	Input     input.Input
	Controls  controls.Controls
	Narrator  narration.Narrator
	Replay    narration.Replay
	Timeline  timeline.Timeline
	Transport timeline.Transport
	Metrics   readout.Metrics
	Legend    readout.Legend
	Switcher  Switcher

	jumps    narration.Jumps
	captions [node.MaxNodes]captions
	// struck is this frame's keys, some of which act only once its moment is known.
	struck host.Keys
}

// New returns a view that draws through ui.
func New(ui *kit.UI, s *scenario.Scenario, vary playback.Varier) *View {
	pb := playback.New(ui, vary)
	v := &View{Playback: pb, Metrics: readout.NewMetrics(pb), Legend: readout.Legend{Playback: pb}}
	v.Replay = narration.Replay{Playback: pb, Legend: &v.Legend}
	v.Narrator = narration.Narrator{Playback: pb, Replay: &v.Replay}
	v.jumps = narration.Jumps{Narrator: &v.Narrator}
	v.Input = input.Input{Playback: pb, OnPress: v.Narrator.Dismiss}
	v.Controls = controls.Controls{Playback: pb, Input: &v.Input, OpenRun: v.Open}
	v.Timeline, v.Transport = timeline.New(&v.Narrator, &v.Legend), timeline.NewTransport(&v.Input, &v.jumps)
	v.Switcher, pb.Playhead.Keys = Switcher{Playback: pb, view: v}, &v.Input
	v.Open(s)
	return v
}

// Open replaces the run as a whole.
func (v *View) Open(s *scenario.Scenario) {
	v.Input.Reset()
	v.Narrator.Reset()
	v.Legend.Reset()
	v.Controls.Reset(s)
	v.Playback.Open(s)
}

// Advance takes the keys, moves on and simulates. It reports whether there is a Moment to draw.
func (v *View) Advance() (ready bool) {
	v.Playhead.HoldStill()
	v.Input.Update()
	_, v.struck = input.PlainKeys(v.UI)
	v.Playhead.Advance(v.UI.In.Elapsed)
	return v.CatchUp()
}

// AdvanceClip is Advance for a playhead that stays within a clip. Unless the clip is playable, it takes no keys.
func (v *View) AdvanceClip(clip playback.Clip) (ready bool) {
	if clip.Playable {
		v.Input.UpdateClip(clip)
	}
	if clip.Playable && v.Scenario().Keyboards().Live() {
		v.Playhead.Advance(v.UI.In.Elapsed)
	} else {
		v.Playhead.AdvanceWithin(clip, v.UI.In.Elapsed)
	}
	return v.CatchUp()
}

// Narrate ends an update that found a Moment, once the scene has put the focus where it belongs.
func (v *View) Narrate() {
	v.Narrator.Update()
	v.jumps.Obey(v.struck)
	v.Replay.Update()
	v.Timeline.Update()
}

// DrawOverlay ends a drawing that had a Moment, with the replay if that is open.
func (v *View) DrawOverlay() {
	v.Replay.Draw()
	v.UI.Later(v.HeadStart)
}

// DrawSimulating stands in for the figures until the first are ready.
func (v *View) DrawSimulating(r render.Rect) {
	v.UI.List.Text(r.Center(), render.Center, "Simulating…", render.Heading, v.UI.Theme.Muted)
}

// GiveUp drops a run that was refused, with its story, and reports whether there is still a picture.
func (v *View) GiveUp() (shows bool) {
	shows = v.Playback.GiveUp()
	if !shows {
		v.Narrator.Reset()
	}
	return shows
}

// Shelve frees a large run that is out of sight, with its story, and reports whether it did.
func (v *View) Shelve() (shelved bool) {
	shelved = v.Playback.Shelve()
	if shelved {
		v.Narrator.Reset()
	}
	return shelved
}

// Playing reports whether the playhead moves.
func (v *View) Playing() bool { return v.Playhead.Playing() }
