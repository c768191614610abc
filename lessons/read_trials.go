package lessons

// The networks and seeds on which a task's goal is checked.

import (
	"math"
	"slices"
	"strings"

	"github.com/laglab/laglab/lessons/internal/formula"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
)

const maxTrials = 40

// trials crosses the stage's network and those of a task's block with the stage's seed and those of the block.
func (r *reader) trials(t *Task, b block, run *scenario.Scenario) (all []Trial) {
	networks := []Trial{{}}
	for _, e := range b.all("network") {
		networks = append(networks, r.network(e, t, run))
	}
	own := uint32(run.Values().Number(scenario.Seed.All()))
	seeds := r.seeds(b.once("seeds"), []uint32{own})
	if t.Kind == CodeTask && b.find("seeds").line == 0 {
		seeds = append(seeds, own+1, own+2)
	}
	open := len(seeds)
	hidden := b.once("hidden-seeds")
	seeds = r.seeds(hidden, seeds)
	if hidden.line != 0 && !r.homework {
		r.fail(hidden.line, "hidden-seeds: only homework hides anything; write homework = yes in the lesson block, or use seeds")
	} else if hidden.line != 0 && len(seeds) == open {
		r.flaw(hidden.line, "hidden-seeds: these are all among the seeds that students see")
	}
	if len(networks)*len(seeds) > maxTrials {
		r.fail(b.line, "the task's networks times its seeds make more runs than the limit of %d", maxTrials)
		return networks
	}
	for i, seed := range seeds {
		for _, trial := range networks {
			trial.Seed, trial.Hidden = seed, i >= open
			if i > 0 {
				pair := scenario.Pair{Key: scenario.Seed.All(), Value: setting.Number(float64(seed))}
				trial.changes = append(slices.Clip(trial.changes), pair)
			}
			all = append(all, trial)
		}
	}
	return all
}

// seeds adds those of a line to some others.
func (r *reader) seeds(e entry, seeds []uint32) []uint32 {
	for _, item := range items([]entry{e}) {
		value, err := scenario.Seed.Parse(item.value)
		if seed := uint32(math.Round(value.Number)); err != nil {
			r.fail(e.line, "%s: %v", e.name, err)
		} else if len(seeds) <= maxTrials && !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

// network reads "Label: name = value, name = value".
func (r *reader) network(e entry, t *Task, run *scenario.Scenario) Trial {
	label, list, _ := strings.Cut(e.value, ":")
	trial := Trial{Network: strings.TrimSpace(label)}
	if trial.Network == "" || strings.Contains(label, "=") || !strings.Contains(list, "=") {
		r.fail(e.line, "network: write a label and then settings, as in Lossy: loss = 10, jitter = 20")
		return trial
	}
	for _, written := range formula.Entries(list) {
		name, text, _ := strings.Cut(written, "=")
		key, err := scenario.Settings.Find(name)
		var value setting.Value
		if err == nil {
			value, err = key.Parse(text)
		}
		switch {
		case err != nil:
			r.fail(e.line, "network: %v", err)
		case key.Setting == scenario.Seed || slices.ContainsFunc(t.Offers, func(o Offer) bool { return o.Key.Covers(key) }):
			r.fail(e.line, "network: the task sets %s already", key)
		default:
			trial.changes = append(trial.changes, scenario.Pair{Key: key, Value: value})
		}
	}
	if _, err := run.WithAll(trial.changes...); err != nil {
		r.fail(e.line, "network: %v", err)
	}
	return trial
}
