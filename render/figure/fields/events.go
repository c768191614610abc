package fields

// The events that a node has lately guessed or confirmed.

import (
	"fmt"
	"slices"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/words"
)

const (
	eventLife   = 600 * time.Millisecond
	scoringLife = 1200 * time.Millisecond
)

func drawEvent(b *board, s *screen, index int) {
	v := s.Meter.Trace.Verdicts.At(index)
	drawRepeats(b, s, index)
	switch e := &v.Event; {
	case e.Points > 0:
		drawScoring(b, s, v, s.firstShown(index))
	case s.isDisputedSave(v):
		b.eventMark(e, node.Confirmed, s.Fade(v.At, scoringLife))
		b.notes.say(headline{ofEvent, v.At, e.Pos, fmt.Sprintf(words.SavedIt, e.Judge), b.Theme.Right})
	case e.Kind.Disputable():
		b.eventMark(e, v.Status, s.Fade(v.At, eventLife))
		if s.doubts(v) {
			b.notes.say(headline{ofEvent, v.At, e.Pos, words.Deed(v), b.Theme.Text})
		}
	}
}

// doubts reports whether a verdict is a fresh guess at a bump or a grab, whose other party may no longer be there.
func (s *screen) doubts(v *trace.Verdict) bool {
	return (v.Event.Kind == world.Bump || v.Event.Kind == world.Grab) &&
		v.Status == node.Predicted && s.At.Sub(v.At) < eventLife
}

// isDisputedSave reports whether a verdict is a bounce in whose place another screen showed a goal, and was wrong to.
func (s *screen) isDisputedSave(v *trace.Verdict) (disputed bool) {
	if v.Event.Kind != world.Bounce {
		return false
	}
	goal := v.Event.EventID
	goal.Kind, goal.Other = world.Goal, v.Event.Judge.Avatar()
	for _, other := range s.Meter.Trace.Verdicts.Between(v.At.Add(-takenBackLife), s.At) {
		if other.Node != v.Node && other.Event.EventID == goal {
			if other.Status == node.Confirmed {
				return false
			}
			disputed = disputed || other.Status == node.Revoked
		}
	}
	return disputed
}

// isNews reports whether a verdict put its event on the screen, and did not merely settle one that was there.
func (s *screen) isNews(index int) bool {
	verdicts := &s.Meter.Trace.Verdicts
	v := verdicts.At(index)
	for i, other := range verdicts.Between(v.At.Add(-node.Memory), v.At) {
		// A hit that turns into a miss is still the one shot.
		same := other.Event.EventID == v.Event.EventID ||
			v.Event.Kind.IsShot() && other.Event.Kind.IsShot() && other.Event.Missed().EventID == v.Event.Missed().EventID
		shownBefore := v.Status != node.Predicted && other.At < v.At
		if other.Node == v.Node && same && (shownBefore || i > index && other.Status == node.Revoked) {
			return false
		}
	}
	return v.Status != node.Revoked
}

// timesShown is how often the screen has shown a verdict's event as new.
func (s *screen) timesShown(index int) int {
	verdicts := &s.Meter.Trace.Verdicts
	last, times := verdicts.At(index), 0
	for _, v := range verdicts.Between(last.At.Add(-scoringLife), last.At) {
		switch {
		case v.Node != last.Node || v.Event.EventID != last.Event.EventID:
		case v.Status == node.Predicted:
			times++
		case v.Status == node.Revoked:
			times = 0
		}
	}
	return times
}

// drawRepeats marks an event that the screen has shown as new more than once, with a ring for each time.
func drawRepeats(b *board, s *screen, index int) {
	last, times := s.Meter.Trace.Verdicts.At(index), s.timesShown(index)
	if times < 2 {
		return
	}
	place := last.Event.Pos
	if last.Event.Kind.IsShot() {
		place = last.Event.From
	}
	for ring := range times {
		radius := b.length(b.stage.Avatar.X) + 5*render.Px(ring+1)
		b.Ring(b.point(place), radius, render.Solid(1.5), b.Theme.Wrong.Fade(s.Fade(last.At, scoringLife)))
		b.placer.Spare(render.Around(b.point(place), 2*radius, 2*radius))
	}
	text := fmt.Sprintf(words.ShownAgain, last.Event.Kind, times)
	b.notes.say(headline{ofRetraction, last.At, place, text, b.Theme.Wrong})
}

func drawScoring(b *board, s *screen, v, shown *trace.Verdict) {
	e, opacity := &v.Event, s.Fade(v.At, scoringLife)
	if e.Kind == world.Goal && shown.Cause == 0 && b.lens.Detail == Everything {
		drawOpponentThen(b, s, shown, opacity)
	}
	if e.Kind == world.Hit {
		b.tracer(e, opacity)
	}
	// On the server, a judged hit has its hitboxes for a mark.
	if s.Node.IsPlayer() || s.call.Judgement == nil || s.call.Claim.EventID != e.EventID {
		b.eventMark(e, v.Status, opacity)
	}

	text, color := announce(b.Theme, v)
	b.notes.say(headline{ofEvent, v.At, s.placeOf(e), text, color})
}

// announce words a score, as a question while it is a guess.
func announce(theme *render.Theme, v *trace.Verdict) (string, render.Color) {
	if v.Status == node.Predicted {
		return words.Deed(v), theme.Text
	}
	return words.Deed(v), theme.Right
}

// placeOf is where to name an event: for a kill, at the victim, while they lie there.
func (s *screen) placeOf(e *world.Event) world.Vec {
	if isKill(e) && s.Frame.Sights[e.Other].Out {
		return s.Drawn(e.Other)
	}
	return e.Pos
}

func isKill(e *world.Event) bool { return e.Kind == world.Hit || e.Kind == world.Impact }

// nameKills names each of the kills that explain one another: those of one tick, and that of a shooter who is also shot.
func nameKills(b *board, s *screen) {
	var kills []*trace.Verdict
	for i, v := range s.Meter.Trace.Verdicts.Between(s.At.Add(-scoringLife), s.At) {
		if v.Node == s.Node && v.Status != node.Revoked && isKill(&v.Event) && !s.overtaken(i) {
			kills = append(kills, v)
		}
	}
	for _, v := range kills {
		e := &v.Event
		linked := slices.ContainsFunc(kills, func(other *trace.Verdict) bool {
			o := &other.Event
			return other != v && (o.Tick == e.Tick || o.Scorer.Avatar() == e.Other || e.Scorer.Avatar() == o.Other)
		})
		if text, color := announce(b.Theme, v); linked {
			b.notes.add(b.around(s.placeOf(e)), text, color)
			if e.Kind == world.Hit {
				b.tracer(e, s.Fade(v.At, scoringLife))
			}
		}
	}
}

// eventMark puts an event's verdict on the stage. That of a win goes round the winner.
func (b *board) eventMark(e *world.Event, status node.Status, opacity float32) {
	switch {
	case opacity <= 0:
	case e.Kind == world.Win && status != node.Revoked:
		symbols.Burst(b.Canvas, b.point(e.Pos), 1.7*b.length(b.stage.Avatar.X), status, opacity)
	default:
		symbols.Verdict(b.Canvas, b.point(e.Pos), max(2*b.length(b.stage.Ball.X), 6), e, status, opacity)
	}
}

// tracer is the line of an instant shot, in its shooter's colour. Labels keep off it.
func (b *board) tracer(shot *world.Event, opacity float32) {
	drawn := len(b.Ops)
	b.Line(b.point(shot.From), b.point(shot.Pos), render.Solid(1.5), b.Theme.Players[shot.Subject].Fade(0.85*opacity))
	b.placer.AvoidDrawn(b.Ops[drawn:])
}

// drawOpponentThen shows where this node had the paddle or the body that decided an event. It has moved since, or been
// corrected, so without this a ball seems to pass through a paddle, and a body to bump into nothing.
func drawOpponentThen(b *board, s *screen, shown *trace.Verdict, opacity float32) {
	e, t := &shown.Event, s.Meter.Trace
	id := e.Other
	if e.Kind != world.Bump {
		id = e.Judge.Avatar()
	} else if node.Of(world.Player(id)) == s.Node {
		id = e.Subject
	}
	var then *trace.Sight
	for i := t.Frames.After(shown.At) - 1; i >= t.Frames.First() && shown.At.Sub(t.Frames.At(i).At) < scoringLife; i-- {
		if frame := t.Frames.At(i); frame.Node == s.Node {
			then = &frame.Sights[id]
			// A goal was settled earlier, when the ball drew level with the paddle's face.
			behind := frame.Sights[e.Subject].Pos.Sub(then.Pos).Dot(world.Vec{X: e.Pos.X - then.Pos.X}.WithLen(1))
			if e.Kind != world.Goal || behind <= -b.stage.Avatar.X-b.stage.Ball.X {
				break
			}
		}
	}
	if then != nil && s.Apart(then.Pos, s.Drawn(id)) {
		b.faintCopy(id, &then.Entity, opacity)
	}
}

// overtaken reports whether the node has since changed its mind about a verdict's event.
func (s *screen) overtaken(index int) bool {
	verdicts := &s.Meter.Trace.Verdicts
	old := verdicts.At(index)
	for i, v := range verdicts.Between(old.At, s.At) {
		if i > index && v.Node == old.Node && v.Event.EventID == old.Event.EventID {
			return true
		}
	}
	return false
}

// firstShown is the guess that a verdict settles, or the verdict itself if there was none.
func (s *screen) firstShown(index int) *trace.Verdict {
	verdicts := &s.Meter.Trace.Verdicts
	last := verdicts.At(index)
	for i, oldest := index-1, verdicts.After(last.At.Add(-node.Memory)); last.Status != node.Predicted && i >= oldest; i-- {
		if v := verdicts.At(i); v.Node == last.Node && v.Event.EventID == last.Event.EventID && v.Status == node.Predicted {
			return v
		}
	}
	return last
}
