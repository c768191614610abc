package game

import (
	"slices"
	"time"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Crates is about who has what. A player grabs a crate by holding Fire beside it, and scores by hauling it to their own
// depot. A crate has one holder, and a player holds one crate.
var Crates = Game{
	Choice:     setting.Choice{Name: "crates", Label: "Crates", Help: "Grab shared crates, and haul them home."},
	Stage:      crateStage,
	AvatarNoun: "porter",
	MaxPlayers: len(crateStage.Depots),
	Movement:   abrupt(walkSpeed),
	New:        newCrates,
	NewBot:     newCrateBot,
}

const (
	porterRadius, crateHalf = 4.0, 3.5
	walkSpeed               = 50.0
	// A held crate is pulled to arm's length of its holder, faster than they can walk away from it.
	armsLength, haulSpeed = 9.0, 3 * walkSpeed
	restockPause          = 600 * time.Millisecond
	crateCount            = 3
)

var (
	depotHalf  = world.Vec{X: 14, Y: 14}
	crateStage = world.Stage{
		Size:     world.Vec{X: 150, Y: 100},
		Avatar:   world.Vec{X: porterRadius, Y: porterRadius},
		Ball:     world.Vec{X: crateHalf, Y: crateHalf},
		Steering: world.Arrows | world.Fire,
		Traits:   world.Contested | world.Grabs,
		Reach:    11,
		Depots: []world.Box{
			{Center: world.Vec{X: 17, Y: 17}, Half: depotHalf}, {Center: world.Vec{X: 133, Y: 83}, Half: depotHalf},
			{Center: world.Vec{X: 133, Y: 17}, Half: depotHalf}, {Center: world.Vec{X: 17, Y: 83}, Half: depotHalf},
		},
	}
	// bays are where crates arrive. The match begins with the first few.
	bays = [...]world.Vec{{X: 75, Y: 50}, {X: 92, Y: 28}, {X: 58, Y: 72}, {X: 58, Y: 28}, {X: 92, Y: 72}}
)

type crates struct {
	tick     time.Duration
	seed     world.Seed
	movement *Movement
}

func newCrates(setup Setup) (world.Rules, world.World) {
	var w world.World
	for _, depot := range crateStage.Depots[:setup.Players] {
		w.Add(world.Entity{Kind: world.Avatar, Pos: depot.Center})
	}
	for _, bay := range bays[:crateCount] {
		w.Add(world.Entity{Kind: world.Crate, Pos: bay})
	}
	return &crates{setup.Tick, setup.Seed.With(world.ForRules), setup.Movement}, w
}

func (c *crates) Move(e *world.Entity, command world.Command) {
	dt := world.Seconds(c.tick)
	if e.Kind == world.Avatar {
		e.Keys, e.Growth = command.Keys, command.Growth
		if c.movement != nil {
			e.Vel = c.movement.steer(e.Vel, command.Keys, dt)
		} else {
			e.Vel = command.Keys.Axis().WithLen(walkSpeed)
		}
		crateStage.Coast(e, dt)
		return
	}
	e.Wait, e.Vel = max(e.Wait-1, 0), world.Vec{}
	if slack := command.Aim.Len() - armsLength; slack > 0 {
		e.Vel = command.Aim.WithLen(min(slack/dt, haulSpeed))
		e.Pos = e.Pos.Add(e.Vel.Scale(dt))
	}
}

func (*crates) Collide(*world.World) {}

func (c *crates) Detect(w *world.World, found []world.Event) []world.Event {
	var busy [world.MaxPlayers]bool
	for p := range w.Players {
		busy[p] = holds(w, p)
	}
	reaching := func(p world.Player) bool { return !busy[p] && w.Entities[p].Keys&world.Fire != 0 }
	placed := false
	for id := w.Players.Avatar(); id < w.Count; id++ {
		crate := &w.Entities[id]
		holder, held := crate.Holder.Player()
		switch {
		case crate.Out:
			// One a tick, so that two never pick the same bay.
			if crate.Wait == 0 && !placed {
				found, placed = append(found, placing(w, id, c.seed, bays[:])), true
			}
		case !held:
			if p, ok := nearestInReach(w, &crateStage, crate.Pos, reaching); ok {
				found, busy[p] = append(found, action(w, world.Grab, id, p)), true
			}
		case crateStage.Depots[holder].Overlaps(world.Box{Center: crate.Pos}):
			delivery := action(w, world.Delivery, id, holder)
			delivery.Scorer, delivery.Points = holder, 1
			found = append(found, delivery)
		case w.Entities[holder].Keys&world.Fire == 0:
			found = append(found, action(w, world.Drop, id, holder))
		}
	}
	return found
}

func holds(w *world.World, p world.Player) bool {
	return slices.ContainsFunc(w.Shared(), func(crate world.Entity) bool { return crate.Holder == world.HeldBy(p) })
}

func (c *crates) Apply(w *world.World, e world.Event) {
	crate, player := &w.Entities[e.Subject], world.HeldBy(e.Judge)
	switch {
	case !isNext(crate, e):
	case e.Kind == world.Place:
		place(crate, e)
	case e.Kind == world.Grab:
		if crate.Holder == world.Nobody && !crate.Out && crate.Pos == e.Pos && !holds(w, e.Judge) {
			crate.Holder = player
			crate.Turn++
		}
	case crate.Holder == player:
		crate.Holder, crate.Pos, crate.Vel = world.Nobody, e.Pos, world.Vec{}
		crate.Turn++
		if e.Kind == world.Delivery {
			crate.Out, crate.Wait = true, world.CountdownOf(restockPause, c.tick)
			w.Score[e.Scorer] += int16(e.Points)
		}
	}
}

// crateBot walks to a crate that looks free, holds Fire beside it, and heads home once its screen shows it holding one.
type crateBot struct {
	seeker
	// wanted is the crate that it is after, or an avatar while it has chosen none.
	wanted world.EntityID
	// tugging is how long it has held Fire and got nothing.
	tugging time.Duration
}

func newCrateBot(me world.Player, dice world.Dice) Bot {
	return &crateBot{seeker: seeker{pilot: pilot{me: me, dice: dice, imagination: &crates{tick: pilotStep}}}}
}

func (b *crateBot) accustom(m *Movement) { b.imagination = &crates{tick: pilotStep, movement: m} }

func (b *crateBot) Look(screen *world.World, now world.Time) (Gesture, bool) {
	if !b.due(now) {
		return Gesture{}, false
	}
	return b.press(b.decide(screen)), true
}

func (b *crateBot) decide(screen *world.World) world.Keys {
	const slack, patience = 4.0, 1500 * time.Millisecond
	porter := b.foresee(screen)
	if holds(screen, b.me) {
		b.tugging, b.wanted = 0, 0
		// It walks to the far corner, since the crate comes behind it.
		depot := crateStage.Depots[b.me].Center
		return b.seek(porter, depot.Add(depot.Sub(crateStage.Size.Scale(0.5)).WithLen(armsLength)), slack) | world.Fire
	}
	if !isFree(&screen.Entities[b.wanted]) || b.tugging >= patience {
		b.tugging, b.wanted = 0, b.choose(screen, porter.Pos)
		if !isFree(&screen.Entities[b.wanted]) {
			return b.seek(porter, crateStage.Size.Scale(0.5), 5*slack)
		}
		return b.seek(porter, screen.Entities[b.wanted].Pos, slack)
	}
	crate := screen.Entities[b.wanted].Pos
	if b.tugging == 0 && !crateStage.InReach(porter, crate) {
		return b.seek(porter, crate, slack)
	}
	b.tugging += pilotMoment
	if crateStage.InReach(porter, crate) {
		return world.Fire
	}
	return b.seek(porter, crate, slack) | world.Fire
}

// choose likes a crate that is near, and one that is near the middle, where the others also come. It has its whims.
func (b *crateBot) choose(screen *world.World, from world.Vec) (best world.EntityID) {
	const whim = 40.0
	var least float64
	for id := screen.Players.Avatar(); id < screen.Count; id++ {
		crate := &screen.Entities[id]
		cost := crate.Pos.Sub(from).Len() + crate.Pos.Sub(crateStage.Size.Scale(0.5)).Len() + b.dice.Between(0, whim)
		if isFree(crate) && (best == 0 || cost < least) {
			best, least = id, cost
		}
	}
	return best
}

func isFree(e *world.Entity) bool { return e.Kind == world.Crate && !e.Out && e.Holder == world.Nobody }
