package game

import (
	"cmp"
	"math"
	"time"

	"github.com/laglab/laglab/model/motion"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Path replays a developer's own movement as A's avatar, for B to watch. The table takes the place of A's keyboard, one
// tick at a time. The rules hold no copy of it, so no other machine can run them to see what comes next.
var Path = Game{
	Choice: setting.Choice{Name: "path", Label: "My movement", Help: "A replays a table of positions, and B watches."},
	Stage: world.Stage{
		Size:   motion.Field,
		Avatar: world.Vec{X: runnerRadius, Y: runnerRadius},
		Traits: world.Replayed | world.Headings,
	},
	AvatarNoun: "avatar",
	MaxPlayers: 2,
	New:        newPath,
	NewBot:     func(world.Player, world.Dice) Bot { return idleBot{} },
}

const runnerRadius = 3.0

// In its own state, the avatar keeps the step of its latest waypoint, and how many ticks it has coasted since.
const lastStep, coasted = 0, 1

const headingSteps = 100 // to a degree

type path struct{ dt float64 }

func newPath(setup Setup) (world.Rules, world.World) {
	route := cmp.Or(setup.Path, motion.Sample())
	runner := world.Entity{Kind: world.Avatar, Pos: route.At(0).Pos}
	if route.Headings() {
		runner.Aim = facing(waypoint(route, 0, setup.Tick))
	}
	var w world.World
	w.Add(runner)
	w.Add(world.Entity{Kind: world.Spectator, Out: true, Pos: motion.Field.Scale(0.5)})
	return &path{world.Seconds(setup.Tick)}, w
}

// Waypoints gives A's commands, for one tick after another.
func Waypoints(route *motion.Path, tickLength time.Duration) func() world.Command {
	var tick world.Tick
	return func() world.Command {
		tick++
		return waypoint(route, tick, tickLength)
	}
}

func waypoint(route *motion.Path, tick world.Tick, tickLength time.Duration) world.Command {
	at := route.At(time.Duration(tick) * tickLength)
	heading := math.Round(world.Mul(world.ShortWay(at.Heading), headingSteps))
	c := world.Command{Aim: at.Pos, Step: int16(tick), Heading: int16(heading), Leg: uint8(at.Leg)}
	if tick > 0 && route.At(time.Duration(tick-1)*tickLength).Leg != at.Leg {
		if next := route.At(time.Duration(tick+1) * tickLength); next.Leg == at.Leg {
			vel := next.Pos.Sub(at.Pos).Scale(1 / world.Seconds(tickLength))
			c.Landing = [2]float32{float32(vel.X), float32(vel.Y)}
		}
	}
	return c
}

func facing(c world.Command) world.Vec {
	return world.Vec{X: 1}.Turned(float64(c.Heading) / headingSteps)
}

// Move goes to a command's waypoint. Given none, or the last one again, all that a machine can do is carry on.
func (p *path) Move(e *world.Entity, c world.Command) {
	if e.Kind != world.Avatar {
		return
	}
	if !c.IsWaypoint() || c.Step == e.Own[lastStep] {
		Path.Stage.Coast(e, p.dt)
		e.Own[coasted]++
		return
	}
	ticks := max(c.Step-e.Own[lastStep]-e.Own[coasted], 1) // More than one, if commands were lost.
	e.Vel = c.Aim.Sub(e.Pos).Scale(1 / world.Mul(float64(ticks), p.dt))
	if teleports := c.Leg - uint8(e.Epoch); teleports > 0 {
		e.Vel, e.Epoch = world.Vec{X: float64(c.Landing[0]), Y: float64(c.Landing[1])}, e.Epoch+uint16(teleports)
	}
	e.Pos, e.Own[lastStep], e.Own[coasted] = c.Aim, c.Step, 0
	if e.Aim != (world.Vec{}) {
		e.Aim = facing(c)
	}
}

func (*path) Collide(*world.World) {}

func (*path) Detect(_ *world.World, found []world.Event) []world.Event { return found }

func (*path) Apply(*world.World, world.Event) {}

// idleBot has no keys to press.
type idleBot struct{}

func (idleBot) Look(*world.World, world.Time) (Gesture, bool) { return Gesture{}, false }
