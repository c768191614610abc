package measure

// What a screen did with a correction. Stories, marks and captions all go by this, so they agree with the picture.

import (
	"time"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Noticeable is the least correction that a player would notice, in percent of the field: about a ball's width.
const Noticeable = 3.0

// Size is how far a correction moved the simulated state, in percent of the field.
func (m *Meter) Size(c *trace.Correction) float64 { return m.stage.Percent(c.Was.Pos.Sub(c.Is.Pos)) }

// Showing is a way in which a correction reached the picture.
type Showing uint8

// The showings.
const (
	Warped Showing = iota
	// PastLimit is a jump under a method that would have avoided one, but for its tolerance or its snap distance.
	PastLimit
	// OtherLife is a jump under such a method, to where the entity is in another epoch.
	OtherLife
	Tolerated
	Smoothed
)

// Convergence is what became of a correction, on the frame that first had it.
type Convergence struct {
	How Showing
	// By is the jump or, with none, the way from the picture to the simulated place. Earlier offsets are part of both.
	By world.Vec
	// Curve is that of a smooth, and Over its smoothing time or its half-life. A user's code has neither.
	Curve converge.Curve
	Over  time.Duration
}

// Jumped reports whether the picture went to the simulated place at once.
func (c Convergence) Jumped() bool { return c.How != Tolerated && c.How != Smoothed }

// Converged says what a correction did to the picture. It must have been measured.
func (m *Meter) Converged(c *trace.Correction) Convergence {
	i, ok := m.Trace.FrameAt(c.Node, c.At)
	if !ok || !c.Node.IsPlayer() || !m.scenario.Technique().Guesses {
		return Convergence{How: Warped, By: c.Is.Pos.Sub(c.Was.Pos)}
	}
	figure, rule := m.Pictures.At(i).Figures[c.Entity], m.screens[c.Node].offsets.Rule(c.Entity, c.Is.Kind)
	left := m.Trace.Frames.At(i).Sights[c.Entity].Pos.Sub(figure.Pos)
	switch {
	case rule.Warps():
		return Convergence{How: Warped, By: figure.Jump}
	case c.Was.Epoch != c.Is.Epoch:
		return Convergence{How: OtherLife, By: figure.Jump}
	case left == world.Vec{} && m.stage.Percent(figure.Jump) > rule.Limit():
		return Convergence{How: PastLimit, By: figure.Jump}
	case rule.Method == converge.Mine && left == world.Vec{}:
		return Convergence{How: Warped, By: figure.Jump}
	case rule.Method == converge.Tolerate, rule.Method == converge.Mine && !m.codeGlides():
		return Convergence{How: Tolerated, By: left}
	default:
		return Convergence{How: Smoothed, By: left, Curve: rule.Curve, Over: rule.Time}
	}
}

// Smooths reports whether a player's screen closes an entity's offset, and does not leave it.
func (m *Meter) Smooths(player node.ID, id world.EntityID, kind world.Kind) bool {
	method := m.screens[player].offsets.Rule(id, kind).Method
	return method == converge.Smooth || method == converge.Mine && m.codeGlides()
}

// codeGlides reports whether a user's code closes offsets, as a smoother does, and neither keeps nor widens them.
func (m *Meter) codeGlides() bool { return m.codeShrank > world.Negligible }

// Weight is the size of a correction or, if it was the last straw for a larger offset, of that jump.
func (m *Meter) Weight(c *trace.Correction) float64 {
	if shown := m.Converged(c); shown.How == PastLimit {
		return max(m.Size(c), m.stage.Percent(shown.By))
	}
	return m.Size(c)
}
