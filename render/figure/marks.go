package figure

// What a field shows of the recent past: events, corrections, and paths that were taken back.

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

const (
	eventLife      = 600 * time.Millisecond
	correctionLife = 700 * time.Millisecond
	takenBackLife  = 1400 * time.Millisecond
)

// disputable events are those that a player could care to argue about.
func disputable(e *world.Event) bool { return e.Kind != world.Serve && e.Kind != world.Whistle }

func (f *field) events() {
	verdicts := &f.Meter.Trace.Verdicts
	for i, v := range verdicts.Between(f.At.Add(-eventLife), f.At) {
		if v.Node == f.viewer && v.Status != node.Revoked && disputable(&v.Event) && !f.overtaken(i) {
			radius := 2.2 * render.Px(f.stage.Ball.X) * f.scale.X
			f.event(f.point(v.Event.Pos), radius, v.Status, f.fade(v.At, eventLife))
		}
	}
}

// overtaken reports whether the node has since changed its mind about a verdict's event.
func (f *field) overtaken(index int) bool {
	verdicts := &f.Meter.Trace.Verdicts
	old := verdicts.At(index)
	for i, v := range verdicts.Between(old.At, f.At) {
		if i > index && v.Node == old.Node && v.Event.EventID == old.Event.EventID {
			return true
		}
	}
	return false
}

// corrections marks one correction for each entity, since a run of them would pile up: the latest, unless a much larger
// one is still fading.
func (f *field) corrections() {
	var marked [world.MaxEntities]*trace.Correction
	for _, c := range f.Meter.Trace.Corrections.Between(f.At.Add(-correctionLife), f.At) {
		old := marked[c.Entity]
		if c.Node == f.viewer && (old == nil || 2*f.Meter.Size(c) > f.Meter.Size(old)*float64(f.fade(old.At, correctionLife))) {
			marked[c.Entity] = c
		}
	}
	for _, c := range marked {
		if c == nil {
			continue
		}
		from, to, towards := f.point(c.Was.Pos), f.point(c.Is.Pos), f.box.Center()
		if c.Is.Kind == world.Avatar {
			// An avatar would hide an arrow on its own track, so the arrow stands beside it.
			box := f.outline(world.Avatar, c.Is.Pos)
			aside := render.Pt(box.W/2+6, 0)
			if hasLanes(f.stage) {
				aside = render.Pt(0, -box.H/2-3)
			} else if to.X > towards.X {
				aside.X = -aside.X
			}
			from, to, towards = from.Add(aside), to.Add(aside), to.Add(aside.Scale(10))
		} else {
			f.wrongPath(c)
		}
		f.correctionArrow(from, to, towards, f.fade(c.At, correctionLife))
	}
}

// wrongPath goes back from a correction along what the node had simulated, for as long as that was wrong.
func (f *field) wrongPath(c *trace.Correction) {
	t := f.Meter.Trace
	f.points = append(f.points, f.point(c.Was.Pos))
	for i := t.Frames.After(c.At-1) - 1; i >= t.Frames.First() && c.At.Sub(t.Frames.At(i).At) < takenBackLife; i-- {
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
		if f.stage.Percent(sight.Pos.Sub(truth)) <= world.Negligible {
			break
		}
	}
	f.flush(takenBackStroke, f.Theme.Wrong.Fade(f.fade(c.At, correctionLife)))
}

var takenBackWords = [...]string{world.Bounce: "bounce taken back", world.Goal: "goal taken back"}

func (f *field) takenBack() {
	var latest *trace.Verdict
	for _, v := range f.Meter.Trace.Verdicts.Between(f.At.Add(-takenBackLife), f.At) {
		if v.Node == f.viewer && v.Status == node.Revoked && disputable(&v.Event) {
			f.event(f.point(v.Event.Pos), 6, node.Revoked, f.fade(v.At, takenBackLife))
			latest = v
		}
	}
	if latest == nil || f.lens.Bare {
		return
	}
	// The words stand towards the middle and below the score, clear of the paths at the end of the court.
	seen := f.box.Intersect(f.well)
	within := seen.Inset(seen.W*0.13, 6)
	within.CutTop(30)
	at := f.point(latest.Event.Pos)
	if at.Y < seen.Center().Y {
		at.Y += seen.H * 0.27
	} else {
		at.Y -= seen.H * 0.27
	}
	f.tag(at, within, takenBackWords[latest.Event.Kind], f.Theme.Wrong)
}
