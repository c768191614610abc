package measure

// What corrections do to a picture beside moving it: they change its speed, and turn it.

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

// The metrics of that.
var (
	Kink = &Metric{
		Name: "kink_pct", Label: "A correction kinks", Unit: "%", FullUnit: ofTheField,
		Help: "Kink: for each correction, the most that it changed a thing’s drawn step from one frame to the next, " +
			"through its position and its velocity. The thing’s own steering is left out.",
		needs:   drawPass,
		samples: func(t *tally) *series { return &t.kink },
	}
	headingJump = &Metric{
		Name: "heading_jump_deg", Label: "A correction turns", Unit: "degrees",
		Help:    "For each correction of a heading, the farthest that it turned the picture in one frame.",
		needs:   drawPass,
		samples: func(t *tally) *series { return &t.headingJump },
	}
)

// peak is the largest value since the latest correction, until that has had all its effect.
type peak struct {
	open bool
	most float64
}

func (p *peak) restart(all *series) {
	p.end(all)
	p.open = true
}

func (p *peak) note(value float64) { p.most = max(p.most, math.Abs(value)) }

func (p *peak) end(all *series) {
	if p.open {
		all.add(p.most)
	}
	*p = peak{}
}

// kink follows the part of an entity's drawn step that is due to corrections.
type kink struct {
	peak
	// length is the same peak by the ruler, if there is one.
	length peak
	// jump is how far convergence moved it on the last frame, and swerve a change of velocity that has yet to show.
	jump, swerve world.Vec
}

func (k *kink) end(t *tally) {
	k.peak.end(&t.kink)
	k.length.end(&t.kinkLength)
}

// step takes a frame's jump, and its correction if it has one.
func (k *kink) step(m *Meter, elapsed time.Duration, jump world.Vec, c *node.Correction) {
	change := jump.Sub(k.jump).Add(k.swerve.Scale(world.Seconds(elapsed)))
	k.jump, k.swerve = jump, world.Vec{}
	if c != nil {
		// Some of this frame's step may have had the new velocity already.
		swerve, shown := c.Is.Vel.Sub(c.Was.Vel), min(c.Before, elapsed)
		change = change.Add(swerve.Scale(world.Seconds(shown)))
		k.swerve = swerve.Scale(1 - float64(shown)/float64(max(elapsed, 1)))
	}
	k.note(m.stage.Percent(change))
	k.length.note(m.ruler.Length(change))
}
