// Package measure turns a trace into what players saw and into figures. It applies convergence, as a pass over the
// trace that can be redone without simulating again, and it holds the table of metrics.
package measure

import (
	"math/bits"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Meter follows a trace as it grows. Several can follow one trace, each with its own convergence.
type Meter struct {
	Trace *trace.Trace
	// Pictures holds what was drawn for each frame of the trace, under the same index.
	Pictures Pictures
	// Answers holds each key press, at the instant when it first showed on a screen.
	Answers trace.Log[Answer]
	// WindUps holds what concealment draws, at the instant of each frame that has any.
	WindUps trace.Log[WindUp]
	// Brief, if set before measuring, skips the metrics that are sampled on every frame or packet. That saves work
	// where only the pictures, the responses and the corrections are wanted. See also CompareScreens.
	Brief bool
	// skipped holds the passes that no wanted metric needs.
	skipped passes

	scenario *scenario.Scenario
	stage    *world.Stage
	players  world.Player
	ghosts   string
	// code is nil unless a screen converges by the user's own, and prints holds what that has printed.
	code *script.Sandbox
	// codeShrank is by how much it has shrunk the offsets that it did not drop, less what it has added to them.
	codeShrank float64
	prints     trace.Log[script.Print]
	// ruled says that corrections are also measured by the ruler.
	ruler scenario.Ruler
	ruled bool
	// steadyWithin is the share by which a velocity may change from frame to frame, and still count as kept.
	steadyWithin float64
	screens      [node.MaxNodes]screen
	held         [node.MaxNodes]heldFrame
	keys         [world.MaxPlayers]keyWatch
	tallies      []tally
	// served holds the players whose figures a node's rollbacks and anti-messages count in: its own, or a server's.
	served [node.MaxNodes]node.Set
	// scored holds the latest events whose points were counted, since every node confirms each.
	scored     []world.EventID
	until      world.Instant
	worstError float64
	// The indexes of the next records to read.
	stroke, frame, compared, packet, correction, turn, verdict, judgement, rollback, late, lock, holdup, foul int
}

// NewMeter returns a meter at the start of a trace, which must not have forgotten anything yet. Only the scenario's
// drawn settings may differ from those of the run, whose play stays as it was.
func NewMeter(s *scenario.Scenario, t *trace.Trace) *Meter {
	m := new(Meter)
	m.Restart(s, t)
	return m
}

// Restart is NewMeter, in the memory of an old one.
func (m *Meter) Restart(s *scenario.Scenario, t *trace.Trace) {
	m.Pictures.errors.Clear()
	m.Answers.Clear()
	m.WindUps.Clear()
	*m = Meter{
		Trace: t, Pictures: m.Pictures, Answers: m.Answers, WindUps: m.WindUps,
		scenario: s, stage: &s.Game().Stage, players: s.Players(), ghosts: s.Values().Word(scenario.Ghost.All()),
		tallies: make([]tally, s.Players()),
	}
	m.ruler, m.ruled = s.Ruler()
	m.loadCode()
	if s.Path() != nil {
		m.steadyWithin = 0.02 // A recorded velocity is never quite the same twice.
	}
	_, start := s.Match()
	for p := range m.players {
		t := &m.tallies[p]
		t.scored, t.rollsBack = m.stage.HasEvents(), s.Technique().RollsBack
		t.unjudged, t.cancels = unjudged(s.Technique()), s.Technique().Machinery.Has(node.AntiMessages)
		t.checks = s.Technique().Checks(s.Layout().Topology(), s.Values())
		t.presses = s.Game().Presses != 0
		m.screens[p].offsets = s.Screen(p, m.code)
		m.keys[p] = keyWatch{
			player: p, tally: t, keys: start.Entities[p].Keys, conceals: technique.HasAddOn(s.Values(), technique.Concealment, p),
		}
		for _, id := range [...]node.ID{node.Of(p), s.Layout().Home(p)} {
			m.served[id] = m.served[id].With(node.Of(p))
		}
	}
}

// Scenario is what is being measured.
func (m *Meter) Scenario() *scenario.Scenario { return m.scenario }

// Until is the instant up to which the trace has been measured.
func (m *Meter) Until() world.Instant { return m.until }

// CatchUp measures all that the trace has gained.
func (m *Meter) CatchUp() { m.AdvanceTo(m.Trace.Until) }

// AdvanceTo measures up to an instant that the trace has reached.
func (m *Meter) AdvanceTo(until world.Instant) {
	t := m.Trace
	for end := t.Strokes.After(until); m.stroke < end; m.stroke++ {
		stroke := t.Strokes.At(m.stroke)
		m.keys[stroke.Player].unseen = append(m.keys[stroke.Player].unseen, *stroke)
		m.tallies[stroke.Player].missed += bits.OnesCount(uint(stroke.Missed))
	}
	for end := t.Frames.After(until); m.frame < end; m.frame++ {
		f := t.Frames.At(m.frame)
		if m.skipped&drawPass == 0 {
			m.readPicture(f)
		}
		if f.Node.IsPlayer() && f.At != 0 && !f.Held() {
			m.followKeys(f)
		}
	}
	if m.makes(gapPass) {
		m.CompareScreens()
	}
	for end := t.Packets.After(until); m.packet < end && m.makes(packetPass); m.packet++ {
		m.countPacket(t.Packets.At(m.packet))
	}
	for end := t.Verdicts.After(until); m.verdict < end; m.verdict++ {
		m.countVerdict(t.Verdicts.At(m.verdict))
	}
	m.readJudgements(until)
	for end := t.Rollbacks.After(until); m.rollback < end; m.rollback++ {
		r := t.Rollbacks.At(m.rollback)
		for p := range m.served[r.Node].All() {
			m.tallies[p].rollback.add(float64(r.Depth()))
		}
	}
	for end := t.Latecomers.After(until); m.late < end; m.late++ {
		late := t.Latecomers.At(m.late)
		for p := range m.served[late.Node].All() {
			if late.Node != node.Server || p.Player() == late.Player {
				m.tallies[p].late++
			}
		}
	}
	for end := t.Locks.After(until); m.lock < end; m.lock++ {
		news := t.Locks.At(m.lock)
		m.tallies[news.Node].countLock(news)
	}
	for end := t.Holdups.After(until); m.holdup < end; m.holdup++ {
		m.countHoldup(t.Holdups.At(m.holdup))
	}
	for end := t.Fouls.After(until); m.foul < end; m.foul++ {
		if foul := t.Fouls.At(m.foul); foul.Kind == node.Desync {
			m.tallies[foul.Node].desyncs++
		}
	}
	m.until = max(m.until, until)
}

// Forget drops the pictures and the trace from before an instant that has been measured.
func (m *Meter) Forget(before world.Instant) {
	m.Trace.Forget(before)
	m.Pictures.errors.Forget(before)
	m.Answers.Forget(before)
	m.WindUps.Forget(before)
	m.prints.Forget(before)
}

// Frames counts those that have been measured.
func (m *Meter) Frames() int { return m.frame }

// Bytes is the memory that the meter takes, beside the trace.
func (m *Meter) Bytes() int {
	return m.Pictures.bytes() + m.Answers.Bytes() + m.WindUps.Bytes() + m.prints.Bytes()
}

// Results returns the metrics so far, which hold until the meter moves on.
func (m *Meter) Results() *Results {
	r := &Results{seconds: m.until.Seconds(), unit: m.ruler.Unit, skipped: m.skipped, failure: m.Failure()}
	r.watched = m.stage.Has(world.Replayed)
	for p := range m.players {
		t := m.tallies[p].clone()
		s := &m.screens[p]
		for id, e := range s.episodes {
			kink, turn := s.kinks[id], s.turns[id]
			e.end(&t, s.at)
			kink.end(&t)
			turn.end(&t.headingJump)
		}
		r.tallies = append(r.tallies, t)
	}
	return r
}

func (m *Meter) readPicture(f *trace.Frame) {
	switch picture := m.draw(f); {
	case !m.makes(framePass):
	case f.Held():
		m.countJudder(f, &picture)
	case f.Node.IsPlayer() && f.At != 0:
		m.sample(f, &picture)
	}
}

func (m *Meter) followKeys(f *trace.Frame) {
	own := &m.keys[f.Node]
	own.readKeys(f)
	own.followPresses(f, m.stage, &m.WindUps)
	if m.stage.Has(world.Grabs) {
		own.countGrab(f, m.stage, m.players)
	}
	for p := range m.players {
		m.keys[p].countAnswers(f, m.players, &m.Answers)
	}
}

// countJudder measures only the judder of a picture that is drawn again. For all else the earlier frame is still on screen.
func (m *Meter) countJudder(f *trace.Frame, picture *Picture) {
	for p := range m.players {
		if node.Of(p) != f.Node {
			last := &m.screens[f.Node].strides[p]
			m.tallies[f.Node].countStride(last, f.At, &f.Sights[p], picture.Figures[p].Pos, m.steadyWithin)
		}
	}
}
