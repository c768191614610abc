// Package network decides what becomes of each packet: how long it takes, and whether it is lost, held back or doubled.
package network

import (
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

// Conditions describe one direction of a link. The last three are probabilities, from 0 to 1.
type Conditions struct {
	Latency time.Duration
	// Jitter is the standard deviation of the delay. A delay that would be negative is zero.
	Jitter time.Duration
	// ReorderDelay is how much longer a packet takes when it is held back.
	ReorderDelay time.Duration

	Loss, Reorder, Duplicate float64
}

// Link is one direction between two nodes.
type Link struct {
	Conditions
	seed     world.Seed
	lastSent world.Instant
	place    uint64 // of the latest packet, among those sent at that instant
}

// NewLink returns the link from one node to another.
func NewLink(seed world.Seed, from, to node.ID) Link {
	return Link{seed: seed.With(world.ForPackets).With(uint64(from)).With(uint64(to))}
}

// Fate is what becomes of a packet.
type Fate struct {
	// Delay is how long it takes, or would have taken.
	Delay time.Duration
	Lost  bool
	// A Doubled packet has a copy, which takes CopyDelay.
	Doubled   bool
	CopyDelay time.Duration
}

// Send decides the fate of a packet. That depends on the seed, the link, the instant, and the packet's place among
// those of that instant, but on no earlier packet: techniques that send different traffic still meet the same network.
func (l *Link) Send(at world.Instant) Fate {
	if at != l.lastSent {
		l.lastSent, l.place = at, 0
	}
	l.place++
	if l.Jitter == 0 && l.Loss == 0 && l.Reorder == 0 && l.Duplicate == 0 {
		return Fate{Delay: l.Latency}
	}

	// The draws come in a fixed order, so raising the loss keeps the earlier losses and every delay.
	dice := l.seed.With(uint64(at)).With(l.place).Dice()
	lost, heldBack, doubled := dice.Chance(l.Loss), dice.Chance(l.Reorder), dice.Chance(l.Duplicate)
	fate := Fate{Delay: l.delay(&dice), Lost: lost}
	if heldBack {
		fate.Delay += l.ReorderDelay
	}
	if doubled && !lost {
		const longestEcho = 10 * time.Millisecond
		fate.Doubled, fate.CopyDelay = true, fate.Delay+dice.Duration(0, longestEcho)
	}
	return fate
}

func (l *Link) delay(dice *world.Dice) time.Duration {
	return max(l.Latency+time.Duration(dice.Bell()*float64(l.Jitter)), 0)
}
