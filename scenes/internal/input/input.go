// Package input turns the keyboard and a touch screen's pad into the keys of a game.
package input

import (
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// Input records a person's keys, from the keyboard or the pad, into the scenario that plays.
type Input struct {
	*playback.Playback
	// OnPress is told of each key that is recorded.
	OnPress func()

	keyboard keyboard
	pad      padLayout
}

// Reset lets go of every key, for a new run.
func (in *Input) Reset() {
	for p, keys := range in.keyboard.down {
		in.keyboard.stale[p] |= keys
	}
	in.keyboard = keyboard{stale: in.keyboard.stale}
}

// Forget implements playback.Keys.
func (in *Input) Forget() { clear(in.keyboard.recorded[:]) }

// Seats says of A and B whether a person plays them.
type Seats [len(keyLayouts)]bool

// keysOfA are those of A's keys that the user holds.
func (in *Input) keysOfA(clip playback.Clip) (down host.Keys) {
	held, struck := PlainKeys(in.UI)
	held |= struck
	for i, own := range keyLayouts[world.A] {
		if held.Has(own.key) || clip.Arrows && held.Has(keyLayouts[world.B][i].key) {
			down |= own.key
		}
	}
	return down
}

// keyLayout is one player's half of the keyboard.
type keyLayout [6]struct {
	game world.Keys
	key  host.Keys
	cap  string
}

var keyLayouts = [...]keyLayout{
	world.A: {
		{world.Up, host.KeyW, "W"}, {world.Left, host.KeyA, "A"},
		{world.Down, host.KeyS, "S"}, {world.Right, host.KeyD, "D"},
		{world.Fire, host.KeyF, "F"}, {world.Throw, host.KeyG, "G"},
	},
	world.B: {
		{world.Up, host.KeyUp, "↑"}, {world.Left, host.KeyLeft, "←"},
		{world.Down, host.KeyDown, "↓"}, {world.Right, host.KeyRight, "→"},
		{world.Fire, host.KeyK, "K"}, {world.Throw, host.KeyL, "L"},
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
	// stale have been down since an earlier run, so they take nobody over.
	stale [len(keyLayouts)]world.Keys
	taps  [len(keyLayouts)]tap
}

// tap is the keys that went down last, and when.
type tap struct {
	keys world.Keys
	at   world.Instant
}

// sustain keeps a key down for a whole tick. A machine reads its keys once a tick, and would miss a quicker tap.
func (in *Input) sustain(p int, keys world.Keys) world.Keys {
	t := &in.keyboard.taps[p]
	if since := in.Playhead.At().Sub(t.at); !in.Playhead.Playing() || since < 0 || since > in.Scenario().TickLength() {
		t.keys = 0
	}
	if fresh := keys &^ in.keyboard.down[p]; fresh != 0 {
		t.keys, t.at = t.keys|fresh, in.Playhead.At()
	}
	in.keyboard.down[p] = keys
	return keys | t.keys
}

// PlainKeys are the keys that no control has taken, unless they are part of a shortcut of the browser or the system.
func PlainKeys(ui *kit.UI) (held, struck host.Keys) {
	held, struck = ui.Keys.Free()
	if (held | struck).Has(host.KeyCommand) {
		return 0, 0
	}
	return held, struck
}

// Update takes the keys that play, pause, step and steer.
func (in *Input) Update() {
	// A slider under the pointer takes ← and →, but not from a running game that steers with them.
	in.UI.GameKeys = 0
	if in.Playhead.Playing() && in.Scenario().Game().Stage.Steering&world.Left != 0 {
		in.UI.GameKeys = host.KeyLeft | host.KeyRight
	}
	held, struck := PlainKeys(in.UI)
	if struck.Has(host.KeySpace) {
		in.Playhead.Toggle()
	}
	if struck.Has(host.KeyComma) {
		in.Playhead.Step(-1)
	}
	if struck.Has(host.KeyPeriod) {
		in.Playhead.Step(1)
	}
	// A tap that came and went within one frame is held for that frame.
	down := held | struck
	if in.Scenario().Compares() && !in.Scenario().Keyboards().Live() {
		down &^= host.KeyUp | host.KeyDown | host.KeyLeft | host.KeyRight // They choose a cell.
	}
	in.steer(down)
}

// steer gives the players the keys that are down, and those of the pad.
func (in *Input) steer(down host.Keys) {
	for p := range keyLayouts {
		keys := keyLayouts[p].read(down) & in.Scenario().Game().Stage.Steering
		if world.Player(p) == in.padPlayer() {
			keys |= in.padKeys()
		}
		in.keyboard.stale[p] &= keys
		if in.Scenario().Keyboards()[world.Player(p)].Control != scenario.Person {
			keys &^= in.keyboard.stale[p]
		}
		if keys&^in.keyboard.down[p] != 0 && !in.Playhead.Playing() {
			in.Playhead.Toggle()
		}
		keys = in.sustain(p, keys)
		// A link can end with a key still down. Past its last stroke, that key is the person's to hold or let go.
		last, ok := in.Scenario().Keyboards()[world.Player(p)].LastStroke()
		if ok && last.At <= in.Playhead.At() && in.Scenario().Keyboards()[world.Player(p)].Control == scenario.Person {
			in.keyboard.recorded[p] = last.Keys
		}
		// Letting go takes nobody over, if the play that the key was down for has been undone.
		if keys == 0 && in.Scenario().Keyboards()[world.Player(p)].Control != scenario.Person {
			in.keyboard.recorded[p] = 0
		}
		if in.Playhead.Playing() && keys != in.keyboard.recorded[p] {
			in.press(world.Player(p), keys)
		}
	}
}

// press records a person's keys from the next millisecond on.
func (in *Input) press(p world.Player, keys world.Keys) {
	in.Playhead.YieldToPerson()
	in.OnPress()
	at := min(in.Playhead.At()+playback.Millisecond, playback.LongestRun)
	if last, ok := in.Scenario().Keyboards()[p].LastStroke(); ok && last.At > at {
		in.UI.Toast.Confirm("You play on from here, in place of the keys that came later.")
	}
	in.keyboard.recorded[p] = keys
	played := in.Scenario().WithStroke(p, scenario.Stroke{At: at, Keys: keys})
	if scenario.StagingOf(in.Scenario()) != nil { // Its tapes last for seconds, and a person needs someone to play against.
		played = played.WithBotsFrom(at)
	}
	in.Record(played, at)
}

// Release ends the tapes with nothing held, before the playhead leaves their end.
func (in *Input) Release() {
	for p, keys := range in.keyboard.recorded {
		if keys != 0 && in.Scenario().Keyboards()[world.Player(p)].Control == scenario.Person {
			in.press(world.Player(p), 0)
		}
	}
}

// GiveToPeople gives A and B to people or to bots.
func (in *Input) GiveToPeople(people Seats) {
	if in.Scenario().Keyboards().Live() && people == (Seats{}) {
		in.Editor.KeepChanges(in.Playhead.NextChange())
	}
	for p, person := range people {
		if !person && in.Scenario().Keyboards()[world.Player(p)].Control != scenario.Bot {
			in.keyboard.recorded[p] = 0
			in.Editor.Set(scenario.Control.For(p), setting.Chosen(scenario.Bot))
		}
	}
	for p, person := range people {
		if person && in.Scenario().Keyboards()[world.Player(p)].Control != scenario.Person {
			in.press(world.Player(p), 0)
			in.Playhead.Play()
		}
	}
}

// UpdateClip is Update for a clip, in which only A can be taken over.
func (in *Input) UpdateClip(clip playback.Clip) {
	wasLive := in.Scenario().Keyboards().Live()
	in.steer(in.keysOfA(clip))
	if in.Scenario().Keyboards().Live() && !wasLive {
		// Whoever takes over wants to play, and not in slow motion.
		in.Editor.Set(scenario.Speed.All(), scenario.Speed.Default)
	}
}

// Shortcut is some keys, and what they do.
type Shortcut struct{ Keys, Does string }

// Shortcuts lists the keys of a scene that plays a scenario.
var Shortcuts = []Shortcut{
	{"Space", "Play or pause"},
	{", and .", "Step back or forward one tick"},
	{"P and N", "Jump to the previous or next correction, or whatever is chosen beside the scrubber"},
	{"W A S D", "Play as A. F fires and G throws"},
	{"↑ ← ↓ →", "Play as B. K fires and L throws"},
	{"Tab", "Move between the controls. The arrows then change one, and Enter presses it"},
	{"Esc", "Close what is open, and give the keys back to the game"},
}
