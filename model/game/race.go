package game

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Race is cars with momentum on a track with barriers. The first across the line wins each lap.
var Race = Game{
	Choice: setting.Choice{Name: "race", Label: "Race", Help: "Cars slide through corners, bump, and race for the line."},
	Stage: world.Stage{
		Size:     world.Vec{X: 150, Y: 100},
		Avatar:   world.Vec{X: carRadius, Y: carRadius},
		Steering: world.Arrows,
		Traits:   world.Bumps | world.Headings,
		Track:    &circuit,
	},
	AvatarNoun: "car",
	MaxPlayers: 4,
	Movement:   Movement{Speed: stock.engine / stock.drag, Acceleration: stock.engine, Friction: stock.engine},
	New:        newRace,
	NewBot:     newRaceBot,
}

var circuit = world.Track{
	Box:    world.Box{Center: world.Vec{X: 75, Y: 50}, Half: world.Vec{X: 52, Y: 29}},
	Radius: 26, HalfWidth: 11,
}

const (
	carRadius = 3.5
	// grip is the share of sideways speed that is lost in a second.
	grip     = 7.0
	turnRate = 3.2 // radians a second
	// finishZone is how far past the line a car still counts as crossing it.
	finishZone = 30.0
	parting    = 300 * time.Millisecond
)

// Laps is where, in its own state, a car counts how often it has passed the far side of the track.
const Laps = 0

type race struct {
	tick  time.Duration
	dt    float64
	motor motor
}

// motor is how a car gains and loses speed along its heading.
type motor struct {
	engine, brakes float64 // units a second, per second
	// drag and coasting are the shares of its speed that it loses in a second, with the engine on and off.
	drag, coasting float64
}

var stock = motor{engine: 75, brakes: 90, drag: 1.1, coasting: 1.1}

// motorFor is the motor that pulls away with a movement's acceleration, nears its speed, and from there coasts down by
// its friction. Nil is the stock one.
func motorFor(m *Movement) motor {
	if m == nil {
		return stock
	}
	const atOnce = 1e12 // An infinite engine against infinite drag would give no speed at all.
	engine := min(m.Acceleration, atOnce)
	return motor{engine, engine * stock.brakes / stock.engine, engine / m.Speed, m.Friction / m.Speed}
}

// drive is the forward speed after one tick. Up is the throttle, and Down the brake.
func (m motor) drive(forward float64, keys world.Keys, dt float64) float64 {
	switch keys & (world.Up | world.Down) {
	case world.Up:
		return (forward + world.Mul(m.engine, dt)) / (1 + world.Mul(m.drag, dt))
	case world.Down:
		forward = max(forward-world.Mul(m.brakes, dt), min(forward, 0))
	default:
	}
	return forward / (1 + world.Mul(m.coasting, dt))
}

func newRace(setup Setup) (world.Rules, world.World) {
	var w world.World
	for p := range setup.Players {
		grid := world.Vec{X: float64(-5 - 10*(p/2)), Y: circuit.Half.Y + float64(10*(p%2)-5)}
		w.Add(world.Entity{Kind: world.Avatar, Pos: circuit.Center.Add(grid), Aim: world.Vec{X: 1}})
	}
	return &race{setup.Tick, world.Seconds(setup.Tick), motorFor(setup.Movement)}, w
}

func (r *race) Move(car *world.Entity, c world.Command) {
	car.Keys = c.Keys
	car.Aim = car.Aim.Sub(car.Aim.Leftwards().Scale(c.Keys.Axis().X * turnRate * r.dt)).WithLen(1)

	forward := r.motor.drive(car.Vel.Dot(car.Aim), c.Keys, r.dt)
	sideways := car.Vel.Dot(car.Aim.Leftwards()) / (1 + world.Mul(grip, r.dt))
	car.Vel = car.Aim.Scale(forward).Add(car.Aim.Leftwards().Scale(sideways))

	wasRight := car.Pos.X > circuit.Center.X
	car.Pos = car.Pos.Add(car.Vel.Scale(r.dt))
	across, outwards := circuit.Across(car.Pos)
	if beyond := math.Abs(across) - (circuit.HalfWidth - carRadius); beyond > 0 {
		into := outwards.Scale(math.Copysign(1, across))
		car.Pos = car.Pos.Sub(into.Scale(beyond))
		car.Vel = car.Vel.Sub(into.Scale(max(car.Vel.Dot(into), 0)))
	}
	// Laps are counted on the far side, so that a guess which only moves a car can still carry it over the line.
	if isRight := car.Pos.X > circuit.Center.X; car.Pos.Y < circuit.Center.Y && isRight != wasRight {
		if wasRight {
			car.Own[Laps]++
		} else {
			car.Own[Laps]--
		}
	}
}

func (*race) Collide(*world.World) {}

func (r *race) Detect(w *world.World, found []world.Event) []world.Event {
	var lapsWon int16
	for _, points := range w.Score {
		lapsWon += points
	}
	winner, lead := world.A, -1.0
	for p := range w.Players {
		car := &w.Entities[p]
		past := car.Pos.X - circuit.Center.X
		if car.Own[Laps] > lapsWon && car.Pos.Y > circuit.Center.Y && past >= 0 && past < finishZone && past > lead {
			winner, lead = p, past
		}
	}
	if lead >= 0 {
		found = append(found, world.Event{
			EventID: world.EventID{Kind: world.Win, Subject: winner.Avatar(), Turn: uint16(lapsWon)},
			Tick:    w.Tick, Scorer: winner, Points: 1, Pos: w.Entities[winner].Pos,
		})
	}
	// The cars weigh the same, so they trade most of their closing speed. A little more makes sure that they part.
	return detectBumps(w, carRadius, func(closing float64) float64 { return world.Mul(closing, 0.8) + 14 }, found)
}

func (r *race) Apply(w *world.World, e world.Event) {
	if e.Kind == world.Win {
		w.Score[e.Scorer] += int16(e.Points)
		return
	}
	a, b := &w.Entities[e.Subject], &w.Entities[e.Other]
	a.Vel, b.Vel = a.Vel.Add(e.Vel), b.Vel.Sub(e.Vel)
	countBump(w, e, world.Ticks(parting, r.tick))
}

// raceBot follows the road, in a lane that it changes now and then.
type raceBot struct {
	pilot
	// lane is how far outside the middle of the road it wants to be.
	lane float64
}

func newRaceBot(me world.Player, dice world.Dice) Bot {
	return &raceBot{pilot: pilot{me: me, dice: dice, imagination: &race{dt: world.Seconds(pilotStep), motor: stock}}}
}

func (b *raceBot) accustom(m *Movement) {
	b.imagination = &race{dt: world.Seconds(pilotStep), motor: motorFor(m)}
}

func (b *raceBot) Look(screen *world.World, now world.Time) (Gesture, bool) {
	if !b.due(now) {
		return Gesture{}, false
	}
	return b.press(b.steer(b.foresee(screen)) | b.throttle(screen)), true
}

func (b *raceBot) steer(car *world.Entity) world.Keys {
	const lookAhead, deadZone, laneChange, widestLane = 22.0, 0.17, 0.08, 4.0
	if b.dice.Chance(laneChange) {
		b.lane = b.dice.Between(-widestLane, widestLane)
	}
	_, outwards := circuit.Across(car.Pos)
	ahead := car.Pos.Add(outwards.Leftwards().Scale(lookAhead))
	across, outwards := circuit.Across(ahead)
	wanted := ahead.Add(outwards.Scale(b.lane - across)).Sub(car.Pos).WithLen(1)
	switch left := wanted.Dot(car.Aim.Leftwards()); {
	case left > deadZone, left >= 0 && wanted.Dot(car.Aim) < 0:
		return world.Left
	case left < -deadZone, wanted.Dot(car.Aim) < 0:
		return world.Right
	default:
		return 0
	}
}

// throttle eases off now and then, and more when no one is just ahead, which keeps the race close.
func (b *raceBot) throttle(screen *world.World) world.Keys {
	car, easing := &screen.Entities[b.me], 0.2
	for p := range screen.Players {
		other := &screen.Entities[p]
		turn := car.Pos.Sub(circuit.Center).Leftwards().Dot(other.Pos.Sub(circuit.Center))
		if p != b.me && turn > 0 {
			easing = 0.03
		}
	}
	if b.dice.Chance(easing) {
		return 0
	}
	return world.Up
}
