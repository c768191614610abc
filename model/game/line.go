package game

import (
	"time"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Line is the least game that shows latency: each player moves a dot along a line at constant speed.
var Line = Game{
	Choice: setting.Choice{Name: "line", Label: "Dots on a line", Help: "Each player moves a dot at constant speed."},
	Stage: world.Stage{
		Size:     world.Vec{X: lineLength, Y: lineHeight},
		Avatar:   world.Vec{X: dotRadius, Y: dotRadius},
		Steering: world.Left | world.Right,
	},
	AvatarNoun: "dot",
	MaxPlayers: world.MaxPlayers,
	Movement:   abrupt(dotSpeed),
	New:        newLine,
	NewBot:     func(me world.Player, dice world.Dice) Bot { return &lineBot{me: me, dice: dice, speed: dotSpeed} },
}

const (
	lineLength, lineHeight = 150.0, 100.0
	dotRadius              = 4.5
	dotSpeed               = 60.0 // units a second
)

type line struct {
	tick     float64
	movement *Movement
}

func newLine(setup Setup) (world.Rules, world.World) {
	var w world.World
	for p := range setup.Players {
		y := lineHeight * float64(p+1) / float64(setup.Players+1)
		w.Add(world.Entity{Kind: world.Avatar, Pos: world.Vec{X: lineLength / 2, Y: y}})
	}
	return &line{world.Seconds(setup.Tick), setup.Movement}, w
}

func (l *line) Move(dot *world.Entity, c world.Command) {
	dot.Keys = c.Keys
	if l.movement != nil {
		dot.Vel = l.movement.steer(dot.Vel, c.Keys&(world.Left|world.Right), l.tick)
	} else {
		dot.Vel.X = world.Mul(c.Keys.Axis().X, dotSpeed)
	}
	free := dot.Pos.X + world.Mul(dot.Vel.X, l.tick)
	dot.Pos.X = world.Clamp(free, dotRadius, lineLength-dotRadius)
	if dot.Pos.X != free {
		dot.Vel.X = 0
	}
}

func (*line) Collide(*world.World) {}

func (*line) Detect(_ *world.World, found []world.Event) []world.Event { return found }

func (*line) Apply(*world.World, world.Event) {}

// lineBot strolls: it picks a place, heads there from where it sees its dot, and rests.
type lineBot struct {
	me        world.Player
	dice      world.Dice
	speed     float64
	busyUntil world.Time
	started   bool
}

func (b *lineBot) accustom(m *Movement) { b.speed = m.Speed }

func (b *lineBot) Look(screen *world.World, now world.Time) (Gesture, bool) {
	if b.started && now < b.busyUntil {
		return Gesture{}, false
	}
	const margin, shortest = 15.0, 20.0
	x := screen.Entities[b.me].Pos.X
	keys, room := world.Right, lineLength-margin-x
	if b.dice.Between(margin+shortest, lineLength-margin-shortest) < x {
		keys, room = world.Left, x-margin
	}
	gesture := Gesture{
		Keys:  keys,
		After: reaction(&b.dice),
		Hold:  seconds(b.dice.Between(shortest, min(room, 4*shortest)) / b.speed),
	}
	rest := b.dice.Duration(100*time.Millisecond, 700*time.Millisecond)
	b.started, b.busyUntil = true, now.Add(gesture.After+gesture.Hold+rest)
	return gesture, true
}
