package game_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

// bout plays a game with no network, from places that a test states.
type bout struct {
	world.State
	game   *game.Game
	rules  world.Rules
	inputs world.Inputs
}

func newBout(g *game.Game, players int, places ...world.Vec) *bout {
	b := &bout{game: g}
	b.rules, b.World = g.New(game.Setup{Players: players, Tick: time.Second / 60})
	for p, place := range places {
		b.Entities[p].Pos = place
	}
	return b
}

func (b *bout) hold(p world.Player, keys world.Keys) {
	b.inputs[p].Command = world.Command{Keys: keys}
	if keys&(world.Fire|world.Throw) != 0 {
		b.inputs[p].Aim = b.game.Aim(&b.World, p)
	}
}

func (b *bout) run(ticks int) (kinds []world.EventKind) {
	for range ticks {
		for _, e := range b.Step(b.rules, &b.inputs, nil) {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

func TestAShotKillsOnceAndTheDeadComeBack(t *testing.T) {
	b := newBout(&game.Arena, 2, world.Vec{X: 20, Y: 50}, world.Vec{X: 130, Y: 50})
	b.hold(world.A, world.Fire)
	assert.Equal(t, []world.EventKind{world.Hit}, b.run(60), "a held key fires once")
	assert.True(t, b.Entities[world.B].Out)
	assert.Equal(t, []world.EventKind{world.Respawn}, b.run(60))
	assert.Equal(t, world.Score{1}, b.Score)
	assert.EqualValues(t, 1, b.Entities[world.B].Epoch)
}

func TestAWallStopsShotsAndProjectiles(t *testing.T) {
	for keys, outcome := range map[world.Keys]world.EventKind{world.Fire: world.Miss, world.Throw: world.Launch} {
		b := newBout(&game.Arena, 2, world.Vec{X: 70, Y: 30}, world.Vec{X: 130, Y: 30})
		b.hold(world.A, keys)
		assert.Equal(t, []world.EventKind{outcome}, b.run(120))
		assert.True(t, b.Entities[2].Absent())
	}
}

func TestAProjectileCanBeDodged(t *testing.T) {
	for dodge, points := range map[world.Keys]int16{0: 1, world.Down: 0} {
		b := newBout(&game.Arena, 2, world.Vec{X: 20, Y: 50}, world.Vec{X: 80, Y: 50})
		b.hold(world.A, world.Throw)
		b.hold(world.B, dodge)
		b.run(80)
		assert.Equal(t, points, b.Score[world.A], dodge)
	}
}

func TestBodiesThatMeetBumpOnceAndPart(t *testing.T) {
	b := newBout(&game.Arena, 2, world.Vec{X: 60, Y: 50}, world.Vec{X: 75, Y: 50})
	b.hold(world.A, world.Right)
	assert.Equal(t, []world.EventKind{world.Bump}, b.run(20))
	assert.Greater(t, b.Entities[world.B].Pos.X-b.Entities[world.A].Pos.X, 4*game.Arena.Stage.Avatar.X)
}

func TestNoKeysTakeAnAvatarThroughAWallOrOffTheTrack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := rapid.SampledFrom([]*game.Game{&game.Arena, &game.Race}).Draw(t, "game")
		b := newBout(g, rapid.IntRange(2, g.MaxPlayers).Draw(t, "players"))
		const rounding = 1e-6
		half := g.Stage.Avatar.Sub(world.Vec{X: rounding, Y: rounding})
		for range 10 {
			for p := range b.Players {
				b.hold(p, world.Keys(rapid.Uint8().Draw(t, "keys"))&g.Stage.Steering)
			}
			for range 40 {
				b.run(1)
				for _, avatar := range b.Entities[:b.Players] {
					require.False(t, g.Stage.Blocked(world.Box{Center: avatar.Pos, Half: half}), avatar.Pos)
				}
			}
		}
	})
}

func TestOnlyTheFirstCarToFinishALapWinsIt(t *testing.T) {
	for laps, score := range map[int16]world.Score{0: {}, 1: {0, 1}} {
		b := newBout(&game.Race, 2, world.Vec{X: 55, Y: 74}, world.Vec{X: 60, Y: 84})
		for p := range b.Players {
			b.Entities[p].Laps = laps
			b.hold(p, world.Up)
		}
		b.run(70)
		require.Greater(t, b.Entities[world.A].Pos.X, 75.0)
		assert.Equal(t, score, b.Score)
	}
}

func TestBotsFightAndFinishLaps(t *testing.T) {
	for _, name := range []string{"arena", "race"} {
		var scored int
		for _, e := range modeltest.Play(t, "latency=0&duration=30&game="+name).Events(node.Server, node.Confirmed) {
			scored += int(e.Points)
		}
		assert.GreaterOrEqual(t, scored, 3, name)
	}
}
