package playback

import (
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
)

// ShowTellingMoment pauses where a still picture says the most: at a preset's own moment, at what an edit changed, or
// just after the largest correction or, if there is none, where the screens are farthest from their ghosts.
func (pb *Playback) ShowTellingMoment() {
	pb.Settle()
	if pb.Shown() == nil {
		return
	}
	if preset := scenario.PresetOf(pb.Focused().Scenario); preset != nil && preset.Moment > 0 {
		pb.Playhead.Jump(preset.Moment)
		return
	}
	if edits := pb.scenario.Edits(); pb.ComparesEdits && len(edits) > 0 {
		pb.Playhead.Jump(edits[len(edits)-1].At)
		pb.Settle()
		if c := pb.unedited.consequence; c != nil {
			pb.Playhead.Jump(c.Telling().Add(3 * pb.scenario.TickLength()))
			return
		}
	}
	m, best, score := &pb.Focused().Meter, pb.End()/2, 0.0
	m.CompareScreens()
	// The timeline should be full, with some future to the right of the playhead.
	span := pb.scenario.Values().Duration(scenario.Span.All())
	from, to := min(world.Instant(span), pb.End()/2), m.Until().Add(-span/4)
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
			best, score = c.At.Add(3*pb.scenario.TickLength()), size
		}
	}
	pb.Playhead.Jump(best)
}
