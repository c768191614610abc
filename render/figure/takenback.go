package figure

// An event that was taken back: the path that was wrong, the point that the node went back to, and the new path.

import (
	"cmp"
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

const takenBackLife = 1600 * time.Millisecond

// retraction is an event as a node first showed it, and the instant at which it took it back. It is empty with no guess.
type retraction struct {
	guess *trace.Verdict
	at    world.Instant
}

// latestRetraction leaves out an event that has come back since, and one that was revoked before any frame showed it.
func (m *Moment) latestRetraction(viewer node.ID) (latest retraction) {
	for i, v := range m.Meter.Trace.Verdicts.Between(m.At.Add(-takenBackLife), m.At) {
		if v.Node != viewer || v.Status != node.Revoked || !v.Event.Kind.Disputable() || m.overtaken(i) {
			continue
		}
		// Of several that fall together, the first brought the others about, and one that scored matters most.
		if guess := m.firstShown(i); guess.At < v.At && (v.At > latest.at || v.Event.Points > latest.guess.Event.Points) {
			latest = retraction{guess, v.At}
		}
	}
	return latest
}

// moved reports whether the event had changed an entity's course.
func (r retraction) moved(id world.EntityID) bool {
	if r.guess == nil {
		return false
	}
	switch e := &r.guess.Event; e.Kind {
	case world.Bump:
		return id == e.Subject || id == e.Other
	case world.Hit, world.Impact:
		return id == e.Other
	default:
		return id == e.Subject
	}
}

func (f *field) takenBack() {
	guess := f.undone.guess
	if guess == nil {
		return
	}
	e, opacity := &guess.Event, f.fade(f.undone.at, takenBackLife)
	switch e.Kind {
	case world.Hit:
		f.Line(f.point(e.From), f.point(e.Pos), takenBackStroke, f.Theme.Wrong.Fade(0.7*opacity))
	case world.Goal, world.Bounce, world.Bump:
		f.opponentThen(guess, opacity)
	default:
	}
	f.bothPaths(opacity)
	f.eventMark(e, node.Revoked, opacity)
	f.say(headline{ofRetraction, f.undone.at, e.Pos, f.Join(e.Kind.String(), " taken back"), f.Theme.Wrong})
}

// bothPaths draws the films of the rollback that took the event back or, with none, what the trace shows of the same.
func (f *field) bothPaths(opacity float32) {
	t := f.Meter.Trace
	for _, r := range t.Rollbacks.Between(f.undone.at, f.undone.at) {
		if r.Node != f.viewer {
			continue
		}
		for id := range r.Is.Frames[0] {
			was, is := r.Was.Frames[r.Depth()][id].Pos, r.Is.Frames[r.Depth()][id].Pos
			if id := world.EntityID(id); f.undone.moved(id) && f.apart(was, is) {
				f.filmPath(r.Is.Frames, id)
				f.flushRedone(opacity)
				f.filmPath(r.Was.Frames[fork(r.Rollback, id):], id)
				f.flushWrong(opacity)
			}
		}
		return
	}
	// A replay can bump again a little later, so it may take several corrections to be rid of one event.
	var first, last [world.MaxEntities]*trace.Correction
	for _, c := range t.Corrections.Between(f.undone.guess.At+1, f.undone.at) {
		if c.Node == f.viewer && f.undone.moved(c.Entity) && f.Meter.Size(c) >= measure.Noticeable {
			first[c.Entity], last[c.Entity] = cmp.Or(first[c.Entity], c), c
		}
	}
	for id, c := range first {
		if c != nil {
			f.redonePath(last[id], f.wrongPath(c, opacity), opacity)
		}
	}
}

// fork is the last frame on which both films have an entity in the same place.
func fork(r *node.Rollback, id world.EntityID) (n int) {
	for n < r.Depth() && r.Was.Frames[n+1][id].Pos == r.Is.Frames[n+1][id].Pos {
		n++
	}
	return n
}

// filmPath collects an entity's places in its latest life, for flushWrong or flushRedone.
func (b *board) filmPath(frames [][]world.Entity, id world.EntityID) {
	for _, frame := range frames {
		if e := &frame[id]; e.Epoch == frames[len(frames)-1][id].Epoch && !e.Absent() {
			b.points = append(b.points, b.point(e.Pos))
		}
	}
}

// flushWrong first rubs out the trail that lies along the path, so that the dots stand alone.
func (c *Canvas) flushWrong(opacity float32) {
	c.Path(render.Solid(trailWidth+0.5), c.Theme.Field.Fade(opacity), c.points...)
	c.flush(takenBackStroke, c.Theme.Wrong.Fade(opacity))
}

func (c *Canvas) flushRedone(opacity float32) {
	if len(c.points) > 0 {
		start := c.points[0]
		c.flush(replayedStroke, c.Theme.Field.Mix(c.Theme.Accent, opacity))
		c.savePoint(start, opacity)
	}
}

// wrongPath goes back from a correction along what the node had simulated, for as long as that was wrong. It returns
// the last sight that was right, if it finds one.
func (f *field) wrongPath(c *trace.Correction, opacity float32) (right *trace.Sight) {
	t := f.Meter.Trace
	f.points = append(f.points, f.point(c.Was.Pos))
	for i, oldest := t.Frames.After(c.At-1)-1, t.Frames.After(c.At.Add(-takenBackLife)); right == nil && i >= oldest; i-- {
		frame := t.Frames.At(i)
		if frame.Node != f.viewer {
			continue
		}
		sight := &frame.Sights[c.Entity]
		truth, known := measure.Truth(t, c.Entity, sight)
		if !known || sight.Epoch != c.Was.Epoch {
			break
		}
		f.points = append(f.points, f.point(sight.Pos))
		if !f.apart(sight.Pos, truth) {
			right = sight
		}
	}
	f.flushWrong(opacity)
	return right
}

// redonePath follows the decider's copy from the last sight that was right. Only a rollback keeps a film of what it
// simulated again, so this stands in for one, and is drawn only if it leads to where the correction put the entity.
func (f *field) redonePath(c *trace.Correction, right *trace.Sight, opacity float32) {
	t := f.Meter.Trace
	after, ok := t.FrameAt(f.viewer, c.At)
	if right == nil || !ok {
		return
	}
	until, end := t.Frames.At(after).Sights[c.Entity].Moment, right.Pos
	f.points = append(f.points, f.point(end))
	for _, frame := range t.Frames.Between(right.Moment, until.Add(takenBackLife)) {
		if sight := &frame.Sights[c.Entity]; frame.Node == right.Decider && sight.Moment > right.Moment {
			if sight.Moment > until || sight.Epoch != right.Epoch {
				break
			}
			end = sight.Pos
			f.points = append(f.points, f.point(end))
		}
	}
	if f.stage.Percent(end.Sub(c.Is.Pos)) >= measure.Noticeable {
		f.points = f.points[:0]
	}
	f.flushRedone(opacity)
}
