package figure

// Why a shot that hit on its shooter's screen did or did not count.

import (
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

const judgementLife = 1600 * time.Millisecond

// shownJudgement is a judgement, as one screen tells it. It is empty if there is none to tell.
type shownJudgement struct {
	*trace.Judgement
	// present is where this node had the target when it learned of the shot.
	present world.Vec
}

// judgement marks the latest call: on the server when it is made, and on the two players' screens once they hear of it.
func (f *field) judgement() (shown shownJudgement) {
	t := f.Meter.Trace
	var since world.Instant
	for _, j := range t.Judgements.Between(f.At.Add(-node.Memory), f.At) {
		if at, heard := f.heardOf(j); heard && f.At.Sub(at) < judgementLife {
			shown.Judgement, since = j, at
		}
	}
	j := shown.Judgement
	if j == nil {
		return shown
	}
	shot, opacity, radius := &j.Claim, f.fade(since, judgementLife), f.length(f.stage.Avatar.X)
	shooter := world.Player(shot.Subject)
	if f.viewer == node.Of(shooter) {
		if f.undone.guess != nil && f.undone.guess.Event.EventID == shot.EventID {
			f.say(headline{ofRetraction, f.undone.at, shot.Pos, f.Join("hit taken back: ", f.excuse(j)), f.Theme.Wrong})
		}
		return shownJudgement{}
	}

	shown.present = j.Present
	if before, ok := t.FrameAt(f.viewer, since-1); ok && f.viewer != node.Server {
		shown.present = t.Frames.At(before).Sights[shot.Other].Pos
	}
	if f.apart(shown.present, j.Seen) {
		f.faint(f.outline(world.Avatar, shown.present), f.Theme.Players[shot.Other], opacity)
	}
	f.sights(f.point(j.Seen), radius+4, f.Theme.Field.Mix(f.Theme.Players[shooter], opacity))
	if f.viewer != node.Server {
		if j.Upheld && f.apart(shown.present, j.Seen) {
			words := f.Join(f.Join("hit where ", shooter.String()), f.Join(" saw ", world.Player(shot.Other).String()))
			f.say(headline{ofJudgement, since, shot.Pos, words, f.Theme.Right})
		}
		return shown
	}

	if !j.Void {
		f.hitbox(f.point(j.Tested), radius+1, opacity)
	}
	if back := f.point(j.Tested).Sub(f.point(j.Present)); j.Rewound > 0 && back.Len() > 2*radius+10 {
		edge, color := back.Scale((radius+3)/back.Len()), f.Theme.Field.Mix(f.Theme.Accent, opacity)
		tip := f.point(j.Tested).Sub(edge)
		f.Line(f.point(j.Present).Add(edge), tip, replayedStroke, color)
		f.arrowhead(tip, back, 7, color)
	}
	color := f.Theme.Right
	if !j.Upheld {
		color = f.Theme.Wrong
	}
	f.say(headline{ofJudgement, since, shot.Pos, f.ruling(j), color})
	return shown
}

// heardOf is when the outcome of a judged shot reached the viewer, if it has, and if it concerns them.
func (f *field) heardOf(j *trace.Judgement) (at world.Instant, heard bool) {
	if !f.viewer.IsPlayer() {
		return j.At, true
	}
	if me := f.viewer.Player().Avatar(); me != j.Claim.Subject && me != j.Claim.Other {
		return 0, false
	}
	// A shooter who has died learns that the shot is void before the server has even seen it.
	for _, v := range f.Meter.Trace.Verdicts.Between(j.At.Add(-judgementLife), f.At) {
		if v.Node == f.viewer && v.Status != node.Predicted && v.Event.Missed().EventID == j.Claim.Missed().EventID {
			at, heard = v.At, true
		}
	}
	return at, heard
}

// fallen is whoever had died by the time of a judgement: the shooter, or else the target.
func (f *field) fallen(j *trace.Judgement) world.Player {
	if i, ok := f.Meter.Trace.FrameAt(node.Server, j.At-1); ok {
		if shooter := &f.Meter.Trace.Frames.At(i).Sights[j.Claim.Subject]; shooter.Out || shooter.Epoch != j.Claim.Epoch {
			return world.Player(j.Claim.Subject)
		}
	}
	return world.Player(j.Claim.Other)
}

// excuse is why a shot did not count.
func (f *field) excuse(j *trace.Judgement) string {
	switch {
	case j.Void:
		return f.Join(f.fallen(j).String(), " was dead")
	case f.apart(j.Tested, j.Seen):
		return f.Join(world.Player(j.Claim.Other).String(), " had moved")
	default:
		return "no clear shot"
	}
}

var judgeKey, _ = scenario.Settings.Find("judge")

// ruling is how the server came to its call.
func (f *field) ruling(j *trace.Judgement) string {
	shooter, outcome := world.Player(j.Claim.Subject), ": miss"
	if j.Upheld {
		outcome = ": hit"
	}
	switch judge := f.Scenario.Values().Word(judgeKey); {
	case j.Void:
		return f.Join("no hit: ", f.excuse(j))
	case j.Rewound > 0:
		return f.Join(f.Number("rewound %.0f ms", world.Milliseconds(j.Rewound), 1), outcome)
	case judge == "shooter" && f.fallen(j) == shooter:
		return f.Join(shooter.String(), " is dead, but believed: hit")
	case judge == "shooter":
		return f.Join(f.Join(shooter.String(), "’s screen says"), outcome)
	case judge == "target":
		return f.Join(f.Join(world.Player(j.Claim.Other).String(), "’s screen says"), outcome)
	default:
		return f.Join("tested on arrival", outcome)
	}
}

// nameHitboxes labels the two places of a target that had moved, where there is room.
func (f *field) nameHitboxes(j *shownJudgement) {
	if j.Judgement == nil || !f.apart(j.Seen, j.present) {
		return
	}
	seen, present, reach := f.point(j.Seen), f.point(j.present), f.length(f.stage.Avatar.X)+7
	name := func(at, other render.Point, p world.EntityID, words string) {
		words = f.Join(world.Player(p).String(), words)
		box := render.Around(at, render.Small.Width(words)+4, 15)
		// Each label stands on the side that is away from the other place.
		switch away := at.Sub(other); {
		case max(away.Y, -away.Y) > box.H && at.X+reach+box.W < f.well.Right():
			box.X = at.X + reach
		case away.Y > 0 || away.Y == 0 && away.X > 0:
			box.Y = at.Y + reach
		default:
			box.Y = at.Y - reach - box.H
		}
		if box.X > f.well.X && box.Right() < f.well.Right() && box.Y > f.well.Y && box.Bottom() < f.well.Bottom() {
			f.Box(box, 3, f.Theme.Field)
			f.Text(box.Center(), render.Center, words, render.Small, f.Theme.Players[p])
		}
	}
	name(seen, present, j.Claim.Subject, " saw")
	name(present, seen, j.Claim.Other, " was")
}
