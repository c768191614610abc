package lab

import (
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/host"
)

// keyLayout is one player's half of the keyboard.
type keyLayout [4]struct {
	game world.Keys
	key  host.Keys
	cap  string
}

var keyLayouts = [...]keyLayout{
	world.A: {
		{world.Up, host.KeyW, "W"}, {world.Left, host.KeyA, "A"},
		{world.Down, host.KeyS, "S"}, {world.Right, host.KeyD, "D"},
	},
	world.B: {
		{world.Up, host.KeyUp, "↑"}, {world.Left, host.KeyLeft, "←"},
		{world.Down, host.KeyDown, "↓"}, {world.Right, host.KeyRight, "→"},
	},
}

func (k *keyLayout) read(down host.Keys) (keys world.Keys) {
	for _, binding := range k {
		if down.Has(binding.key) {
			keys |= binding.game
		}
	}
	return keys
}

type keyboard struct {
	// down is each player's keys on the last frame, and recorded those that the tape last got.
	down, recorded [len(keyLayouts)]world.Keys
	spaceWasDown   bool
}

func (l *Lab) readKeys() {
	held, struck := l.ui.FreeKeys()
	if (held | struck).Has(host.KeyCommand) {
		held, struck = 0, 0
	}
	if struck.Has(host.KeySpace) && !l.keyboard.spaceWasDown {
		l.togglePlay()
	}
	l.keyboard.spaceWasDown = held.Has(host.KeySpace)
	if struck.Has(host.KeyComma) {
		l.step(-1)
	}
	if struck.Has(host.KeyPeriod) {
		l.step(1)
	}
	for p := range keyLayouts {
		// A tap that came and went within one frame is held for that frame.
		keys := keyLayouts[p].read(held|struck) & l.scenario.Game().Stage.Steering
		if keys&^l.keyboard.down[p] != 0 && !l.playing {
			l.togglePlay()
		}
		l.keyboard.down[p] = keys
		if l.playing && keys != l.keyboard.recorded[p] {
			l.press(world.Player(p), keys)
		}
	}
}

// press records a person's keys from the next millisecond on.
func (l *Lab) press(p world.Player, keys world.Keys) {
	at := min(l.playhead+millisecond, longestRun)
	l.keyboard.recorded[p] = keys
	l.record(l.scenario.WithStroke(p, scenario.Stroke{At: at, Keys: keys}), at)
}

// releaseKeys ends the tapes with nothing held, before the playhead leaves their end.
func (l *Lab) releaseKeys() {
	for p, keys := range l.keyboard.recorded {
		if keys != 0 {
			l.press(world.Player(p), 0)
		}
	}
}

// seat gives A and B to people or to bots.
func (l *Lab) seat(people [len(keyLayouts)]bool) {
	for p, person := range people {
		if !person && l.scenario.Control(world.Player(p)) != scenario.Bot {
			l.keyboard.recorded[p] = 0
			l.Set(scenario.Control.For(p), setting.Chosen(scenario.Bot))
		}
	}
	for p, person := range people {
		if person && l.scenario.Control(world.Player(p)) != scenario.Person {
			l.press(world.Player(p), 0)
			l.playing = true
		}
	}
}
