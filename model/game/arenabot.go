package game

import (
	"time"

	"github.com/laglab/laglab/model/world"
)

// arenaBot keeps running, mostly across its opponent's line of fire, and shoots now and then at whoever it can see.
type arenaBot struct {
	me   world.Player
	dice world.Dice

	started           bool
	nextRun, nextShot world.Time
}

var runs = [...]world.Keys{
	world.Up, world.Down, world.Left, world.Right,
	world.Up | world.Left, world.Up | world.Right, world.Down | world.Left, world.Down | world.Right,
}

func (b *arenaBot) Look(screen *world.World, now world.Time) (Gesture, bool) {
	if !b.started {
		b.started, b.nextRun, b.nextShot = true, now, now.Add(b.dice.Duration(0, time.Second))
	}
	if now >= b.nextRun {
		return b.run(screen, now), true
	}
	if now < b.nextShot || screen.Entities[b.me].Out {
		return Gesture{}, false
	}
	if _, inSight := nearestOpponent(screen, b.me); !inSight {
		return Gesture{}, false
	}
	// Taking aim costs a while more than reacting does.
	aiming := reaction(&b.dice) + b.dice.Duration(0, 500*time.Millisecond)
	shot := Gesture{Keys: world.Fire, After: aiming, Hold: 80 * time.Millisecond}
	if b.dice.Chance(0.3) {
		shot.Keys = world.Throw
	}
	b.nextShot = now.Add(shot.After + b.dice.Duration(time.Second, 2500*time.Millisecond))
	return shot, true
}

// run tries a few directions, and takes the one with the most room, liking those that close the distance.
func (b *arenaBot) run(screen *world.World, now world.Time) Gesture {
	from := screen.Entities[b.me].Pos
	opponent, _ := nearestOpponent(screen, b.me)
	gesture := Gesture{After: reaction(&b.dice), Hold: b.dice.Duration(400*time.Millisecond, 900*time.Millisecond)}
	best := -1.0
	for range 3 {
		keys := runs[int(b.dice.Between(0, float64(len(runs))))]
		heading := keys.Axis().WithLen(1)
		const enoughRoom, eagerness = 45.0, 8.0
		liking := min(clearance(from, heading, bodyRadius), enoughRoom) + world.Mul(eagerness, 1+heading.Dot(opponent.WithLen(1)))
		if liking > best {
			gesture.Keys, best = keys, liking
		}
	}
	b.nextRun = now.Add(gesture.Hold + 100*time.Millisecond)
	return gesture
}
