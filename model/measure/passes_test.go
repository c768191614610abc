package measure_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/internal/modeltest"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

func runFor(s *scenario.Scenario, metric *measure.Metric) *measure.Results {
	survey := measure.NewSurvey(world.Instant(s.Duration()), s)
	survey.Only(metric)
	survey.Finish()
	return survey.Results(0)
}

func TestAMetricAloneReadsAsItDoesAmongAll(t *testing.T) {
	all := slices.Concat(measure.Metrics, measure.Rejected)
	counted := map[*measure.Metric]bool{}
	for _, link := range []string{
		"game=arena&technique=server-rewind&converge=smooth&unit=m&field-width=20&clock-offset=30",
		"game=race&technique=rollback&converge=tolerate&tolerance=20&transport=tcp&frame-rate=20",
		"game=pong&technique=time-warp&topology=peers&peer-latency=250&frame-rate=144",
		"game=line&technique=dead-reckoning&converge=smooth",
		"game=hockey&technique=lockstep",
		"preset=anti-message-storm",
		"game=crates&technique=locking",
	} {
		s := modeltest.Scenario(t, "latency=100&jitter=30&loss=8&duration=12", link)
		whole, _ := measure.Run(s)
		for _, metric := range all {
			alone := runFor(s, metric)
			for _, stat := range []measure.Statistic{measure.Mean, measure.P95} {
				assert.Equal(t, whole.Overall(metric, stat), alone.Overall(metric, stat), "%s in %s", metric.Name, link)
			}
			counted[metric] = counted[metric] || whole.Overall(metric, measure.Mean).Value != 0
		}
	}
	// A metric that was zero throughout could have lost its pass unseen. These are counted by events, in no pass.
	for _, metric := range measure.Metrics {
		if !slices.Contains([]string{"repeated_events", "desyncs", "missed_presses", "denied_pct"}, metric.Name) {
			assert.True(t, counted[metric], metric.Name)
		}
	}
}

func TestAMetricThatWasNotAskedForGivesNoFalseZero(t *testing.T) {
	results := runFor(modeltest.Scenario(t, "duration=1"), measure.Response)
	assert.Panics(t, func() { results.Overall(measure.DownBytes, measure.Mean) })
}

// BenchmarkOneMetric is BenchmarkRun, asked for the response time alone.
func BenchmarkOneMetric(b *testing.B) {
	for _, pairing := range modeltest.Pairings() {
		b.Run(pairing.String(), func(b *testing.B) {
			s := modeltest.Scenario(b, pairing.Link(), "latency=100&jitter=10&loss=2&duration=60")
			for b.Loop() {
				runFor(s, measure.Response)
			}
			b.ReportMetric(float64(b.N)*s.Duration().Seconds()/b.Elapsed().Seconds(), "simulated-s/s")
		})
	}
}

func TestABriefMeterFindsTheSameErrorsWhenItIsAsked(t *testing.T) {
	s := modeltest.Scenario(t, "game=pong&technique=rollback&latency=120&duration=5&frame-rate=144&between-ticks=hold")
	var record trace.Trace
	sim.Start(&s.Setup, &record).AdvanceTo(world.Instant(s.Duration()))
	whole, brief := measure.NewMeter(s, &record), measure.NewMeter(s, &record)
	brief.Brief = true
	whole.CatchUp()
	brief.CatchUp()
	assert.Zero(t, brief.WorstError())

	brief.CompareScreens()
	assert.Positive(t, brief.WorstError())
	for i := range whole.Frames() {
		require.Equal(t, whole.Pictures.At(i), brief.Pictures.At(i), "frame %d", i)
	}
}
