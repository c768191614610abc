package sweeps

import (
	"strings"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/xslices"
)

// OfChoices opens a sweep of a run against latency, with a line for each of some choices. A recording would take
// the place of latency, so it is left behind.
func OfChoices(s *scenario.Scenario, choices scenario.Axis, metrics []*measure.Metric) (*Page, error) {
	for p := range s.Players() {
		s = s.WithoutRecording(p)
	}
	names := xslices.Map(metrics, func(m *measure.Metric) string { return m.Name })
	p, err := Open(setting.Values{}.
		With(Vary.All(), setting.Chosen("latency=0:300:50")).With(Lines.All(), setting.Chosen(choices.String())).
		With(Metrics.All(), setting.Chosen(strings.Join(names, ","))), On(s))
	if err == nil {
		err = p.Rebase(s)
	}
	return p, err
}
