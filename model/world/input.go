package world

import (
	"cmp"
	"slices"
	"strings"
)

// Keys is the set of keys that a player holds.
type Keys uint8

// The keys.
const (
	Up Keys = 1 << iota
	Down
	Left
	Right
	// Fire lets off an instant shot or holds a crate, and Throw lets off a slow projectile.
	Fire
	Throw

	// Arrows are the keys that steer.
	Arrows = Up | Down | Left | Right
)

var keyNames = [...]string{"up", "down", "left", "right", "fire", "throw"}

const noKeys = "none"

// Axis is the direction that the keys point in: each part is −1, 0 or 1.
func (k Keys) Axis() Vec { return Vec{pulls[k&(Left|Right)/Left], pulls[k&(Up|Down)]} }

// pulls are those of two opposite keys: of neither, the first, the second, and both.
var pulls = [...]float64{0, -1, 1, 0}

// Names lists the keys that are held.
func (k Keys) Names() (held []string) {
	for i, key := range keyNames {
		if k&(1<<i) != 0 {
			held = append(held, key)
		}
	}
	return held
}

// String names the keys, such as "up+left" or "none".
func (k Keys) String() string { return cmp.Or(strings.Join(k.Names(), "+"), noKeys) }

// KeyNames lists the words that ParseKeys knows.
func KeyNames() []string { return slices.Concat(keyNames[:], []string{noKeys}) }

// ParseKeys reads what String writes.
func ParseKeys(text string) (keys Keys, ok bool) {
	for name := range strings.SplitSeq(strings.ToLower(text), "+") {
		name = strings.TrimSpace(name)
		if i := slices.Index(keyNames[:], name); i >= 0 {
			keys |= 1 << i
		} else if name != noKeys {
			return 0, false
		}
	}
	return keys, true
}

// InputID counts a player's changes of keys, from 1. It follows a key press through packets and states so that its
// delay can be measured. No algorithm depends on it, and it costs no bytes.
type InputID uint32

// Command is all that a player asks of one tick.
type Command struct {
	Keys Keys
	// Growth is what attribute scaling grants the player.
	Growth Growth
	// Boost is how much faster than usual they may go.
	Boost Growth
	// Leg, Step and Heading are for an avatar that replays a path: the teleports and the ticks so far, which wrap round,
	// and the way that it faces, in hundredths of a degree.
	Leg           uint8
	Step, Heading int16
	// Landing is its velocity as a teleport ends, which no earlier waypoint can tell.
	Landing [2]float32
	// Aim is the direction of a shot, as a unit vector. It is zero unless Fire or Throw is held. A thing that is held
	// gets a command too, in which Aim is the step to its holder. On a path, it is the waypoint's place.
	Aim Vec
}

// IsWaypoint reports whether the command is a place on a path. A shot has an aim too, but it comes with a key.
func (c Command) IsWaypoint() bool { return c.Keys == 0 && c.Aim != Vec{} }

// Input is a command, with the identity of the latest change of keys.
type Input struct {
	Command
	ID InputID
}

// Inputs holds one input for each player.
type Inputs [MaxPlayers]Input
