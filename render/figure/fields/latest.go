package fields

// The one thing that just happened, in plain words.

import (
	"fmt"
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/labels"
	"github.com/laglab/laglab/render/words"
)

// drawLatest marks the weightiest thing that the screen has to tell of, and returns the entity that it is about.
func drawLatest(b *board, s *screen) world.EntityID {
	switch event, happened := s.latestEvent(); {
	case s.subject != nil:
		drawJudgement(b, s)
		if happened && s.undone.guess == nil {
			drawEvent(b, s, event)
		}
		if told, _ := drawConvergence(b, s, s.subject.ID, s.latestCorrections()[s.subject.ID]); told.heading != (world.Vec{}) {
			told.words = "still off"
			b.notes.others = append(b.notes.others, told)
		}
		return s.subject.ID
	case s.undone.guess != nil:
		return tellTakenBack(b, s)
	case s.call.Judgement != nil && (!s.Node.IsPlayer() || s.targetMoved()):
		drawJudgement(b, s)
		return s.call.Claim.Other
	case happened:
		drawEvent(b, s, event)
		return s.Meter.Trace.Verdicts.At(event).Event.Subject
	case s.hushed:
		return nothing
	default:
		all := func(world.EntityID) bool { return true }
		if about := tellLargestError(b, s, false, measure.Noticeable, all); about != nothing {
			return about
		}
		return tellFreeze(b, s)
	}
}

// tellFreeze names an avatar that lately stopped in mid-run because its buffer ran dry, and returns whose it is.
func tellFreeze(b *board, s *screen) world.EntityID {
	about := nothing
	if !s.Scenario.Technique().Interpolates || !s.Node.IsPlayer() {
		return about
	}
	var heading world.Vec
	for frame := range figure.Frames(s.Meter, s.Node, s.At.Add(-eventLife), s.At) {
		for id := range b.players.Avatar() {
			if sight := &frame.Sights[id]; frame.Stalled && id != s.Node.Player().Avatar() && sight.Vel != (world.Vec{}) {
				about, heading = id, sight.Vel
			}
		}
	}
	if about != nothing {
		text := fmt.Sprintf(words.Froze, world.Player(about))
		b.notes.others = append(b.notes.others, note{b.around(s.Drawn(about)), text, b.Theme.Warn, heading, false})
	}
	return about
}

func tellTakenBack(b *board, s *screen) world.EntityID {
	e := &s.undone.guess.Event
	saw := words.Saw(s.Node, e.Kind, b.well.Inset(-4, -4).Contains(b.point(e.Pos)))
	b.notes.say(headline{ofRetraction, s.undone.at, e.Pos, saw, b.Theme.Wrong})
	outcome := words.DidNotCount
	if winner, found := s.wentTo(e); found {
		outcome = fmt.Sprintf(words.WentTo, winner)
	} else if about := tellLargestError(b, s, true, figure.Visible, s.undone.moved); about != nothing {
		return about
	}
	if j := s.call.Judgement; j != nil && j.Claim.EventID == e.EventID && !j.Upheld {
		outcome = words.Excuse(j, s.Apart(j.Tested, j.Seen), true)
	}
	b.notes.add(labels.Inside(b.around(e.Pos), b.well), outcome, b.Theme.Wrong)
	if e.Kind == world.Hit {
		return e.Other
	}
	return e.Subject
}

// wentTo is who has since been given, on this screen, the win or the thing that it took back from another.
func (s *screen) wentTo(lost *world.Event) (winner world.Player, found bool) {
	taker := func(e *world.Event) world.Player {
		if e.Kind == world.Win {
			return e.Scorer
		}
		return e.Judge
	}
	for _, v := range s.Meter.Trace.Verdicts.Between(s.undone.guess.At, s.At) {
		e := &v.Event
		same := e.Kind == world.Win || e.Kind.IsAction() && e.Subject == lost.Subject && e.Epoch == lost.Epoch
		if v.Node == s.Node && v.Status == node.Confirmed && e.Kind == lost.Kind && same && taker(e) != taker(lost) {
			return taker(e), true
		}
	}
	return 0, false
}

// disputeIsNear reports whether some player has just had a point taken back, or is about to.
func (s *screen) disputeIsNear() bool {
	const runUp = 700 * time.Millisecond
	lost := func(v *trace.Verdict) bool { return v.Node.IsPlayer() && v.Event.Points > 0 && s.Meter.TakenBack(v) }
	return s.Meter.Trace.Verdicts.Earliest(s.At.Add(-takenBackLife), s.At.Add(runUp), lost) != nil
}

// moveOn forgets an event that was taken back, once it has had time to be read and a score or a grab has followed.
func (s *screen) moveOn() {
	const read = 900 * time.Millisecond
	if i, happened := s.latestEvent(); happened && s.undone.guess != nil {
		if v := s.Meter.Trace.Verdicts.At(i); v.Event.Kind != world.Bump && v.At.Sub(s.undone.at) > read && s.isNews(i) {
			s.undone = retraction{}
		}
	}
}

// tellLargestError shows how the largest error among some entities is got rid of, if it has a size, and returns whose it is.
// Follows says that its words go on from those of an event that was taken back.
func tellLargestError(b *board, s *screen, follows bool, least float64, among func(world.EntityID) bool) world.EntityID {
	about, fixes := nothing, s.latestCorrections()
	for i := range s.Frame.Sights {
		id := world.EntityID(i)
		size := s.offset(id)
		if fixes[id] != nil {
			size = max(size, s.Meter.Weight(fixes[id]))
		}
		if size >= least && among(id) {
			about, least = id, size
		}
	}
	if about == nothing {
		return about
	}
	kind, p := s.Frame.Sights[about].Kind, world.Player(about)
	var name fmt.Stringer = words.The{Game: s.Scenario.Game(), Kind: kind}
	followed := b.lens.Follow && (node.Of(p) == s.Node || s.Stage.Has(world.Replayed))
	if kind == world.Avatar && (!followed || s.isLeftOff(about)) {
		name = p
	}
	told, how := drawConvergence(b, s, about, fixes[about])
	if how == (words.Mending{}) {
		return nothing
	}
	told.words = how.Of(name, words.Off(s.Scenario, s.Drawn(about).Sub(s.Frame.Sights[about].Pos)), follows)
	b.notes.others = append(b.notes.others, told)
	if told.heading != (world.Vec{}) && follows {
		sight := &s.Frame.Sights[about]
		place := b.outline(sight.Kind, sight.Pos)
		b.notes.others = append(b.notes.others, note{place, "should be here", told.color, told.heading, true})
	}
	return about
}

// latestEvent is the index of the last verdict that is worth words: a score, a bump or a grab that is only a guess, a save
// that another screen missed, or an event that was shown again and again.
func (s *screen) latestEvent() (index int, found bool) {
	for i, v := range s.Meter.Trace.Verdicts.Between(s.At.Add(-scoringLife), s.At) {
		if v.Node == s.Node && v.Status != node.Revoked && !s.overtaken(i) &&
			(v.Event.Points > 0 || s.doubts(v) || s.isDisputedSave(v) || s.timesShown(i) > 1) {
			index, found = i, true
		}
	}
	return index, found
}
