package measure

import (
	"fmt"
	"math"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Story is one thing that happened, told from the trace.
type Story struct {
	// From is when it began, and At is when the player learned the outcome.
	From, At world.Instant
	Text     string
}

// Noticeable is the least correction that a player would notice, in percent of the field: about a ball's width.
const Noticeable = 3.0

// Story tells the most striking thing that ended between two instants: an event that was taken back, or else the latest
// noticeable correction, or else how long the latest key press took to show.
func (m *Meter) Story(from, to world.Instant) (Story, bool) {
	t := m.Trace
	for i := t.Verdicts.After(to) - 1; i >= t.Verdicts.After(from); i-- {
		if v := t.Verdicts.At(i); v.Status == node.Revoked && v.Node.IsPlayer() && v.Event.Kind != world.Serve {
			return m.tellRevocation(v), true
		}
	}
	for i := t.Corrections.After(to) - 1; i >= t.Corrections.After(from); i-- {
		if c := t.Corrections.At(i); c.Node.IsPlayer() && m.Size(c) >= Noticeable {
			return m.tellCorrection(c), true
		}
	}
	for i := m.Answers.After(to) - 1; i >= m.Answers.After(from); i-- {
		if answer := m.Answers.At(i); answer.Viewer != answer.Stroke.Player && answer.Stroke.Keys != 0 {
			if own, ok := m.AnswerTo(&answer.Stroke, answer.Stroke.Player, to); ok {
				return tellResponse(answer, own), true
			}
		}
	}
	return Story{}, false
}

// Size is how far a correction moved the simulated state, in percent of the field.
func (m *Meter) Size(c *trace.Correction) float64 { return m.stage.Percent(c.Was.Pos.Sub(c.Is.Pos)) }

// Guessed is the instant at which a node first predicted the event of a verdict, or the verdict's own.
func Guessed(t *trace.Trace, verdict *trace.Verdict) world.Instant {
	for i := t.Verdicts.After(verdict.At) - 1; i >= t.Verdicts.First(); i-- {
		if v := t.Verdicts.At(i); v.Node == verdict.Node && v.Event.EventID == verdict.Event.EventID && v.Status == node.Predicted {
			return v.At
		}
	}
	return verdict.At
}

func (m *Meter) tellRevocation(revoked *trace.Verdict) Story {
	guessed := Guessed(m.Trace, revoked)
	news := "it had not happened"
	for _, v := range m.Trace.Verdicts.Between(revoked.At, revoked.At) {
		if v.Node == revoked.Node && v.Status == node.Confirmed && v.Event.Epoch == revoked.Event.Epoch &&
			v.Event.Turn == revoked.Event.Turn {
			news = "it was a " + v.Event.Kind.String()
			break
		}
	}
	return Story{guessed, revoked.At, fmt.Sprintf("%s saw a %s. %.0f ms later a packet said that %s, so %s took the %s back.",
		revoked.Node, revoked.Event.Kind, world.Milliseconds(revoked.At.Sub(guessed)), news, revoked.Node, revoked.Event.Kind)}
}

func (m *Meter) tellCorrection(c *trace.Correction) Story {
	story := Story{From: c.At, At: c.At}
	if packet := m.Trace.Packet(c.Cause); packet != nil {
		story.From = packet.Sent
	}
	if c.Is.Kind != world.Avatar {
		story.Text = fmt.Sprintf("%s had guessed the ball’s path. A packet brought the real one, which was %.0f %% of the field away.",
			c.Node, m.Size(c))
		return story
	}
	owner := world.Player(c.Entity)
	// The guess began to go wrong at the key press that this frame is the first to show.
	for _, answer := range m.Answers.Between(c.At, c.At) {
		if answer.Stroke.Player == owner && node.Of(answer.Viewer) == c.Node {
			story.From = min(story.From, answer.Stroke.At)
		}
	}
	guess := "kept moving"
	if c.Was.Vel == (world.Vec{}) {
		guess = "stood still"
	}
	story.Text = fmt.Sprintf("%s guessed that %s’s %s %s. A packet said that it %s: the guess was off by %.0f %% of the field.",
		c.Node, owner, m.scenario.Game().AvatarNoun, guess, courseChange(c.Was.Vel, c.Is.Vel), m.Size(c))
	return story
}

func courseChange(was, is world.Vec) string {
	const same = 1e-6
	switch speedUp := is.Len() - was.Len(); {
	case was.Sub(is).Len() < same:
		return "was somewhere else"
	case was == world.Vec{}:
		return "had set off"
	case is == world.Vec{}:
		return "had stopped"
	case was.Dot(is) < 0:
		return "had turned round"
	case math.Abs(speedUp) < same:
		return "had turned"
	case speedUp > 0:
		return "was faster"
	default:
		return "was slower"
	}
}

func tellResponse(remote *Answer, own world.Instant) Story {
	s := &remote.Stroke
	return Story{s.At, max(own, remote.Shown), fmt.Sprintf(
		"%s pressed %s. It showed on %s’s own screen after %.0f ms, and on %s’s after %.0f ms.",
		s.Player, s.Keys, s.Player, world.Milliseconds(own.Sub(s.At)), remote.Viewer, world.Milliseconds(remote.Shown.Sub(s.At)))}
}
