package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
)

func TestSurvivesTheEndsOfEveryRange(t *testing.T) {
	eachPairing(t, func(t *testing.T, g *game.Game, link string) {
		for _, extreme := range []string{
			"latency=0", "latency=150&jitter=80&loss=30&reorder=20&duplicate=20", "loss=100", "a.up.loss=100", "b.down.loss=100",
			"changes=2:loss=100;22:loss=0&duration=25", "tick-rate=1&send-rate=240", "tick-rate=240&send-rate=1&duration=3",
			"latency=5000&duration=25", "a.latency=5000&b.latency=0&jitter=1000&reorder=50&reorder-delay=1000&duplicate=100",
			fmt.Sprint("duration=3&players=", g.MaxPlayers),
			"a.clock-offset=60s&b.clock-offset=-60s&a.clock-drift=5&b.clock-drift=-5",
			"a.up.latency=5000&b.down.latency=5000&clock-offset=-60s&duration=20", "duration=0.1&tick-rate=1",
			"local-lag=0&remote-lag=0&threshold=0&heartbeat=1&smooth-time=0&step=fixed",
			"local-lag=10s&remote-lag=10s&threshold=100&heartbeat=10s&smooth-time=5s&predictor=acceleration&duration=25",
		} {
			run := modeltest.Play(t, link, "duration=12", extreme)
			for name, reading := range run.Results().All() {
				require.False(t, math.IsNaN(reading.Value) || math.IsInf(reading.Value, 0), "%s: %s", extreme, name)
			}
			var sum float64
			for _, picture := range run.Pictures.Between(0, run.Until()) {
				for _, figure := range picture.Figures {
					sum += figure.Pos.Len()
				}
			}
			require.True(t, sum > 0 && !math.IsInf(sum, 0), extreme)
		}
	})
}

// countingRules counts the game's moves, which is where a run's time goes if a node replays more and more of its past.
type countingRules struct {
	world.Rules
	moves *int
}

func (c countingRules) Move(e *world.Entity, keys world.Keys) {
	*c.moves++
	c.Rules.Move(e, world.Command{Keys: keys})
}

func TestWorkGrowsInStepWithLength(t *testing.T) {
	eachPairing(t, func(t *testing.T, g *game.Game, link string) {
		moves, original := 0, g.New
		t.Cleanup(func() { g.New = original })
		g.New = func(setup game.Setup) (world.Rules, world.World) {
			rules, start := original(setup)
			return countingRules{rules, &moves}, start
		}
		for _, network := range []string{"jitter=40&loss=20", "changes=1:loss=100", "changes=1:a.up.loss=100"} {
			work := func(duration string) (int, int) {
				moves = 0
				packets := modeltest.Play(t, link, network, "tick-rate=20&predictor=held-input&duration="+duration).Trace.Packets.End()
				return moves, packets
			}
			shortMoves, shortPackets := work("40")
			longMoves, longPackets := work("160")
			require.Less(t, longMoves, 6*shortMoves, network)
			require.Less(t, longPackets, 6*shortPackets, network)
		}
	})
}

func TestNodesAgreeOnEventsAndScore(t *testing.T) {
	for _, tech := range technique.All {
		for seed := range 10 {
			link := fmt.Sprintf("technique=%s&a.latency=%d&b.latency=150&jitter=30&loss=25&duplicate=20&reorder=10&seed=%d",
				tech.Name, 30*seed, seed)
			if seed%2 == 1 && tech.Guesses {
				// So late that a guessed bounce brings the ball all the way back before it is judged.
				link += "&a.down.latency=3000&remote-lag=0&a.loss=0"
			}
			run := modeltest.Play(t, link, "control=tape&takeover=40&duration=58")
			// The keys stop and the ball does not, so the events to agree on are those that have had time to get everywhere.
			agreed := slices.DeleteFunc(run.Events(node.Server, node.Confirmed), func(e world.Event) bool {
				return float64(e.Tick)*modeltest.Tick > 50_000
			})
			require.True(t, slices.ContainsFunc(agreed, func(e world.Event) bool { return e.Kind == world.Goal }), link)
			for _, id := range []node.ID{nodeA, nodeB, node.Server} {
				require.Equal(t, agreed, run.Events(id, node.Confirmed)[:len(agreed)], "%s on %s", link, id)
				requireScoreFollowsEvents(t, run, id, link)
			}
			requirePointsCountOnce(t, run)
		}
	}
}

// requireScoreFollowsEvents checks every frame of the first match: its score is that of the events which stand on that
// node, guessed or confirmed, each counted once. A confirmed event is never heard of again.
func requireScoreFollowsEvents(t *testing.T, run modeltest.Recording, id node.ID, link string) {
	var score world.Score
	var read world.Instant
	standing := map[world.EventID]node.Verdict{}
	for frame := range run.Screen(id, 0) {
		for _, v := range run.Trace.Verdicts.Between(read+1, frame.At) {
			if v.Node != id {
				continue
			}
			was := standing[v.Event.EventID]
			require.NotEqual(t, node.Confirmed, was.Status, "%s on %s: %v", link, id, v)
			if was.Status == node.Predicted {
				score[was.Event.Scorer] -= int16(was.Event.Points)
			}
			if standing[v.Event.EventID] = v.Verdict; v.Status != node.Revoked {
				score[v.Event.Scorer] += int16(v.Event.Points)
			}
		}
		if read = frame.At; slices.Max(score[:]) >= 10 {
			return
		}
		if score != frame.Score {
			t.Fatalf("%s: %s shows %v at %g s, and its events make %v", link, id, frame.Score, read.Seconds(), score)
		}
	}
}

func TestPlayResumesAfterAnOutage(t *testing.T) {
	for _, tech := range technique.All {
		for _, lost := range []string{"loss", "a.up.loss", "b.down.loss"} {
			link := fmt.Sprintf("technique=%s&changes=3:%s=100;40:loss=0&duration=75", tech.Name, lost)
			run := modeltest.Play(t, link)
			events := run.Events(node.Server, node.Confirmed)
			// The very last may still be on its way.
			late := events[len(events)-2]
			require.Greater(t, float64(late.Tick)*modeltest.Tick, 70_000.0, link)
			require.Contains(t, run.Events(nodeA, node.Confirmed), late, link)
			require.Contains(t, run.Events(nodeB, node.Confirmed), late, link)
			requirePointsCountOnce(t, run)
		}
	}
}

func requirePointsCountOnce(t *testing.T, run modeltest.Recording) {
	goals := map[world.EventID]world.Event{}
	for _, id := range []node.ID{nodeA, nodeB, node.Server} {
		for _, e := range run.Events(id, node.Confirmed) {
			goals[e.EventID] = e
		}
	}
	var points [2]float64
	for _, e := range goals {
		points[e.Scorer] += float64(e.Points)
	}
	figures := modeltest.Flatten(run.Results())
	require.Equal(t, points[world.A], figures.Get(t, "a.score"))
	require.Equal(t, points[world.B], figures.Get(t, "b.score"))
}
