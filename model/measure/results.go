package measure

import (
	"iter"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/world"
)

// Run simulates a scenario to its end and measures it, in memory that does not grow with its length.
func Run(s *scenario.Scenario) (*Results, sim.Hash) {
	survey := NewSurvey(world.Instant(s.Duration()), s)
	survey.Finish()
	return survey.Results(0), survey.run.Hash()
}

// Results holds the metrics of a run, or of as much of it as was measured.
type Results struct {
	tallies []tally
	seconds float64
	unit    string
	skipped passes
	failure *script.Error
	// watched says that A replays a path. Only B then has anything to see.
	watched bool
}

// Statistic is a summary of a metric's samples. Its name is the suffix that it adds to the metric's.
type Statistic string

// The statistics.
const (
	Mean   Statistic = ""
	Median Statistic = ".median"
	P95    Statistic = ".p95"
	Max    Statistic = ".max"
)

// Selector picks a statistic, of one player or of everyone.
type Selector struct {
	Statistic Statistic
	Player    world.Player
	OnePlayer bool
}

// SplitName takes a flat name such as "a.response_ms.p95" apart.
func SplitName(name string) (metric string, s Selector) {
	prefix, rest, _ := strings.Cut(name, ".")
	if id, ok := node.Named(prefix); ok && id.IsPlayer() && rest != "" {
		name, s.Player, s.OnePlayer = rest, id.Player(), true
	}
	for _, s.Statistic = range [...]Statistic{Median, P95, Max, Mean} {
		if strings.HasSuffix(name, string(s.Statistic)) {
			break
		}
	}
	return strings.TrimSuffix(name, string(s.Statistic)), s
}

// Select reads a metric. A player who is not in the run has no value.
func (r *Results) Select(m *Metric, s Selector) Reading {
	switch {
	case !s.OnePlayer:
		return r.Overall(m, s.Statistic)
	case s.Player < r.Players():
		return r.Of(s.Player, m, s.Statistic)
	default:
		return Reading{}
	}
}

// Players is how many played.
func (r *Results) Players() world.Player { return world.Player(len(r.tallies)) }

// Of reads a metric for one player.
func (r *Results) Of(p world.Player, m *Metric, stat Statistic) Reading {
	if !r.Concerns(p, m) {
		return Reading{}
	}
	return r.read(r.tallies[p:p+1], m, stat)
}

// Concerns reports whether a metric says anything of a player. Of one who replays a path, only those of their link do.
func (r *Results) Concerns(p world.Player, m *Metric) bool {
	return !r.watched || p != world.A || m.ofLink
}

// Overall reads a metric for everyone. The mean is that of the players' means; the other statistics pool their samples.
func (r *Results) Overall(m *Metric, stat Statistic) Reading {
	if !r.Concerns(world.A, m) {
		return r.Of(world.B, m, stat)
	}
	return r.read(r.tallies, m, stat)
}

func (r *Results) read(tallies []tally, m *Metric, stat Statistic) Reading {
	if !r.Has(m) {
		panic("the survey was not asked for " + m.Name)
	}
	mean := r.mean(tallies, m)
	if stat == Mean {
		return mean
	}
	if !m.Sampled() {
		return Reading{}
	}
	pool, samples := make([]*series, len(tallies)), 0
	for i := range tallies {
		pool[i] = m.samples(&tallies[i])
		samples += pool[i].count
	}
	var reading Reading
	switch stat {
	case Median:
		reading = quantile(pool, 0.5)
	case P95:
		reading = quantile(pool, 0.95)
	default:
		reading = largest(pool)
	}
	reading.Samples, reading.Missing = samples, mean.Missing
	return reading
}

func (r *Results) mean(tallies []tally, m *Metric) Reading {
	var sum, players float64
	var fewest int
	var missing node.Set
	for i := range tallies {
		var reading Reading
		if m.Sampled() {
			reading = m.samples(&tallies[i]).mean()
		} else {
			reading = m.figure(&tallies[i], r.seconds)
		}
		if !reading.Valid {
			missing = missing.With(node.ID(i))
			continue
		}
		if players == 0 || reading.Samples < fewest {
			fewest = reading.Samples
		}
		sum, players = sum+reading.Value, players+1
	}
	if players == 0 {
		return Reading{}
	}
	return Reading{Value: sum / players, Valid: true, Samples: fewest, Missing: missing}
}

// All yields every reading under its flat name, such as "response_ms" or "a.response_ms.p95".
func (r *Results) All() iter.Seq2[string, Reading] {
	return func(yield func(string, Reading) bool) {
		for _, m := range slices.Concat(Metrics, Rejected) {
			stats := []Statistic{Mean}
			if m.Sampled() {
				stats = append(stats, Median, P95, Max)
			}
			for _, stat := range stats {
				name := m.Name + string(stat)
				if !yield(name, r.Overall(m, stat)) {
					return
				}
				for p := range r.Players() {
					if !yield(strings.ToLower(p.String())+"."+name, r.Of(p, m, stat)) {
						return
					}
				}
			}
		}
	}
}

// Unit is the unit of a metric in this run.
func (r *Results) Unit(m *Metric) string {
	if m.Unit == ownUnit {
		return r.unit
	}
	return m.Unit
}

// Enough is the fewest samples that make a mean or a share a result. Fewer tell only of those few events.
const Enough = 5

// Reading is the value of a metric, if it applies.
type Reading struct {
	Value float64
	Valid bool
	// Samples is how many a mean or a share rests on. In a mean over players, it is the fewest that one of them has.
	// A count or a rate is exact, and has none.
	Samples int
	// Missing holds the players who have no value, and so are not in a mean over players.
	Missing node.Set
}

// Scant reports whether a value has too few samples to be a result, or lacks a player.
func (r Reading) Scant() bool { return r.Missing != 0 || r.Samples > 0 && r.Samples < Enough }

func (r Reading) from(samples int) Reading {
	r.Samples = samples
	return r
}

func (r Reading) onlyIf(applies bool) Reading {
	if !applies {
		return Reading{}
	}
	return r
}

func aMinute(n int, seconds float64) Reading { return ratio(float64(60*n), seconds) }

func ratio(amount, per float64) Reading {
	return Reading{Value: amount / per, Valid: true}.onlyIf(per != 0)
}

func percent(part, whole int) Reading {
	return ratio(world.Mul(float64(part), 100), float64(whole)).from(whole)
}

func count(n int) Reading { return Reading{Value: float64(n), Valid: true} }

// Difference is one metric in two runs, as means over the players.
type Difference struct {
	Metric *Metric
	Unit   string
	// By is Is less Was. It is not valid unless both are, in the same unit and of the same players.
	Was, Is, By Reading
}

// Contrast lists the metrics that apply to either of two runs.
func Contrast(was, is *Results) (all []Difference) {
	for _, m := range Metrics {
		d := Difference{Metric: m, Unit: is.Unit(m), Was: was.Overall(m, Mean), Is: is.Overall(m, Mean)}
		switch {
		case !d.Was.Valid && !d.Is.Valid:
			continue
		case !d.Is.Valid:
			d.Unit = was.Unit(m)
		case !d.Was.Valid, d.Was.Missing != d.Is.Missing:
		case was.Unit(m) != d.Unit:
			d.Unit = was.Unit(m) + ", then " + d.Unit
		default:
			d.By = Reading{Value: d.Is.Value - d.Was.Value, Valid: true, Samples: min(d.Was.Samples, d.Is.Samples)}
		}
		all = append(all, d)
	}
	return all
}
