package game

import (
	"cmp"
	"slices"
	"time"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Triangles follows Triangle Wars (Canfield, section 4): a race to a goal that appears somewhere new after each point.
// Whoever hears of it last starts last. The source gives no speeds or sizes, so those are ours.
var Triangles = Game{
	Choice:     setting.Choice{Name: "triangles", Label: "Triangles", Help: "Race to a goal that the server places."},
	Stage:      triangleStage,
	AvatarNoun: "triangle",
	MaxPlayers: world.MaxPlayers,
	Movement:   flight,
	New:        newTriangles,
	NewBot:     newTriangleBot,
}

const (
	triangleRadius, prizeRadius = 4.5, 3.0
	flightSpeed                 = 60.0
	thrust                      = flightSpeed / 0.12 // units a second, per second
	prizePause                  = 700 * time.Millisecond
)

var (
	flight = Movement{flightSpeed, thrust, thrust}

	triangleStage = world.Stage{
		Size:     world.Vec{X: 150, Y: 100},
		Avatar:   world.Vec{X: triangleRadius, Y: triangleRadius},
		Ball:     world.Vec{X: prizeRadius, Y: prizeRadius},
		Steering: world.Arrows,
		Traits:   world.Contested | world.Headings,
		Reach:    triangleRadius + prizeRadius,
	}
	// launchPads are in opposite pairs, all equally far from the middle.
	launchPads = [world.MaxPlayers]world.Vec{
		{X: 35, Y: 50}, {X: 115, Y: 50}, {X: 75, Y: 90}, {X: 75, Y: 10},
		{X: 43, Y: 26}, {X: 107, Y: 74}, {X: 43, Y: 74}, {X: 107, Y: 26},
	}
	waypoints = [...]world.Vec{
		{X: 35, Y: 28}, {X: 75, Y: 28}, {X: 115, Y: 28}, {X: 55, Y: 50},
		{X: 95, Y: 50}, {X: 35, Y: 72}, {X: 75, Y: 72}, {X: 115, Y: 72},
	}
)

type triangles struct {
	tick     time.Duration
	seed     world.Seed
	movement *Movement
}

func newTriangles(setup Setup) (world.Rules, world.World) {
	var w world.World
	middle := triangleStage.Size.Scale(0.5)
	for _, pad := range launchPads[:setup.Players] {
		w.Add(world.Entity{Kind: world.Avatar, Pos: pad, Aim: middle.Sub(pad).WithLen(1)})
	}
	w.Add(world.Entity{Kind: world.Prize, Pos: middle, Out: true, Wait: world.CountdownOf(prizePause, setup.Tick)})
	return &triangles{setup.Tick, setup.Seed.With(world.ForRules), cmp.Or(setup.Movement, &flight)}, w
}

func (t *triangles) Move(e *world.Entity, c world.Command) {
	if e.Kind == world.Prize {
		e.Wait = max(e.Wait-1, 0)
		return
	}
	dt := world.Seconds(t.tick)
	e.Keys, e.Growth = c.Keys, c.Growth
	e.Vel = t.movement.steer(e.Vel, c.Keys, dt)
	if e.Vel != (world.Vec{}) {
		e.Aim = e.Vel.WithLen(1)
	}
	triangleStage.Coast(e, dt)
}

func (*triangles) Collide(*world.World) {}

func (t *triangles) Detect(w *world.World, found []world.Event) []world.Event {
	id := w.Players.Avatar()
	prize := &w.Entities[id]
	if prize.Out {
		if prize.Wait > 0 {
			return found
		}
		return append(found, placing(w, id, t.seed, unguarded(w)))
	}
	if p, ok := nearestInReach(w, &triangleStage, prize.Pos, func(world.Player) bool { return true }); ok {
		pickup := action(w, world.Pickup, id, p)
		pickup.Scorer, pickup.Points = p, 1
		found = append(found, pickup)
	}
	return found
}

// unguarded lists the waypoints that nobody is on or beside, so that no point is a gift. In a crowd, it lists them all.
func unguarded(w *world.World) []world.Vec {
	spots := slices.DeleteFunc(slices.Clone(waypoints[:]), func(spot world.Vec) bool {
		return slices.ContainsFunc(w.Entities[:w.Count], func(e world.Entity) bool {
			return e.Pos.Sub(spot).Len() < 2*triangleStage.Reach
		})
	})
	if len(spots) == 0 {
		return waypoints[:]
	}
	return spots
}

func (t *triangles) Apply(w *world.World, e world.Event) {
	switch prize := &w.Entities[e.Subject]; {
	case !isNext(prize, e):
	case e.Kind == world.Place:
		place(prize, e)
	default:
		prize.Out, prize.Wait = true, world.CountdownOf(prizePause, t.tick)
		prize.Turn++
		w.Score[e.Scorer] += int16(e.Points)
	}
}

// triangleBot flies at the goal once it has seen it, and while there is none, to where it hopes the next will be.
type triangleBot struct {
	seeker
	hunch world.Vec
}

func newTriangleBot(me world.Player, dice world.Dice) Bot {
	return Accustom(&triangleBot{seeker: seeker{pilot: pilot{me: me, dice: dice}}}, &flight)
}

func (b *triangleBot) accustom(m *Movement) { b.imagination = &triangles{tick: pilotStep, movement: m} }

func (b *triangleBot) Look(screen *world.World, now world.Time) (Gesture, bool) {
	if !b.due(now) {
		return Gesture{}, false
	}
	target := b.hunch
	if prize := &screen.Shared()[0]; !prize.Out {
		target, b.hunch = prize.Pos, world.Vec{}
	} else if b.hunch == (world.Vec{}) {
		b.hunch = world.Vec{X: b.dice.Between(30, 120), Y: b.dice.Between(20, 80)}
		target = b.hunch
	}
	return b.press(b.seek(b.foresee(screen), target, triangleRadius)), true
}
