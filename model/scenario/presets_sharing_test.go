package scenario_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/locking"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
)

// firstThing is the goal or the first crate, in a game for two.
const firstThing world.EntityID = 2

func bothHoldTheCrate(t *testing.T, p playout, moment world.Instant) {
	assert.Equal(t, world.HeldBy(world.A), p.Shown(nodeA, moment).Sights[firstThing].Holder)
	assert.Equal(t, world.HeldBy(world.B), p.Shown(nodeB, moment).Sights[firstThing].Holder)
}

var sharingSights = map[string]sight{
	"hosts-advantage": func(t *testing.T, p playout, moment world.Instant) {
		assert.False(t, p.Shown(nodeA, moment.Add(-200*time.Millisecond)).Sights[firstThing].Absent())
		assert.True(t, p.Shown(nodeB, moment).Sights[firstThing].Absent())
		score := p.Shown(node.Server, p.Until()).Score
		assert.Greater(t, score[world.A], score[world.B])
	},
	"one-crate-two-hands": func(t *testing.T, p playout, moment world.Instant) {
		bothHoldTheCrate(t, p, moment)
		justTookBack(nodeA, world.Grab)(t, p, moment.Add(200*time.Millisecond))
	},
	"ask-first": func(t *testing.T, p playout, moment world.Instant) {
		assert.Equal(t, world.HeldBy(world.A), p.Shown(nodeA, moment).Sights[firstThing].Holder)
		assert.Contains(t, locking.Holdings.In(p.Shown(nodeB, moment).Workings), waitingForA(firstThing))
		assert.Equal(t, "has a lock", words.Doing(p.Meter, p.Shown(nodeA, moment)))
		assert.Equal(t, "has asked for A’s lock", words.Doing(p.Meter, p.Shown(nodeB, moment)))
		assert.Equal(t, "gave A the lock that B asked for", words.Doing(p.Meter, p.Shown(node.Server, moment)))
		assert.Empty(t, p.Events(nodeB, node.Predicted))
	},
	"one-big-lock": func(t *testing.T, p playout, moment world.Instant) {
		frame := p.Shown(nodeB, moment)
		assert.Contains(t, locking.Holdings.In(frame.Workings), waitingForA(firstThing+1))
		assert.Equal(t, world.HeldBy(world.A), frame.Sights[firstThing].Holder)
		assert.True(t, game.Crates.Stage.InReach(&frame.Sights[world.B].Entity, frame.Sights[firstThing+1].Pos))
	},
	"act-first": func(t *testing.T, p playout, moment world.Instant) {
		justTookBack(nodeB, world.Grab)(t, p, moment)
		assert.Contains(t, locking.Holdings.In(p.Shown(node.Server, moment).Workings), waitingForA(firstThing+1))
	},
	"no-waiting": func(t *testing.T, p playout, moment world.Instant) {
		holder := func(id node.ID, at world.Instant) world.Holder { return p.Shown(id, at).Sights[firstThing+1].Holder }
		assert.Equal(t, world.HeldBy(world.A), holder(nodeA, moment))
		assert.Equal(t, world.Nobody, holder(node.Server, moment))
		assert.Equal(t, world.HeldBy(world.A), holder(node.Server, moment.Add(200*time.Millisecond)))
	},
	"second-in-line": justTookBack(nodeB, world.Pickup),
}

func waitingForA(thing world.EntityID) locking.Holding {
	return locking.Holding{Entity: thing, Holder: node.Set(0).With(nodeA), Wanted: node.Set(0).With(nodeB)}
}
