package scenario_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/artery"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
)

// shareOfAllNews is the bytes that a preset's players are sent, as a share of those with every report passed on.
func shareOfAllNews(t *testing.T, p playout, preset string) float64 {
	const bytes = "down_bytes_per_s"
	return p.metric(t, bytes) / modeltest.Measure(t, "preset="+preset, "technique=dead-reckoning").Get(t, bytes)
}

var bendingSights = map[string]sight{
	"curve-ball": func(t *testing.T, p playout, moment world.Instant) {
		assert.Greater(t, p.fromA(theBall, nodeB, moment), 15.0)
		assert.Less(t, p.fromA(theBall, nodeB, moment.Add(700*time.Millisecond)), 5.0)
		assert.Zero(t, p.Trace.Corrections.End())
		assert.Contains(t, p.toldOf(t, time.Second, moment), "A’s target for the ball lay")
	},
	"out-of-reach": func(t *testing.T, p playout, moment world.Instant) {
		assert.Greater(t, p.fromA(theBall, nodeB, moment), 50.0)
		assert.Greater(t, p.metric(t, "ball_divergence_pct"), 3*playPreset(t, "curve-ball").metric(t, "ball_divergence_pct"))
	},
	"neighbours": func(t *testing.T, p playout, moment world.Instant) {
		frame := p.Shown(nodeA, moment)
		require.True(t, artery.Members(frame.Workings).Has(nodeB))
		assert.Less(t, moment.Sub(frame.Sights[world.B].Moment), 20*time.Millisecond)
		assert.Greater(t, moment.Sub(frame.Sights[7].Moment), 300*time.Millisecond)
		assert.Less(t, shareOfAllNews(t, p, "neighbours"), 0.5)
		assert.Contains(t, words.Doing(p.Meter, frame), "follows B")
		assert.Contains(t, p.toldOf(t, time.Second, modeltest.Ms(4100)), "was outside")
	},
	"the-crowd": func(t *testing.T, p playout, moment world.Instant) {
		assert.Equal(t, node.Set(0xff), artery.Members(p.Shown(nodeA, moment).Workings))
		assert.Greater(t, shareOfAllNews(t, p, "the-crowd"), 0.7)
	},
}
