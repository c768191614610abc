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
		Traits:   world.Bumps,
		Track:    &circuit,
	},
	AvatarNoun: "car",
	MaxPlayers: 4,
	New:        newRace,
	NewBot:     newRaceBot,
}

var circuit = world.Track{
	Box:    world.Box{Center: world.Vec{X: 75, Y: 50}, Half: world.Vec{X: 52, Y: 29}},
	Radius: 26, HalfWidth: 11,
}

const (
	carRadius      = 3.5
	engine, brakes = 75.0, 90.0 // units a second, per second
	// drag and grip are the shares of forward and of sideways speed that are lost in a second.
	drag, grip = 1.1, 7.0
	turnRate   = 3.2 // radians a second
	// finishZone is how far past the line a car still counts as crossing it.
	finishZone = 30.0
	parting    = 300 * time.Millisecond
)

type race struct {
	tick time.Duration
	dt   float64
}

func newRace(setup Setup) (world.Rules, world.World) {
	var w world.World
	for p := range setup.Players {
		grid := world.Vec{X: float64(-5 - 10*(p/2)), Y: circuit.Half.Y + float64(10*(p%2)-5)}
		w.Add(world.Entity{Kind: world.Avatar, Pos: circuit.Center.Add(grid), Aim: world.Vec{X: 1}})
	}
	return race{setup.Tick, world.Seconds(setup.Tick)}, w
}

func (r race) Move(car *world.Entity, c world.Command) {
	car.Keys = c.Keys
	wheel := c.Keys.Axis()
	car.Aim = car.Aim.Sub(car.Aim.Leftwards().Scale(wheel.X * turnRate * r.dt)).WithLen(1)

	forward, sideways := car.Vel.Dot(car.Aim), car.Vel.Dot(car.Aim.Leftwards())
	if wheel.Y < 0 {
		forward += world.Mul(engine, r.dt)
	} else if wheel.Y > 0 {
		forward = max(forward-world.Mul(brakes, r.dt), min(forward, 0))
	}
	forward, sideways = forward/(1+world.Mul(drag, r.dt)), sideways/(1+world.Mul(grip, r.dt))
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
			car.Laps++
		} else {
			car.Laps--
		}
	}
}

func (r race) Detect(w *world.World, found []world.Event) []world.Event {
	var lapsWon int16
	for _, points := range w.Score {
		lapsWon += points
	}
	winner, lead := world.A, -1.0
	for p := range w.Players {
		car := &w.Entities[p]
		past := car.Pos.X - circuit.Center.X
		if car.Laps > lapsWon && car.Pos.Y > circuit.Center.Y && past >= 0 && past < finishZone && past > lead {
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

func (r race) Apply(w *world.World, e world.Event) {
	if e.Kind == world.Win {
		w.Score[e.Scorer] += int16(e.Points)
		return
	}
	a, b := &w.Entities[e.Subject], &w.Entities[e.Other]
	a.Vel, b.Vel = a.Vel.Add(e.Vel), b.Vel.Sub(e.Vel)
	countBump(w, e, world.Ticks(parting, r.tick))
}
