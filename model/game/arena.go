package game

import (
	"time"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Arena is a shooter seen from above, with cover. A shot goes straight at the nearest opponent as the shooter's screen
// shows them, so every miss is the work of latency or of a wall. One hit kills.
var Arena = Game{
	Choice:     setting.Choice{Name: "arena", Label: "Arena", Help: "Run, hide, bump and shoot. Shots aim themselves."},
	Stage:      arenaStage,
	AvatarNoun: "body",
	MaxPlayers: world.MaxPlayers,
	Movement:   abrupt(runSpeed),
	New:        newArena,
	NewBot:     func(me world.Player, dice world.Dice) Bot { return &arenaBot{me: me, dice: dice} },
	Aim:        aimAtNearest,
	InSight:    clearView,
}

const (
	bodyRadius, projectileRadius = 4.0, 1.75
	runSpeed, projectileSpeed    = 50.0, 70.0
	knockBack                    = 70.0

	stagger      = 200 * time.Millisecond
	shotReload   = 400 * time.Millisecond
	throwReload  = time.Second
	respawnDelay = 1500 * time.Millisecond
)

// reloading is where, in its own state, a body counts the ticks until it can shoot again.
const reloading = 0

var (
	arenaStage = world.Stage{
		Size:     world.Vec{X: 150, Y: 100},
		Avatar:   world.Vec{X: bodyRadius, Y: bodyRadius},
		Ball:     world.Vec{X: projectileRadius, Y: projectileRadius},
		Steering: world.Arrows | world.Fire | world.Throw,
		Traits:   world.InstantShots | world.Bumps | world.Headings,
		Walls: []world.Box{
			{Center: world.Vec{X: 100, Y: 30}, Half: world.Vec{X: 3, Y: 16}},
			{Center: world.Vec{X: 50, Y: 70}, Half: world.Vec{X: 3, Y: 16}},
		},
	}
	spawns = [world.MaxPlayers]world.Vec{
		{X: 20, Y: 80}, {X: 130, Y: 20}, {X: 130, Y: 80}, {X: 20, Y: 20},
		{X: 75, Y: 12}, {X: 75, Y: 88}, {X: 12, Y: 50}, {X: 138, Y: 50},
	}
)

type arena struct {
	tick     time.Duration
	dt       float64
	movement *Movement
	oneLife  bool
}

func newArena(setup Setup) (world.Rules, world.World) {
	var w world.World
	for p := range setup.Players {
		w.Add(spawned(world.EntityID(p), 0))
	}
	for range setup.Players {
		w.Add(world.Entity{Kind: world.Projectile, Out: true})
	}
	return &arena{setup.Tick, world.Seconds(setup.Tick), setup.Movement, setup.OneLife}, w
}

func spawned(id world.EntityID, epoch uint16) world.Entity {
	const stride = 3 // visits every spawn in turn
	pos := spawns[(int(id)+stride*int(epoch))%len(spawns)]
	return world.Entity{Kind: world.Avatar, Epoch: epoch, Pos: pos, Aim: arenaStage.Size.Scale(0.5).Sub(pos).WithLen(1)}
}

func (a *arena) Move(e *world.Entity, c world.Command) {
	if e.Kind == world.Projectile {
		a.fly(e)
		return
	}
	pressed := c.Keys &^ e.Keys
	e.Keys, e.Growth, e.Own[reloading] = c.Keys, c.Growth, max(e.Own[reloading]-1, 0)
	if e.Wait > 0 {
		e.Wait--
	} else if !e.Out {
		if a.movement != nil {
			e.Vel = a.movement.steer(e.Vel, c.Keys, a.dt)
		} else {
			e.Vel = c.Keys.Axis().WithLen(runSpeed)
		}
		if e.Vel != (world.Vec{}) && c.Aim == (world.Vec{}) {
			e.Aim = e.Vel.WithLen(1)
		}
	}
	if e.Out {
		return
	}
	e.Vel = world.Vec{X: a.slide(e, world.Vec{X: e.Vel.X}).X, Y: a.slide(e, world.Vec{Y: e.Vel.Y}).Y}
	if pressed&(world.Fire|world.Throw) != 0 && e.Own[reloading] == 0 && c.Aim != (world.Vec{}) {
		reload := shotReload
		e.Trigger = pressed & world.Fire
		if e.Trigger == 0 {
			e.Trigger, reload = world.Throw, throwReload
		}
		e.Aim, e.Own[reloading] = c.Aim, int16(world.CountdownOf(reload, a.tick))
		e.Turn++
	}
}

// slide moves a body along one axis, as far as the walls allow, and returns the velocity that it keeps.
func (a *arena) slide(e *world.Entity, vel world.Vec) world.Vec {
	step := world.Mul(vel.Len(), a.dt)
	if step == 0 {
		return vel
	}
	// Stopping a hair short keeps the body outside the wall, so that it can slide along it.
	const hair = 1e-6
	heading := vel.WithLen(1)
	room := step
	// Most steps end nowhere near a wall, and that is much quicker to tell than how far one is.
	margin := bodyRadius + step + 2*hair
	if arenaStage.Blocked(world.Box{Center: e.Pos, Half: world.Vec{X: margin, Y: margin}}) {
		room = clearance(e.Pos, heading, bodyRadius) - hair
	}
	e.Pos = e.Pos.Add(heading.Scale(world.Clamp(room, 0, step)))
	if room < step {
		return world.Vec{}
	}
	return vel
}

func (a *arena) fly(e *world.Entity) {
	if e.Out {
		return
	}
	step, room := e.Vel.Scale(a.dt), clearance(e.Pos, e.Vel.WithLen(1), 0)
	if room < step.Len() {
		e.Vel, e.Out = world.Vec{}, true
		return
	}
	e.Pos = e.Pos.Add(step)
}

func (*arena) Collide(*world.World) {}

func (a *arena) Detect(w *world.World, found []world.Event) []world.Event {
	for p := range w.Players {
		switch body := &w.Entities[p]; {
		case body.Trigger != 0:
			found = append(found, shoot(w, p))
		case body.Out && body.Wait == 0 && !a.oneLife:
			found = append(found, world.Event{EventID: w.NextEvent(world.Respawn, p.Avatar()), Tick: w.Tick, Pos: body.Pos})
		}
		id := w.Players.Avatar() + p.Avatar()
		if flying := &w.Entities[id]; !flying.Out {
			step := flying.Vel.Scale(a.dt)
			from := flying.Pos.Sub(step)
			if victim, distance, ok := firstBody(w, p, from, step.WithLen(1), step.Len()+projectileRadius); ok {
				found = append(found, kill(w, w.NextEvent(world.Impact, id), p, victim, from, from.Add(step.WithLen(distance))))
			}
		}
	}
	return detectBumps(w, bodyRadius, func(float64) float64 { return knockBack }, found)
}

func shoot(w *world.World, p world.Player) world.Event {
	body := &w.Entities[p]
	if body.Trigger == world.Throw {
		return world.Event{
			EventID: w.NextEvent(world.Launch, p.Avatar()), Tick: w.Tick,
			From: body.Pos, Pos: body.Pos, Vel: body.Aim.Scale(projectileSpeed),
		}
	}
	reach := clearance(body.Pos, body.Aim, 0)
	if victim, distance, ok := firstBody(w, p, body.Pos, body.Aim, reach); ok {
		return kill(w, w.NextEvent(world.Hit, p.Avatar()), p, victim, body.Pos, body.Pos.Add(body.Aim.Scale(distance)))
	}
	return world.Event{
		EventID: w.NextEvent(world.Miss, p.Avatar()), Tick: w.Tick, From: body.Pos, Pos: body.Pos.Add(body.Aim.Scale(reach)),
	}
}

func kill(w *world.World, id world.EventID, killer, victim world.Player, from, at world.Vec) world.Event {
	id.Other = victim.Avatar()
	return world.Event{
		EventID: id, Tick: w.Tick, OtherEpoch: w.Entities[victim].Epoch, Scorer: killer, Points: 1, From: from, Pos: at,
	}
}

func (a *arena) Apply(w *world.World, e world.Event) {
	subject, other := &w.Entities[e.Subject], &w.Entities[e.Other]
	if e.Kind.IsShot() {
		subject.Trigger = 0
	}
	switch e.Kind {
	case world.Launch:
		slot := &w.Entities[w.Players.Avatar()+e.Subject]
		*slot = world.Entity{Kind: world.Projectile, Epoch: slot.Epoch + 1, Pos: e.From, Vel: e.Vel}
	case world.Hit, world.Impact:
		other.Out, other.Vel, other.Wait = true, world.Vec{}, world.CountdownOf(respawnDelay, a.tick)
		w.Score[e.Scorer] += int16(e.Points)
		if e.Kind == world.Impact {
			subject.Out, subject.Vel = true, world.Vec{}
		}
	case world.Respawn:
		keys := subject.Keys
		*subject = spawned(e.Subject, subject.Epoch+1)
		subject.Keys = keys
	case world.Bump:
		a.knock(subject, e.Vel)
		a.knock(other, e.Vel.Scale(-1))
		countBump(w, e, world.Ticks(stagger, a.tick))
	default:
	}
}

func (a *arena) knock(body *world.Entity, push world.Vec) {
	if !body.Out {
		body.Vel, body.Wait = push, world.CountdownOf(stagger, a.tick)
	}
}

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
