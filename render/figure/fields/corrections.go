package fields

// The marks of corrections.

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/words"
)

const correctionLife = 700 * time.Millisecond

// lifeOf is how long the marks of an entity's correction last: longer, if they are part of a story.
func (s *screen) lifeOf(id world.EntityID) time.Duration {
	if s.undone.moved(id) || s.subject != nil {
		return takenBackLife
	}
	return correctionLife
}

// latestCorrections picks one correction for each entity, since a run of them would pile up: the latest, unless a much
// larger one is still fading.
func (s *screen) latestCorrections() (marked [world.MaxEntities]*trace.Correction) {
	for _, c := range s.Meter.Trace.Corrections.Between(s.At.Add(-takenBackLife), s.At) {
		life, undone := s.lifeOf(c.Entity), s.undone.moved(c.Entity)
		switch {
		case c.Node != s.Node, s.At.Sub(c.At) > life, c.Was.Absent(), c.Is.Absent():
		case undone && c.At < s.undone.guess.At, !undone && c.Was.Epoch != c.Is.Epoch, s.Meter.Weight(c) < figure.Visible:
		default:
			old := marked[c.Entity]
			if old == nil || 2*s.Meter.Weight(c) > s.Meter.Weight(old)*float64(s.Fade(old.At, life)) {
				marked[c.Entity] = c
			}
		}
	}
	return marked
}

// offset is how far an entity is drawn from where its node has it, in percent of the field.
func (s *screen) offset(id world.EntityID) float64 {
	if sight := &s.Frame.Sights[id]; !sight.Absent() {
		return s.Stage.Percent(s.Drawn(id).Sub(sight.Pos))
	}
	return 0
}

// isLeftOff reports whether an error is being tolerated.
func (s *screen) isLeftOff(id world.EntityID) bool {
	return s.offset(id) >= measure.Noticeable && s.Node.IsPlayer() && !s.Meter.Smooths(s.Node, id, s.Frame.Sights[id].Kind)
}

func drawCorrections(b *board, s *screen) {
	fixes := s.latestCorrections()
	for i, fix := range fixes[:len(s.Frame.Sights)] {
		id := world.EntityID(i)
		switch {
		case fix == nil || s.undone.moved(id):
		case s.undone.guess != nil && fix.At.Sub(s.undone.at) < correctionLife/2:
			fix = nil // It would distract from the event that was taken back.
		case fix.Is.Kind == world.Ball:
			path, _ := wrongPath(b, s, fix)
			symbols.WrongPath(b.Canvas, path, s.Fade(fix.At, correctionLife))
		}
		drawConvergence(b, s, id, fix)
	}
}

// drawConvergence gives each method a mark of its own: an arrow over a jump, a solid line along a glide, and a measuring
// line for as long as an entity is left off. The correction may be nil. The note has no words yet.
func drawConvergence(b *board, s *screen, id world.EntityID, fix *trace.Correction) (told note, how words.Mending) {
	sight := &s.Frame.Sights[id]
	pen := func(method int) render.Color {
		if s.subject != nil {
			method = s.subject.Pen
		}
		_, color := symbols.Pen(b.Canvas, method)
		return color
	}
	if fix != nil {
		shown, opacity := s.Meter.Converged(fix), s.Fade(fix.At, s.lifeOf(id))
		b.notes.since = fix.At
		jumped, jumpedBack, glides, glided := words.Jumped, words.JumpedBack, words.Glides, words.Glided
		if b.stage.Has(world.Gravity) {
			jumped, jumpedBack = words.Snapped, words.SnappedBack
		}
		if s.goesBack(fix, shown.By) {
			jumped, glides, glided = jumpedBack, words.GlidesBack, words.GlidedBack
		}
		switch {
		case shown.Jumped():
			told = note{mark: b.arrow(fix.Is.Kind, fix.Is.Pos.Sub(shown.By), fix.Is.Pos, opacity), color: b.Theme.Wrong}
			how = jumped
		case shown.How == measure.Smoothed:
			at := drawGlide(b, s, fix, b.Theme.Field.Mix(pen(symbols.SmoothPen), opacity))
			told, how = note{mark: render.Around(at, 14, 14), color: pen(symbols.SmoothPen)}, glided
			if s.offset(id) >= settled {
				how = glides
			}
		}
	}
	if !s.isLeftOff(id) {
		return told, how
	}
	aside := b.besideRail(sight.Kind, sight.Pos)
	from, to := b.point(s.Drawn(id)).Add(aside), b.point(sight.Pos).Add(aside)
	symbols.Offset(b.Canvas, from, to, pen(symbols.ToleratePen))
	told = note{b.outline(sight.Kind, s.Drawn(id)), "", pen(symbols.ToleratePen), cmp.Or(sight.Vel, world.Vec{X: 1}), false}
	return told, words.StaysOff
}

// goesBack reports whether a correction is against an entity's course, give or take 45 degrees. One that undoes a goal
// always is, and one that undoes a bounce sends the ball on.
func (s *screen) goesBack(fix *trace.Correction, by world.Vec) bool {
	if s.undone.moved(fix.Entity) && fix.Is.Kind != world.Avatar {
		return s.undone.guess.Event.Kind != world.Bounce
	}
	return by.WithLen(1).Dot(fix.Was.Vel.WithLen(1)) < -math.Sqrt2/2
}

// settled is the offset under which a glide is over, in percent of the field.
const settled = 0.5

// drawGlide follows an entity from a correction until it was drawn in its place again, and returns a point to name
// that by, which soon stands still.
func drawGlide(b *board, s *screen, fix *trace.Correction, color render.Color) render.Point {
	aside := b.besideRail(fix.Is.Kind, fix.Is.Pos)
	path := b.newPath(usualPath)
	for frame, picture := range figure.Frames(s.Meter, s.Node, fix.At, s.At) {
		sight := &frame.Sights[fix.Entity]
		if sight.Epoch != fix.Is.Epoch {
			break
		}
		end := picture.Figures[fix.Entity].Pos
		path = append(path, b.point(end).Add(aside))
		if s.Stage.Percent(end.Sub(sight.Pos)) < settled {
			break
		}
	}
	if len(path) == 0 {
		return b.point(fix.Is.Pos)
	}
	symbols.Glide(b.Canvas, path, color)
	gap := b.point(fix.Is.Pos).Sub(b.point(fix.Was.Pos)).Len()
	if i := slices.IndexFunc(path, func(p render.Point) bool { return p.Sub(path[0]).Len() > gap }); i >= 0 {
		return path[i]
	}
	return path[len(path)-1]
}

// arrow draws a jump, and returns the place to name it by: where it lands.
func (b *board) arrow(kind world.Kind, was, is world.Vec, opacity float32) render.Rect {
	from, to, landing := b.point(was), b.point(is), b.outline(kind, is)
	// It bows towards the nearer of the top and the bottom, and so away from the paths that it joins.
	towards := render.Pt(to.X, b.box.Y-b.box.H)
	if to.Y > from.Y {
		towards.Y = b.box.Bottom() + b.box.H
	}
	if aside := b.besideRail(kind, is); aside != (render.Point{}) {
		from, to, towards = from.Add(aside), to.Add(aside), to.Add(aside.Scale(10))
		landing = render.Around(to, 14, 14)
	} else if way := to.Sub(from); way.Len() > landing.W {
		to = to.Sub(way.Scale(landing.W / 2 / way.Len())) // The body would hide the arrow's head.
	}
	symbols.CorrectionArrow(b.Canvas, from, to, towards, opacity)
	return landing.Inset(-3, -3)
}

// besideRail is the step aside for the mark of an avatar on a rail, which would hide one on its own track.
func (b *board) besideRail(kind world.Kind, pos world.Vec) render.Point {
	switch box := b.outline(kind, pos); {
	case kind != world.Avatar || b.stage.Has(world.Bumps):
		return render.Point{}
	case hasLanes(b.stage):
		return render.Pt(0, -box.H/2-3)
	case box.Center().X > b.box.Center().X:
		return render.Pt(-box.W/2-6, 0)
	default:
		return render.Pt(box.W/2+6, 0)
	}
}
