package compare

// What the rows and the columns can be, and changing them.

import (
	"math"
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// side is the rows or the columns.
type side int

const (
	down side = iota
	across
)

var sideSettings = [...]*setting.Setting{down: scenario.Rows, across: scenario.Columns}

// variables lists every setting that can be compared, and latency once more for each player.
var variables, variableItems = func() (keys []setting.Key, items []kit.Item) {
	for _, group := range scenario.Groups {
		for _, set := range group.Settings {
			if !scenario.CanVary(set) || set == network.RoundTrip || set.Unit == setting.Word && len(set.Choices) < 2 {
				continue
			}
			own := []setting.Key{set.All()}
			if set == network.Latency {
				own = append(own, set.For(int(world.A)), set.For(int(world.B)))
			}
			for _, key := range own {
				keys = append(keys, key)
				items = append(items, kit.Item{Key: key.String(), Title: keyName(key), Detail: key.Help, Group: group.Title})
			}
		}
	}
	return keys, items
}()

// usualAxis is up to three values to begin with: the first choices, or the present number with one on either side.
func usualAxis(key setting.Key, s *scenario.Scenario) scenario.Axis {
	const count = 3
	axis := scenario.Axis{Key: key}
	if key.Unit == setting.Word {
		for _, choice := range key.Choices[:min(len(key.Choices), count)] {
			axis.Values = append(axis.Values, setting.Chosen(choice.Name))
		}
		if slices.ContainsFunc(script.Functions, func(f script.Function) bool {
			return scenario.SettingOf(f) == key.Setting && script.Defines(s.Code(), f)
		}) {
			axis.Values = append(axis.Values, playback.Mine)
		}
		return axis
	}
	now := s.Values().Get(key).Number
	numbers := [count]float64{now / 2, now, now * 2}
	switch {
	case key.Setting == network.Latency:
		numbers = [...]float64{20, 100, 200}
	case key.Unit == setting.Count:
		numbers = [...]float64{now, now + 1, now + 2}
	case now == 0 && key.Unit == setting.Milliseconds:
		numbers = [...]float64{0, 30, 100}
	case now == 0:
		numbers = [...]float64{0, math.Ceil(key.Max / 20), math.Ceil(key.Max / 5)}
	}
	for _, n := range numbers {
		axis.Values = append(axis.Values, setting.Number(world.Clamp(n, key.Min, key.Max)))
	}
	axis.Values = slices.Compact(axis.Values)
	return axis
}

func setAxes(view *runview.View, rows, columns scenario.Axis) {
	s, err := view.Scenario().Grid().With(rows, columns)
	if err != nil {
		view.UI.Toast.Error(err.Error() + ".")
		return
	}
	view.UI.Toast.Dismiss()
	view.Load(s)
}

// categories holds the first technique in each of the four categories of Toiviainen (2016).
var categories = func() scenario.Axis {
	axis := scenario.Axis{Key: scenario.Technique.All()}
	for _, t := range [...]*technique.Technique{
		&technique.Serialization, &technique.LocalLag, &technique.DeadReckoning, &technique.RemoteLag,
	} {
		axis.Values = append(axis.Values, setting.Chosen(t.Name))
	}
	return axis
}()

// usualKeys are what most people want to compare.
var usualKeys = []setting.Key{
	scenario.Technique.All(), converge.MethodSetting.All(), network.Latency.All(), network.Loss.All(),
}

var usualItems = []kit.Item{
	{Key: scenario.Technique.Name, Title: "Technique"}, {Key: converge.MethodSetting.Name, Title: "Method"},
	{Key: network.Latency.Name, Title: "Latency"}, {Key: network.Loss.Name, Title: "Loss"},
}

// suiting is every technique that suits a scenario's game. The rows that it has stay at the top. Then come those that guess,
// since only they have methods to compare.
func suiting(s *scenario.Scenario) scenario.Axis {
	rows, _ := s.Grid().Axes()
	rank := func(t *technique.Technique) int {
		if i := slices.Index(rows.Values, setting.Chosen(t.Name)); i >= 0 {
			return i - len(rows.Values)
		}
		if t.Guesses && !t.Bends {
			return 0
		}
		return 1
	}
	axis := scenario.Axis{Key: scenario.Technique.All()}
	byRank := func(a, b *technique.Technique) int { return rank(a) - rank(b) }
	for _, t := range slices.SortedStableFunc(slices.Values(technique.All), byRank) {
		if t.Suits(&s.Game().Stage) {
			axis.Values = append(axis.Values, setting.Chosen(t.Name))
		}
	}
	return axis
}

// shortcuts are buttons that put some techniques down the rows, and when pressed again bring back what was there.
type shortcuts struct {
	*runview.View
	before *scenario.Scenario
	// rows were read from a scenario, which is too slow to do on every frame.
	read *scenario.Scenario
	rows scenario.Axis
}

func (s *shortcuts) draw(id string, r render.Rect, label, help string, techniques scenario.Axis) {
	if s.read != s.Scenario() {
		s.read = s.Scenario()
		s.rows, _ = s.read.Grid().Axes()
	}
	on := slices.Equal(s.rows.Values, techniques.Values)
	s.UI.Hint(r, help)
	if !s.UI.Button(id, r, label, kit.LookOf(on)) {
		return
	}
	switch before := s.before; {
	case !on:
		s.before = s.Scenario()
		setAxes(s.View, techniques, usualAxis(converge.MethodSetting.All(), s.before))
	case before == nil:
		rows, columns := s.Scenario().Without(scenario.Rows.All()).Grid().Axes()
		setAxes(s.View, rows, columns)
	default:
		rows, columns := before.Grid().Axes()
		setAxes(s.View, rows, columns)
		// The techniques that came may have brought their own topologies.
		key := scenario.Topology.All()
		if _, given := before.Values().Given(key); !given && s.Scenario().Values().Word(key) == setting.Auto {
			if plain, err := scenario.New(s.Scenario().Values().Without(key)); err == nil {
				s.Load(plain)
			}
		}
		s.before = nil
	}
}
