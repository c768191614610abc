package timeline

import (
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

func (tr *Transport) drawScrubber(r render.Rect) {
	c, end := &tr.Canvas, tr.End()
	clock := figure.Number("%.2f", tr.Playhead.At().Seconds(), 0.01) + c.Number(" / %.4g s", end.Seconds(), 0.1)
	if tr.Busy() && tr.Moment.At != tr.Playhead.At() {
		clock = "simulating…"
	}
	const leastLanes = 56
	lanes := r.H >= leastLanes
	switch {
	case lanes:
		r = tr.drawOverview(r)
	case r.W >= 240:
		tr.UI.TextIfRoom(r.CutRight(104), clock, c.Theme.Muted)
		r = r.Inset(6, 0)
	case r.W >= 150:
		tr.UI.TextIfRoom(r.CutRight(48), tr.Canvas.Number("%.1f s", tr.Playhead.At().Seconds(), 0.1), c.Theme.Muted)
	}
	if !lanes {
		tr.markRun(r)
	}

	change := tr.UI.Scrubber("at", r, kit.Slider{
		Label: scenario.At.Label, Value: clock, Position: float64(tr.Playhead.At()) / float64(end), Trackless: lanes,
	})
	switch change.Action {
	case kit.Moved:
		tr.Playhead.Jump(world.Instant(change.Position * float64(end)))
	case kit.Nudged:
		tr.Playhead.Step(change.Steps)
	default:
		if change.Held {
			tr.Playhead.Pause()
		}
	}
	// What a person has yet to play is veiled, from just clear of the thumb.
	if reach := tr.Playhead.Reach(); reach < end {
		unplayed := render.Around(r.Center(), r.W, 6)
		if lanes {
			unplayed = r.Inset(0, 4)
		}
		unplayed.CutLeft(kit.TrackX(r, float64(reach)/float64(end)) + 10 - r.X)
		c.Box(unplayed, 0, c.Theme.Page.Fade(0.7))
	}
	if lanes {
		r = r.CutBottom(30) // What the user did is marked under the last lane.
	}
	tr.markEdits(r)
	tr.drawLoopOnScrubber(r)
}

// DrawLanes draws the slim timeline with no buttons beside it. It is the scrubber too, except on a slide.
func (tr *Transport) DrawLanes(r render.Rect) {
	if tr.UI.Hidden.Has(kit.Handles) {
		tr.drawOverview(r)
	} else {
		tr.drawScrubber(r)
	}
}

// drawOverview draws the whole run in lanes, and returns the scrubber's track over them.
func (tr *Transport) drawOverview(r render.Rect) (track render.Rect) {
	const names, clock = 52, 52
	tr.Canvas.Box(r, 8, tr.UI.Theme.Panel)
	tr.UI.Reader.Say("panel/timeline", host.RoleImage, r, "The whole run, with a lane for each machine")
	r.CutLeft(names)
	r.CutRight(gap)
	tr.UI.TextIfRoom(r.CutRight(clock), tr.Canvas.Number("%.1f s", tr.Playhead.At().Seconds(), 0.1), tr.UI.Theme.Muted)
	left, right := kit.TrackX(r, 0), kit.TrackX(r, 1)
	axis := figure.Axis{Span: tr.Scenario().Duration(), Left: left, Width: max(right-left, 1)}
	viewport := timelines.Viewport{Axis: &axis, Top: r.Y, Height: r.H}
	if tr.narrator.Told {
		viewport.Lit = &tr.narrator.Story
	}
	timelines.DrawOverview(&tr.Canvas, viewport, &tr.Moment)
	tr.UI.Hint(r, "The whole run, with a lane for each machine. Each slanted line is a packet. Drag to go back and forth.")
	return r
}

// markRun puts above the track what the run did: short marks for corrections that a player would notice, and tall
// ones for events taken back.
func (tr *Transport) markRun(r render.Rect) {
	c, end := &tr.Canvas, tr.End()
	x := func(at world.Instant) render.Px { return kit.TrackX(r, min(float64(at)/float64(end), 1)) }
	above := func(at world.Instant, height render.Px, color render.Color) {
		c.Line(render.Pt(x(at), r.Center().Y-7-height), render.Pt(x(at), r.Center().Y-7), render.Solid(1.5), color)
	}
	meter, last := tr.Moment.Meter, world.Instant(0)
	for _, correction := range meter.Trace.Corrections.Between(0, end) {
		const mostMarks = 150
		if correction.Node.IsPlayer() && correction.At-last > end/mostMarks && meter.Size(correction) >= measure.Noticeable {
			above(correction.At, 2, c.Theme.Wrong.Mix(c.Theme.Page, 0.4))
			last = correction.At
		}
	}
	for _, verdict := range meter.Trace.Verdicts.Between(0, end) {
		if verdict.Node.IsPlayer() && meter.TakenBack(verdict) {
			above(verdict.At, 8, c.Theme.Wrong)
		}
	}
}

// markEdits puts below the track what the user did: timed changes, and edits to packets.
func (tr *Transport) markEdits(r render.Rect) {
	c, end := &tr.Canvas, tr.End()
	below := func(at world.Instant, color render.Color, hint string) {
		tip := render.Pt(kit.TrackX(r, min(float64(at)/float64(end), 1)), r.Center().Y+5)
		c.Triangle(tip, tip.Add(render.Pt(-4, 7)), tip.Add(render.Pt(4, 7)), color)
		tr.UI.Hint(render.Around(tip.Add(render.Pt(0, 4)), 10, 10), hint)
	}
	// A mark stands for all the changes within its pixel.
	pixel := end / world.Instant(max(r.W, 1))
	for rest := tr.Scenario().Changes(); len(rest) > 0; rest = rest[len(rest.UpTo(rest[0].At+pixel)):] {
		below(rest[0].At, c.Theme.Muted, "Changed here: "+rest[0].Key.Label)
	}
	for _, edit := range tr.Scenario().Edits() {
		below(edit.At, c.Theme.Accent, "A packet edit: "+string(edit.Action))
	}
}
