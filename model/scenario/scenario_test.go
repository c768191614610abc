package scenario_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
)

func TestMain(m *testing.M) { modeltest.Main(m) }

// latencies are A's up and down, and then B's.
func latencies(v setting.Values) (all [4]float64) {
	for i := range all {
		all[i] = v.Number(network.Latency.For(i / 2).Going(setting.Up + setting.Direction(i%2)))
	}
	return all
}

func TestNarrowWinsInALayerAndLaterLayersWin(t *testing.T) {
	for layers, want := range map[string][4]float64{
		"a.up.latency=1&a.latency=2&down.latency=3&latency=4": {1, 2, 4, 3},
		"latency=4&down.latency=3&a.latency=2&a.up.latency=1": {1, 2, 4, 3},
		"rtt=25&b.rtt=100":                                  {12.5, 12.5, 50, 50},
		"latency=1 b.latency=2":                             {1, 1, 2, 2},
		"a.up.latency=1&b.latency=2 latency=3":              {3, 3, 3, 3},
		"a.latency=1&b.latency=2 up.latency=3":              {3, 1, 3, 2},
		"a.latency=1&b.latency=2 up.latency=3&b.latency=4":  {3, 1, 4, 4},
		"a.latency=1&changes=1:down.latency=9;3:latency=77": {1, 9, 50, 9},
	} {
		s := modeltest.Scenario(t, strings.Fields(layers)...)
		assert.Equal(t, want, latencies(s.ValuesAt(modeltest.Ms(2000))), layers)
		assert.Equal(t, want, latencies(modeltest.Scenario(t, s.Link()).ValuesAt(modeltest.Ms(2000))), "the link of %s", layers)
	}
}

func TestEditsRefuseWhatALinkCouldNotHold(t *testing.T) {
	s := modeltest.Scenario(t)
	for want, pair := range map[string]scenario.Pair{
		"latency: \"9000\" is out of range": {Key: network.Latency.All(), Value: setting.Number(9000)},
		"tick-rate: \"0\" is out of range":  {Key: scenario.TickRate.All(), Value: setting.Number(0)},
		"game: \"chess\" is not a choice":   {Key: scenario.Game.All(), Value: setting.Chosen("chess")},
		"pong is for at most 2 players":     {Key: scenario.Players.All(), Value: setting.Number(3)},
	} {
		_, err := s.With(pair.Key, pair.Value)
		assert.ErrorContains(t, err, want)
	}
}

func TestPingIsStoredAsLatency(t *testing.T) {
	s, err := modeltest.Scenario(t).With(network.RoundTrip.For(1), setting.Number(300))
	require.NoError(t, err)
	assert.Equal(t, [4]float64{50, 50, 150, 150}, latencies(s.Values()))
}

func TestEditsDropWhatLostItsMeaning(t *testing.T) {
	s := modeltest.Scenario(t, "game=line&players=3&c.latency=9&changes=1:c.loss=5;2:a.loss=5&at=30")
	s, err := s.With(scenario.Game.All(), setting.Chosen("pong"))
	require.NoError(t, err)
	s, err = s.With(scenario.Duration.All(), setting.Number(10))
	require.NoError(t, err)
	assert.Equal(t, modeltest.Scenario(t, "changes=2:a.loss=5&duration=10").Link(), s.Link())
}

// Flags are laid over a file.
func ExampleBuild() {
	file, err := scenario.ReadFile(strings.NewReader("technique = local lag\nlatency = 0,1 s"))
	if err != nil {
		log.Fatal(err)
	}
	var flags scenario.Layer
	if err := flags.Set("b.rtt", "60"); err != nil {
		log.Fatal(err)
	}
	s, err := scenario.Build(file, flags)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Technique().Label, s.Values().Duration(network.Latency.For(0)), s.Values().Duration(network.Latency.For(1)))
	fmt.Println(flags.Set("jiter", "5"))
	// Output:
	// Local lag 100ms 30ms
	// unknown setting "jiter" (did you mean "jitter"?)
}
