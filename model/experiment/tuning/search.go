// Package tuning answers "What should I set for this connection?" by simulation: the two buffers and the smoother and, for
// rollback, the input delay and the prediction window.
package tuning

import (
	"slices"

	"github.com/laglab/laglab/model/experiment"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/recording"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
)

// Search is experiment.Work that turns one knob after another, each on top of the choices before it.
type Search struct {
	// Answers has one for each of the Knobs.
	Answers []*Answer
	kept    []*setting.Setting
	// queue holds those that are still Pending. The batch is making the runs of the first.
	queue []*Answer
	batch *experiment.Batch[[]*measure.Results]
	// hurried is the first's trials again, with the pings of a sparse recording close together.
	hurried []Trial
	// done counts the runs of the knobs that have left the queue.
	done, total int
	refusal     error
}

// NewSearch prepares to tune a run, but for some of the Keepable settings. It refuses a recording that says too little.
func NewSearch(base *scenario.Scenario, kept ...*setting.Setting) (*Search, error) {
	if err := checkRecordings(base); err != nil {
		return nil, err
	}
	// Where rollback is refused, its knobs are tried on the run as it is, and found to be idle.
	rolling, err := underRollback(base)
	if err != nil {
		rolling = base
	}
	s := &Search{kept: kept}
	for _, k := range Knobs {
		a := k.answer(base)
		if k.ForRollback {
			a.Run = rolling
		} else if k == Smoothing {
			a.Run = correcting(base)
		}
		if err := s.plan(a); err != nil {
			return nil, err
		}
	}
	// Smoothing changes only the picture, so it follows whatever changes the corrections.
	if i := slices.Index(s.queue, s.Of(Smoothing)); i >= 0 && rolling == base {
		s.queue = append(slices.Delete(s.queue, i, i+1), s.Of(Smoothing))
	}
	return s, nil
}

func (s *Search) plan(a *Answer) error {
	s.Answers = append(s.Answers, a)
	if a.ForRollback && a.Run.Path() != nil {
		a.Outcome = Unsuited
		return nil
	}
	trials := a.trials(a.Run, s.kept)
	if trials == nil { // Its ticks are too long for any.
		a.Outcome = Needless
		return nil
	}
	first, err := a.Run.WithAll(trials[0].Settings...)
	if err != nil {
		return err
	}
	if key := trials[0].timeSetting().Key; first.Relevance().Of(key).Ignored() {
		a.Outcome, a.Why = Idle, first.Relevance().Explain(key)
		return nil
	}
	a.Trials, s.queue = trials, append(s.queue, a)
	runs := len(byRun(trials))
	if sparse(a.Run) {
		runs *= 2
	}
	s.total += runs
	return nil
}

// Of is the answer for a knob.
func (s *Search) Of(k *Knob) *Answer { return s.Answers[slices.Index(Knobs, k)] }

// Varies reports whether the search replaces a key's value.
func (s *Search) Varies(key setting.Key) bool {
	return slices.ContainsFunc(s.Answers, func(a *Answer) bool {
		return slices.ContainsFunc(a.Trials, func(t Trial) bool {
			return slices.ContainsFunc(t.Settings, func(p scenario.Pair) bool { return p.Key.Covers(key) })
		})
	})
}

// Idle lists the settings that were given, and that make no difference under the run's technique or under rollback.
func (s *Search) Idle() []scenario.Idle {
	runs := []*scenario.Scenario{s.Of(Buffer).Run, s.Of(InputDelay).Run, s.Of(Smoothing).Run}
	return experiment.IdleInAll(slices.DeleteFunc(runs[0].Spelling().Stated(), s.Varies), slices.Values(runs))
}

func sparse(s *scenario.Scenario) bool {
	return slices.ContainsFunc(s.Recordings().All(), (*recording.Replay).Sparse)
}

// byRun groups the trials that share a simulation: all the smoothers do.
func byRun(trials []Trial) [][]Trial {
	if trials[0].Curve != "" {
		return [][]Trial{trials}
	}
	return slices.Collect(slices.Chunk(trials, 1))
}

// Progress implements experiment.Work.
func (s *Search) Progress() experiment.Progress {
	p := experiment.Progress{Done: s.done, Total: s.total, Refusal: s.refusal}
	if s.batch != nil {
		p.Done += s.batch.Progress().Done
	}
	return p
}

// Advance implements experiment.Work.
func (s *Search) Advance(goOn func() bool) {
	for more := true; more && !s.Progress().Ended(); more = goOn() {
		if s.batch == nil {
			s.start(s.queue[0])
		}
		s.batch.Advance(goOn)
		if s.refusal = s.batch.Progress().Refusal; s.batch.Progress().Finished() {
			a := s.queue[0]
			s.done, s.queue, s.batch = s.Progress().Done, s.queue[1:], nil
			s.refusal = s.conclude(a)
		}
	}
}

func (s *Search) start(a *Answer) {
	groups, run := byRun(a.Trials), a.Run
	if a.Knob == Smoothing {
		run = run.SamePlay() // so that every smoother meets the same corrections
	}
	asRecorded := len(groups)
	if sparse(run) {
		s.hurried = slices.Clone(a.Trials)
		groups = append(groups, byRun(s.hurried)...)
	}
	s.batch = experiment.NewBatch(len(groups), func(i int) experiment.Task[[]*measure.Results] {
		if i >= asRecorded {
			return a.measure(run.Hurried(), groups[i])
		}
		return a.measure(run, groups[i])
	}, func(i int, results []*measure.Results) {
		for j, r := range results {
			t := &groups[i][j]
			t.Price = worst(r, a.Price)
			for _, fault := range a.Faults {
				t.Faults = append(t.Faults, worst(r, fault))
			}
		}
	})
}

func (a *Answer) measure(s *scenario.Scenario, trials []Trial) experiment.Task[[]*measure.Results] {
	var variants []*scenario.Scenario
	for _, t := range trials {
		variant, err := s.WithAll(t.Settings...)
		if err != nil {
			return func() ([]*measure.Results, bool, error) { return nil, false, err }
		}
		variants = append(variants, variant)
	}
	return experiment.MeasureEach(a.Metrics(), variants...)
}

func worst(r *measure.Results, m *measure.Metric) measure.Reading {
	var own []measure.Reading
	for p := range r.Players() {
		own = append(own, r.Of(p, m, measure.Mean))
	}
	return largest(own)
}

// conclude makes a knob's choice, and hands it on to the knobs that are turned on the same run.
func (s *Search) conclude(a *Answer) error {
	place, limit := a.choose(a.Trials)
	brief := place
	if s.hurried != nil {
		brief, _ = a.choose(s.hurried)
	}
	a.Limit, a.Chosen, a.IfBrief = limit, a.at(place), a.at(brief)
	switch {
	case !slices.ContainsFunc(a.Trials, func(t Trial) bool { return t.Fault().Valid }):
		a.Outcome = Needless
	case slices.Contains(s.kept, a.Key.Setting):
		a.Outcome, a.Chosen = Kept, &a.Trials[0]
	case brief != place:
		a.Outcome = TooSparse
		for _, later := range s.queue {
			later.Outcome = Skipped
		}
		s.queue, s.total = nil, s.done
	case place < 0:
		a.Outcome = Unmet
	default:
		a.Outcome = Found
		tuned, err := a.Run.WithAll(a.Chosen.Settings...)
		for _, later := range s.queue {
			if later.Run == a.Run {
				later.Run = tuned
			}
		}
		return err
	}
	return nil
}

func (a *Answer) at(place int) *Trial {
	if place < 0 {
		return nil
	}
	return &a.Trials[place]
}
