package fields

// A magnifier for a dispute that would be a blob on the whole field.

import (
	"fmt"
	"math"
	"slices"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/labels"
	"github.com/laglab/laglab/render/words"
)

// crowded are the events in which bodies pile up on one spot.
var crowded = []world.EventKind{world.Bump, world.Win, world.Pickup}

// drawMagnifier shows a contact that was taken back as the screen first drew it, enlarged, beside the truth of that moment.
// It stands still, so that it can be read while the game goes on.
func drawMagnifier(b *board, s *screen) {
	const leastField, leastZoom = 260, 1.5
	guess := s.undone.guess
	if guess == nil || !slices.Contains(crowded, guess.Event.Kind) || b.lens.Zoom > 0 || b.lens.Bare || b.box.W < leastField {
		return
	}
	earlier := *s.Moment
	earlier.At = guess.At
	if guess.Event.Kind == world.Pickup {
		earlier.At-- // The frame before still has the prize.
	}
	then, ok := earlier.Screen(s.Node)
	if !ok {
		return
	}
	e := &guess.Event
	pair := rivals(&then, e)
	r, keep := magnifierRoom(b, e.Pos), world.Box{Center: e.Pos, Half: b.stage.Avatar}
	for _, id := range pair {
		keep = Widen(keep, world.Box{Center: then.Drawn(id), Half: b.stage.Avatar.Scale(1.4)}, 1)
	}
	wrong, truth := mostWrong(&then, pair)
	// A truth that is far off would shrink the contact again, and the ghosts show such a gap well enough.
	both := Widen(keep, world.Box{Center: truth, Half: b.stage.Avatar.Scale(1.7)}, 1)
	if wrong != nothing && 3*b.length(both.Half.X) < r.W && 2.5*b.length(both.Half.Y) < r.H {
		keep = both
	}
	lens := CloseUpOf(r, b.stage, keep.Center, b.stage.Avatar.Scale(4), keep)
	// An event that a replay found may never have been drawn as a contact.
	apart := e.Kind == world.Bump && then.Drawn(pair[0]).Sub(then.Drawn(pair[1])).Len() > 3*b.stage.Avatar.X
	if box, _ := lens.frame(r, b.stage); apart || box.W < leastZoom*b.box.W || isEntered(b, s, r) {
		return
	}
	lens.Center, lens.Bare = keep.Center, true
	from, to := labels.Leader(render.Around(b.point(e.Pos), 24, 24), r)
	b.Line(from, to, render.Solid(1), b.Theme.Wrong.Fade(0.6))
	inner := openBoard(b.Canvas, r, s.Scenario, lens)
	firstMark := len(b.Ops)
	title := labels.New("as it looked", render.Small, b.Theme.Muted, 5, 18)
	title.Plate, title.Radius, title.Box.X, title.Box.Y = b.Theme.Field, 4, r.X+6, r.Y-title.Box.H/2
	inner.placer.Avoid(title.Box)
	drawPicture(inner, &then)
	if wrong != nothing { // It is drawn last, as it often lies under the other body.
		mark := drawOutline(inner, wrong, &then.Frame.Sights[wrong].Entity, truth, 1)
		inner.notes.add(mark, fmt.Sprintf(words.WhereItWas, world.Player(wrong)), b.Theme.Players[wrong])
	}
	drawNotes(inner, &then, b.Ops[firstMark:])
	inner.close()
	b.Outline(r, 6, render.Solid(1.5), b.Theme.Wrong)
	title.Draw(b.List)
	b.placer.Avoid(r, title.Box)
}

// isEntered reports whether any entity has been in some room since the event was taken back. The magnifier then gives way.
func isEntered(b *board, s *screen, room render.Rect) bool {
	for frame, picture := range figure.Frames(s.Meter, s.Node, s.undone.at, s.At) {
		for id := range frame.Sights {
			if sight := &frame.Sights[id]; !sight.Absent() && b.outline(sight.Kind, picture.Figures[id].Pos).Overlaps(room) {
				return true
			}
		}
	}
	return false
}

// magnifierRoom is the infield of a circuit, or else the corner that is farthest from a place.
func magnifierRoom(b *board, place world.Vec) render.Rect {
	if t := b.stage.Track; t != nil {
		return b.rect(t.Box).Inset(b.length(t.HalfWidth+6), b.length(t.HalfWidth+1))
	}
	within := b.box.Inset(6, 6)
	within.CutTop(30) // the score
	r := render.Rect{X: within.X, Y: within.Y, W: 0.38 * b.box.W, H: 0.36 * b.box.H}
	if place.X < b.stage.Size.X/2 {
		r.X = within.Right() - r.W
	}
	if place.Y < b.stage.Size.Y/2 {
		r.Y = within.Bottom() - r.H
	}
	return r
}

// rivals are the two who bumped, or the scorer and whoever else was nearest.
func rivals(s *figure.Screen, e *world.Event) [2]world.EntityID {
	if e.Kind == world.Bump {
		return [...]world.EntityID{e.Subject, e.Other}
	}
	scorer := e.Scorer.Avatar()
	other, nearest := scorer, math.Inf(1)
	for id := range s.Scenario.Players().Avatar() {
		if gap := s.Drawn(id).Sub(e.Pos).Len(); id != scorer && gap < nearest {
			other, nearest = id, gap
		}
	}
	return [...]world.EntityID{scorer, other}
}

// mostWrong is the avatar, of two, that a screen draws farthest from where it was at the later of their moments.
func mostWrong(s *figure.Screen, ids [2]world.EntityID) (wrong world.EntityID, truth world.Vec) {
	wrong, worst := nothing, 0.2 // percent of the field, which is a few pixels in a magnifier
	for _, id := range ids {
		sight := s.Frame.Sights[id]
		sight.Moment = max(s.Frame.Sights[ids[0]].Moment, s.Frame.Sights[ids[1]].Moment)
		place, known := measure.Truth(s.Meter.Trace, id, &sight)
		if off := s.Stage.Percent(place.Sub(s.Drawn(id))); known && off > worst {
			wrong, truth, worst = id, place, off
		}
	}
	return wrong, truth
}
