package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/controls"
)

// Describe says in a line what the runs have in common. It leaves out the keys that the page sets by other means, and
// those that are idle.
func Describe(s *scenario.Scenario, taken func(setting.Key) bool, idle []scenario.Idle) string {
	var parts []string
	if !taken(scenario.Game.All()) {
		parts = append(parts, s.Game().Label)
	}
	if _, given := s.Values().Given(scenario.Technique.All()); given && !taken(scenario.Technique.All()) {
		parts = append(parts, s.Technique().Label)
	}
	if taped(s) {
		parts = append(parts, "Recorded keys")
	}
	for key, value := range s.Values().All() {
		switch {
		case taken(key) || key.Setting == scenario.Game || key.Setting == scenario.Technique:
		case key.Setting == scenario.Duration, taped(s) && stages(key.Setting):
		case slices.ContainsFunc(idle, func(i scenario.Idle) bool { return i.Key.Covers(key) }):
		case value == key.Default && key == key.All(), key.Setting == scenario.Topology && !s.Layout().Named():
		case key.Unit == setting.Text:
			parts = append(parts, controls.Label(key))
		default:
			given := scenario.Pair{Key: key, Value: value}.AsGiven()
			parts = append(parts, key.Phrase(controls.Label(given.Key), given.Value))
		}
	}
	if key := scenario.Duration.All(); !taken(key) {
		parts = append(parts, fmt.Sprintf("Runs of %s", key.Display(s.Values().Get(key))))
	}
	return strings.Join(parts, " · ") + "."
}

// DescribeIdle names the settings that were given to no effect, as a link spells them. It is empty if there are none.
func DescribeIdle(idle []scenario.Idle) string {
	var sentences []string
	for _, line := range words.IdleLines(idle) {
		sentences = append(sentences, fmt.Sprintf("No effect from %s.", line))
	}
	return strings.Join(sentences, " ")
}
