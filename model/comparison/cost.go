package comparison

import (
	"time"

	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Cost is what convergence cost one entity on one screen, over a stretch of time.
type Cost struct {
	Corrected bool
	// Jump is the farthest that convergence moved it in one frame, and Left how far off it still is at the end. Both are
	// in percent of the field.
	Jump, Left float64
	// JumpLength is the farthest by the scenario's ruler.
	JumpLength float64
	// Off is the longest that it stayed away from where the node had it: one episode, as in the metric settle_ms.
	Off      time.Duration
	offSince world.Instant
	// Corrections counts those that began and prolonged that episode, and Unfinished says that it lasts to the end.
	Corrections int
	Unfinished  bool
	// Jumped says that some correction was shown at once.
	Jumped bool
	// PastLimit says that it jumped because the offset outgrew a tolerance or a snap distance.
	PastLimit bool
	// OtherLife says that it jumped into another epoch, which no method can blend.
	OtherLife bool
	// Undone is an event that the screen took back, where that moved nothing. Its time is zero if there is none.
	Undone trace.Verdict
}

func costOf(run *Run, viewer world.Player, id world.EntityID, from, to world.Instant) (cost Cost) {
	m, stage := run.Meter, &run.Scenario.Game().Stage
	ruler, _ := run.Scenario.Ruler()
	var since world.Instant
	for i, frame := range m.Trace.Frames.Between(from, to) {
		if frame.Node != node.Of(viewer) {
			continue
		}
		if cost.Left <= world.Negligible {
			since, cost.Unfinished = frame.At, false
		} else if off := frame.At.Sub(since); off > cost.Off {
			cost.Off, cost.offSince, cost.Unfinished = off, since, true
		}
		drawn := &m.Pictures.At(i).Figures[id]
		jump := stage.Percent(drawn.Jump)
		cost.JumpLength = max(cost.JumpLength, ruler.Length(drawn.Jump))
		cost.Jump, cost.Left = max(cost.Jump, jump), stage.Percent(drawn.Pos.Sub(frame.Sights[id].Pos))
	}
	cost.Corrected = cost.Jump > world.Negligible || cost.Off > 0 || cost.Left > world.Negligible
	cost.Unfinished = cost.Unfinished && cost.Left > world.Negligible
	for _, c := range m.Trace.Corrections.Between(from, to) {
		if c.Node != node.Of(viewer) || c.Entity != id {
			continue
		}
		shown := m.Converged(c)
		cost.Jumped = cost.Jumped || shown.Jumped() && stage.Percent(shown.By) > world.Negligible
		cost.PastLimit = cost.PastLimit || shown.How == measure.PastLimit
		cost.OtherLife = cost.OtherLife || shown.How == measure.OtherLife && stage.Percent(shown.By) > world.Negligible
		if c.At >= cost.offSince && c.At < cost.offSince.Add(cost.Off) {
			cost.Corrections++
		}
	}
	for _, v := range m.Trace.Verdicts.Between(from, to) {
		if !cost.Corrected && v.Node == node.Of(viewer) && m.TakenBack(v) {
			cost.Undone = *v
			break
		}
	}
	return cost
}

// Idle says why every method of convergence draws a run alike. It is the zero value if they do not.
type Idle struct {
	Reason IdleReason
	// Waiter's own keys show after Wait milliseconds, on average, if Waits. That is what never guessing costs.
	Waits  bool
	Waiter world.Player
	Wait   float64
}

// IdleReason is why nothing is corrected.
type IdleReason uint8

// The reasons. Only the part of a long run around the playhead is known, which gives the last.
const (
	NeverGuesses IdleReason = iota + 1
	OnlyBends
	RightThroughout
	RightHere
)

func (a *Analysis) idle(run *Run) Idle {
	m, t := run.Meter, run.Scenario.Technique()
	if !t.Guesses {
		return a.waiting(m)
	}
	for _, c := range m.Trace.Corrections.Between(0, m.Until()) {
		if a.Shows(c.Node) {
			return Idle{}
		}
	}
	switch {
	case t.Bends:
		return Idle{Reason: OnlyBends}
	case m.Trace.From > 0 || m.Until() < world.Instant(run.Scenario.Duration()):
		return Idle{Reason: RightHere}
	default:
		return Idle{Reason: RightThroughout}
	}
}

func (a *Analysis) waiting(m *measure.Meter) Idle {
	for _, p := range [...]world.Player{a.Viewers[0], 1 - a.Viewers[0]} {
		var waits experiment.Sample
		for _, answer := range m.Answers.Between(a.From, a.Measured) {
			if answer.Viewer == p && answer.Stroke.Player == p {
				waits.Add(world.Milliseconds(answer.Shown.Sub(answer.Stroke.At)))
			}
		}
		if waits.Count() > 0 {
			return Idle{NeverGuesses, true, p, waits.Mean()}
		}
	}
	return Idle{Reason: NeverGuesses}
}
