package scenario_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
)

var ballSights = map[string]sight{
	"slow-out-fast-back": func(t *testing.T, p playout, moment world.Instant) {
		a, b := p.Shown(nodeA, moment), p.Shown(nodeB, moment)
		assert.Positive(t, a.Sights[theBall].Vel.X)
		assert.Greater(t, b.Sights[theBall].Vel.X, 1.5*a.Sights[theBall].Vel.X)
		assert.Contains(t, words.Doing(p.Meter, a), "slows the ball")
		assert.Contains(t, words.Doing(p.Meter, b), "hurries the ball")
		assert.Zero(t, p.Trace.Corrections.End())
	},
	"no-way-back": func(t *testing.T, p playout, moment world.Instant) {
		assert.Greater(t, p.Shown(nodeA, moment.Add(-200*time.Millisecond)).Sights[theBall].Pos.X, 115.0)
		assert.Less(t, p.Shown(nodeA, moment).Sights[theBall].Pos.X, 35.0)
		assert.Contains(t, p.toldOf(t, 300*time.Millisecond, moment), "no time left for the way back")
	},
	"foretold-bounce": func(t *testing.T, p playout, moment world.Instant) {
		assert.Regexp(t, `^expects B’s bounce in \d+ ms$`, words.Doing(p.Meter, p.Shown(nodeA, moment)))
		guessed := p.verdicts(nodeA, world.Bounce, theBall, node.Predicted)
		made := p.verdicts(nodeB, world.Bounce, theBall, node.Confirmed)
		require.NotEmpty(t, guessed)
		assert.Less(t, guessed[0].At.Sub(made[0].At).Abs(), 17*time.Millisecond)
	},
	"late-dodge": func(t *testing.T, p playout, moment world.Instant) {
		justTookBack(nodeA, world.Bounce)(t, p, moment)
		assert.Contains(t, p.toldOf(t, 300*time.Millisecond, moment), "withdrawal")
	},
}
