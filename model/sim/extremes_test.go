package sim_test

// Every setting at both ends of its range, on every technique. The table of settings drives these tests, so a new setting
// joins them by itself. They try a share of the cases, unless given -exhaustive.

import (
	"fmt"
	"math"
	"net/url"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
)

// varied are all the settings but the lists, which have no ends, and those that a pairing gives. The round trip is only
// another way to write the latency.
var varied = slices.DeleteFunc(slices.Clone(scenario.Settings), func(set *setting.Setting) bool {
	fixed := setting.Table{scenario.Game, scenario.Technique, scenario.Topology, network.RoundTrip}
	return set.Unit == setting.Text || slices.Contains(fixed, set)
})

// endsOf lists a setting's choices, and the ends of its range.
func endsOf(set *setting.Setting) (ends []setting.Value) {
	for _, choice := range set.Choices {
		ends = append(ends, setting.Chosen(choice.Name))
	}
	if set.Unit != setting.Word {
		ends = append(ends, setting.Number(set.Min), setting.Number(set.Max))
	}
	return ends
}

// pushed sets a key to an end, as far as the game and the run allow, and leaves time for a delay to take effect.
func pushed(s *scenario.Scenario, key setting.Key, end setting.Value) (*scenario.Scenario, error) {
	switch key.Setting {
	case scenario.Players:
		end.Number = min(end.Number, float64(s.Game().MaxPlayers))
	case scenario.At:
		end.Number = min(end.Number, s.Duration().Seconds())
	}
	s, err := s.With(key, end)
	if err != nil || key.Unit != setting.Milliseconds || key.Effect == setting.Drawn {
		return s, err
	}
	const longest = 24 * time.Second // past what a node remembers, and past a round trip between the farthest peers
	needed := min(2*time.Second+4*key.Unit.Duration(end.Number), longest)
	return s.With(scenario.Duration.All(), setting.Number(max(needed, s.Duration()).Seconds()))
}

// extreme is a scenario in which one setting is at an end.
type extreme struct {
	scenario.Pair
	scenario *scenario.Scenario
}

func (e extreme) String() string { return e.Key.String() + "=" + e.Key.Format(e.Value) }

// extremesOf pushes each setting that a pairing has a use for. One that needs another, as the length of a spike needs
// spikes, is pushed on top of the first extreme that gives it a use.
func extremesOf(t modeltest.T, pairing modeltest.Pairing) []extreme {
	all := []extreme{{scenario: modeltest.Scenario(t, pairing.Link(), "duration=3")}}
	var left []scenario.Pair
	for _, set := range varied {
		for _, end := range endsOf(set) {
			left = append(left, scenario.Pair{Key: set.All(), Value: end})
		}
	}
	for i := 0; i < len(all); i++ {
		base, relevance := all[i].scenario, all[i].scenario.Relevance()
		left = slices.DeleteFunc(left, func(end scenario.Pair) bool {
			if !relevance.Applies(end.Key.Setting) {
				return false
			}
			// Some choices are refused, such as a mistake that the technique cannot make, or only with fast frames.
			s, err := pushed(base, end.Key, end.Value)
			if err == nil {
				all = append(all, extreme{end, s})
			}
			return err == nil || end.Key.Setting != technique.MistakeSetting
		})
	}
	return all[1:]
}

func TestEverySettingAtItsEnds(t *testing.T) {
	var reached []scenario.Pair
	for n, pairing := range modeltest.Spread() {
		for i, e := range extremesOf(t, pairing) {
			reached = append(reached, e.Pair)
			// A technique's own settings are always tried. The techniques take turns at the rest.
			if slices.Contains(pairing.Technique.Settings, e.Key.Setting) || isItsTurn(n, i, 12) {
				t.Run(pairing.String()+"/"+e.String(), func(t *testing.T) { requireSurvives(t, e.scenario) })
			}
		}
	}
	for _, set := range varied {
		for _, end := range endsOf(set) {
			if modeltest.Exhaustive() && !slices.Contains(reached, scenario.Pair{Key: set.All(), Value: end}) {
				t.Errorf("no pairing takes %s=%s", set.Name, set.Format(end))
			}
		}
	}
}

// anyExtremes pushes several settings at once, for everyone or for one link, and more while the run is under way.
func anyExtremes(pairing modeltest.Pairing) *rapid.Generator[modeltest.Drawn] {
	return rapid.Custom(func(t *rapid.T) modeltest.Drawn {
		dice := world.Seed(rapid.Uint64().Draw(t, "seed")).Dice()
		pick := func(n int) int { return int(dice.Between(0, float64(n))) } // rapid's own draws would favour the first few
		s := modeltest.Scenario(t, pairing.Link(), fmt.Sprintf("duration=3&seed=%d&players=%d",
			pick(1000), 2+pick(min(pairing.Game.MaxPlayers, 4)-1)))
		for range rapid.IntRange(8, 24).Draw(t, "settings") {
			table := varied
			if own := pairing.Technique.Settings; len(own) > 0 && dice.Chance(0.3) {
				table = own
			}
			set := table[pick(len(table))]
			keys, ends := set.Keys(int(s.Players())), endsOf(set)
			pair := scenario.Pair{Key: keys[max(pick(2*len(keys))-len(keys), 0)], Value: ends[pick(len(ends))]}
			if set.Effect == setting.Timed && dice.Chance(0.3) {
				s = s.WithChange(scenario.Change{At: modeltest.Ms(pick(3000)), Pair: pair})
			} else if next, err := pushed(s, pair.Key, pair.Value); err == nil && set != scenario.Duration {
				s = next
			}
		}
		return modeltest.Drawn{Scenario: s}
	})
}

func TestManySettingsAtTheirEnds(t *testing.T) {
	each := 3
	if modeltest.Exhaustive() {
		each = 20
	}
	for n, pairing := range modeltest.Spread() {
		for i := range each {
			t.Run(fmt.Sprint(pairing, "/", i), func(t *testing.T) {
				requireSurvives(t, anyExtremes(pairing).Example(n*each+i).Scenario)
			})
		}
	}
}

// TestSettingsThatPullAgainstEachOther has what chance would seldom put together.
func TestSettingsThatPullAgainstEachOther(t *testing.T) {
	for n, pairing := range modeltest.Spread() {
		for i, link := range []string{
			"latency=150&jitter=80&loss=30&reorder=20&duplicate=20", "changes=2:loss=100;22:loss=0&duration=25",
			"a.latency=5000&b.latency=0&jitter=1000&reorder=50&reorder-delay=1000&duplicate=100",
			"a.clock-offset=60s&b.clock-offset=-60s&a.clock-drift=5&b.clock-drift=-5",
			"a.up.latency=5000&b.down.latency=5000&clock-offset=-60s&duration=20",
			"tick-rate=1&send-rate=240", "tick-rate=240&send-rate=1&duration=3", "duration=0.1&tick-rate=1",
			"interp-delay=0&extrapolation=2s&interp=cubic&rewind-cap=0&prediction-window=1&input-margin=0&loss=30&judge=rewind",
			"trail-delay=1&copies=5&snapshot-interval=1&history-limit=100&loss=30&server=s3",
			"latency=5000&duration=14&tick-rate=10&prediction-window=12s&judge=shooter&own-avatar=predict",
			"transport=tcp&loss=60&jitter=100&jitter-shape=long-tail", "transport=tcp&bandwidth=1&duration=70&tick-rate=5",
			"a.frame-rate=1&b.frame-rate=240&keyboard-delay=500&display-delay=500",
			"field-width=1&move-speed=5000&move-acceleration=50000&move-friction=0",
		} {
			if isItsTurn(n, i, 3) {
				t.Run(pairing.String()+"/"+link, func(t *testing.T) {
					requireSurvives(t, modeltest.Scenario(t, pairing.Link(), "duration=6", link))
				})
			}
		}
	}
}

// TestListsAtTheirEnds has the settings whose values are lists.
func TestListsAtTheirEnds(t *testing.T) {
	for n, pairing := range modeltest.Spread() {
		s := modeltest.Scenario(t, pairing.Link())
		link := fmt.Sprintf("%s-a", s.Layout().Nodes()[slices.IndexFunc(s.Layout().Nodes(),
			func(id node.ID) bool { return s.Layout().Linked(id, nodeA) })])
		var taps []string
		for ms := range 500 {
			taps = append(taps, fmt.Sprintf("%dms:%s", 500+ms, world.Keys(ms%64)))
		}
		for i, list := range append(startsOf(s),
			"control=tape&keys="+url.QueryEscape(strings.Join(taps, ";")), "control=person&live-keys=0:up;600:none",
			"edits=0:"+link+":cut=600s", "edits=0:"+link+":delay=5s;0:"+link+":duplicate;1:"+link+"/1000:drop&duration=7",
			"shoves=0:a=50;0:a=50;0:b=0.5;600:b", "recording=100ms:0,10000,lost&duration=12", "recording=1000ms:lost,lost,0",
		) {
			if isItsTurn(n, i, 2) || strings.HasPrefix(list, "start=ball") {
				t.Run(fmt.Sprint(pairing, "/", i), func(t *testing.T) {
					requireSurvives(t, modeltest.Scenario(t, pairing.Link(), "duration=2", list))
				})
			}
		}
	}
}

// startsOf has things start at rest, all but at rest, and at the top speed along each axis or both.
func startsOf(s *scenario.Scenario) (links []string) {
	who, stage := "a", &s.Game().Stage
	if s.Game().HasBall() {
		who = "ball"
	}
	for _, vel := range []world.Vec{{}, {X: 1e-9, Y: 500}, {Y: -500}, {X: 500}, {X: -500, Y: 500}} {
		link := fmt.Sprintf("start=%s.vx=%.9f", who, vel.X)
		if stage.Steering&world.Up != 0 {
			link += fmt.Sprintf(";%s.vy=%g", who, vel.Y)
		}
		links = append(links, link)
	}
	if stage.Track != nil {
		links = append(links, "start=a.laps=500;b.laps=-500")
	}
	return links
}

// isItsTurn shares cases out among the pairings, so that each tries one in so many, or all if the tests are exhaustive.
func isItsTurn(pairing, testCase, oneIn int) bool {
	return modeltest.Exhaustive() || testCase%oneIn == pairing%oneIn
}

// requireSurvives runs a scenario to its end, and checks all that could be shown of it.
func requireSurvives(t *testing.T, s *scenario.Scenario) {
	defer func() {
		if p := recover(); p != nil {
			t.Fatalf("%s\n%v\n%s", s.Link(), p, debug.Stack())
		} else if t.Failed() {
			t.Log(s.Link())
		}
	}()
	before := allocatedBytes()
	run := modeltest.Record(s)
	require.Equal(t, world.Instant(s.Duration()), run.Until())
	// What was never allocated cannot be in use. Most of it is the trace, which has a frame for each tick of each node.
	const fixed, perFrame = 16 << 20, 32 << 10
	assert.Less(t, allocatedBytes()-before, fixed+perFrame*run.Trace.Frames.End(), "bytes allocated")

	requireFinite(t, run, "")
	if staleness := modeltest.Flatten(run.Results())["staleness_ms"]; !s.Technique().Guesses {
		assert.GreaterOrEqual(t, staleness.Value, 0.0, "only a guess can show the future")
	}
	requireExplained(t, run)
}

// requireFinite checks every metric, and every entity as it was simulated and as it was drawn.
func requireFinite(t *testing.T, run modeltest.Recording, link string) {
	finite := func(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
	for name, reading := range run.Results().All() {
		if !finite(reading.Value) {
			t.Fatalf("%s is %g %s", name, reading.Value, link)
		}
	}
	for i, frame := range run.Trace.Frames.Between(0, run.Until()) {
		for id, figure := range run.Pictures.At(i).Figures {
			sight := &frame.Sights[id]
			if sum := figure.Pos.Add(figure.Jump).Add(sight.Pos).Add(sight.Vel).Add(sight.Aim); !finite(sum.X + sum.Y) {
				t.Fatalf("%s shows %+v as %+v at %g s %s", frame.Node, *sight, figure, frame.At.Seconds(), link)
			}
		}
	}
}

var garbled = regexp.MustCompile(`%!|NaN|Inf\b|-\d+ (ms|tick)`)

// requireExplained asks, at a few moments, all that a screen would ask of them.
func requireExplained(t *testing.T, run modeltest.Recording) {
	tell := func(subject explain.Subject, found bool) {
		if found {
			story := words.Tell(run.Meter, subject)
			require.Regexp(t, wellTold, story.Text)
			require.NotRegexp(t, garbled, story.Text+" "+story.Opening+" "+story.Outcome)
			require.LessOrEqual(t, story.From, story.Until, story.Text)
			modeltest.RequireUnbroken(t, run, &story.Chain)
		}
	}
	for _, at := range []world.Instant{0, run.Until() / 2, run.Until()} {
		tell(run.Striking(at-modeltest.Ms(2000), at))
		for topic := explain.AboutKey; topic <= explain.AboutBend && at > 0; topic++ {
			tell(run.Next(topic, at, true))
		}
		for _, frame := range run.Trace.Frames.Between(at-modeltest.Ms(20), at) {
			if doing := words.Doing(run.Meter, frame); doing != "" {
				require.NotRegexp(t, garbled, doing)
				require.Regexp(t, `^[a-z]`, doing, "a panel puts the name of the node before it")
			}
		}
	}
}

var wellTold = regexp.MustCompile(`^\d+\.\d\d s: [A-Z].*[.”]$`)
