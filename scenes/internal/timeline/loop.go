package timeline

import (
	"time"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// drawLoopButton loops the selected story, or else what the timeline shows around the playhead.
func (tr *Transport) drawLoopButton(r render.Rect) {
	_, looping := tr.Loop()
	tr.UI.Hint(r, "Play one stretch over and over. Drag its ends on the scrubber, or drag along the timeline’s times.")
	if !tr.UI.Button("mark-loop", r, "Loop", kit.LookOf(looping)) {
		return
	}
	const margin = 400 * time.Millisecond
	switch span, n := tr.Scenario().Values().Duration(scenario.Span.All()), tr.narrator; {
	case looping:
		tr.Amend(tr.Scenario().Without(scenario.LoopSetting.All()))
	case n.Selected:
		tr.Editor.SetLoop(n.Story.From.Add(-margin), n.Story.Until.Add(margin))
	default:
		from := max(tr.Playhead.At().Add(-time.Duration(playheadShare*float64(span))), 0)
		tr.Editor.SetLoop(from, from.Add(span))
	}
}

// drawLoopOnScrubber draws the stretch under the track, with a handle at each end.
func (tr *Transport) drawLoopOnScrubber(track render.Rect) {
	loop, looping := tr.Loop()
	if !looping {
		return
	}
	c, end, y := &tr.Canvas, float64(tr.End()), track.Center().Y+12
	left, right := kit.TrackX(track, 0), kit.TrackX(track, 1)
	from, to := kit.TrackX(track, float64(loop.From)/end), kit.TrackX(track, float64(loop.To)/end)
	c.Path(render.Solid(2), c.Theme.Accent, render.Pt(from, y-5), render.Pt(from, y), render.Pt(to, y), render.Pt(to, y-5))
	pointed := world.Instant(end * float64((tr.UI.In.Pointer.X-left)/max(right-left, 1)))
	handle := func(id, name string, at world.Instant, x, outwards render.Px) (to world.Instant, moved bool) {
		c.Disc(render.Pt(x, y), 3.5, c.Theme.Accent)
		// They are too small for a finger, which marks a loop on the timeline instead.
		if tr.UI.In.Device.Touch {
			return at, false
		}
		grip := render.Around(render.Pt(x+4*outwards, y+1), 16, 12)
		gesture := tr.UI.Figure(id, grip, name, host.KeyLeft|host.KeyRight)
		tr.UI.ShowFocus(id, grip)
		if gesture.Hovered {
			tr.UI.Pointer.SetCursor(host.CursorDrag)
		}
		step := playback.ShortestLoop
		if gesture.Keys.Has(host.KeyShift) {
			step *= 10
		}
		switch {
		case gesture.Keys.Has(host.KeyLeft):
			return at - step, true
		case gesture.Keys.Has(host.KeyRight):
			return at + step, true
		}
		return pointed, gesture.Drag.X != 0
	}
	if at, moved := handle("loop/from", "Start of the loop. Left and right move it.", loop.From, from, -1); moved {
		tr.Editor.SetLoop(min(at, loop.To-playback.ShortestLoop), loop.To)
	}
	if at, moved := handle("loop/to", "End of the loop. Left and right move it.", loop.To, to, 1); moved {
		tr.Editor.SetLoop(loop.From, max(at, loop.From+playback.ShortestLoop))
	}
}

// drawLoopOnRuler shades the stretch behind the timeline's times, where a drag marks a new one.
func (tl *Timeline) drawLoopOnRuler(ruler render.Rect, axis *figure.Axis) {
	reach := ruler
	reach.H = tl.UI.ControlHeight(ruler.H)
	reach.Y = ruler.Bottom() - reach.H
	gesture, pointed := tl.UI.Area("ruler", reach), axis.Instant(tl.UI.In.Pointer.X)
	switch {
	case gesture.Clicked:
		tl.Playhead.Jump(pointed)
		tl.Playhead.Panned = true
	case gesture.Held && tl.UI.In.Pressed:
		tl.Playhead.Pause()
		tl.anchor = pointed
	case gesture.Drag.X != 0 && gesture.Pinch == 0:
		tl.Editor.SetLoop(tl.anchor, pointed)
	}
	tl.UI.Hint(ruler, "Click to go to a moment. Drag to loop a stretch.")
	if loop, looping := tl.Loop(); looping {
		stretch := render.Rect{X: axis.X(loop.From), Y: ruler.Y + 2, W: axis.X(loop.To) - axis.X(loop.From), H: ruler.H - 2}
		stretch = stretch.Intersect(ruler)
		if !stretch.Empty() {
			tl.Canvas.Box(stretch, 0, tl.UI.Theme.AccentSoft)
			tl.Canvas.Box(stretch.CutBottom(1.5), 0, tl.UI.Theme.Accent)
		}
	}
}
