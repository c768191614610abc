package game

import (
	"time"

	"github.com/laglab/laglab/model/world"
)

// raceBot drives as people do, a little ahead of itself: it imagines where the steering that it has already decided on
// will take the car that it sees, and decides the next moment from there. It does not allow for latency.
type raceBot struct {
	me   world.Player
	dice world.Dice
	// imagination is the game's own physics, at a coarse tick.
	imagination race

	started  bool
	nextLook world.Time
	// decided holds the keys for the moments that have yet to begin.
	decided [momentsAhead]world.Keys
	// lane is how far outside the middle of the road it wants to be.
	lane float64
}

const (
	drivingMoment = 100 * time.Millisecond
	momentsAhead  = 2 // its reaction time
	stepsAMoment  = 4
)

func newRaceBot(me world.Player, dice world.Dice) Bot {
	return &raceBot{me: me, dice: dice, imagination: race{dt: world.Seconds(drivingMoment / stepsAMoment)}}
}

func (b *raceBot) Look(screen *world.World, now world.Time) (Gesture, bool) {
	if !b.started {
		b.started, b.nextLook = true, now.Add(b.dice.Duration(0, drivingMoment))
	}
	if now < b.nextLook {
		return Gesture{}, false
	}
	late := now.Sub(b.nextLook) % drivingMoment
	b.nextLook = now.Add(drivingMoment - late)

	car := screen.Entities[b.me]
	for _, keys := range b.decided {
		for range stepsAMoment {
			b.imagination.Move(&car, world.Command{Keys: keys})
		}
	}
	keys := b.steer(&car) | b.throttle(screen)
	copy(b.decided[:], b.decided[1:])
	b.decided[momentsAhead-1] = keys
	// The moments overlap a little, so that a key which stays down never comes up between them.
	const overlap = 6 * time.Millisecond
	return Gesture{Keys: keys, After: momentsAhead*drivingMoment - late, Hold: drivingMoment + overlap}, true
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
