package playback

import (
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/sim"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/scenes/internal/runcache"
)

// Runs is a scenario and the simulations of its variants, one of which has the focus.
type Runs struct {
	// LookAhead, if set, is that of every runcache.Order that can do without the rest of its runs.
	LookAhead func(s *scenario.Scenario, playhead world.Instant) world.Instant

	// scenario is the latest that was asked for. The cache may still be showing the one before.
	scenario *scenario.Scenario
	vary     Varier
	focus    int
	cache    runcache.Cache
	// failure is that of the scenario's code, once it is known, and working is the last code that ran to its end.
	failure *script.Error
	working string
}

// Varier lists the variants of a scenario. One that cannot be run is nil, but they may not all be.
type Varier func(base *scenario.Scenario) []*scenario.Scenario

// Alone is the Varier of a scene that shows the scenario itself.
func Alone(base *scenario.Scenario) []*scenario.Scenario { return []*scenario.Scenario{base} }

// Scenario is what is on screen, without the playhead.
func (rs *Runs) Scenario() *scenario.Scenario { return rs.scenario }

// Load shows another scenario, and leaves the playhead as it is.
func (rs *Runs) Load(s *scenario.Scenario) {
	rs.scenario, rs.failure = s, nil
	rs.cache.Load(rs.order(s))
}

// order asks for a scenario's variants. Only a run that is shown alone has tiles, and so needs every metric of the whole
// run, as do curves side by side, and a mistake beside its fix.
func (rs *Runs) order(s *scenario.Scenario) runcache.Order {
	variants := rs.vary(s)
	brief := len(variants) > 1
	if brief {
		rows, columns := s.Grid().Axes()
		brief = columns.Diagnosed() == nil && rows.Key.Setting != converge.CurveSetting &&
			columns.Key.Setting != converge.CurveSetting
	}
	trial := s.Code() != ""
	if rs.failure != nil {
		variants, trial = rs.standIns(variants), rs.working != "" && !s.Compares()
	}
	order := runcache.Order{Base: s, Variants: variants, Brief: brief, Limit: LimitOf(s), Trial: trial, Failure: rs.failure}
	if brief && !trial { // Code must have got to the end without failing.
		order.LookAhead = rs.LookAhead
	}
	return order
}

// End is the last instant of the run.
func (rs *Runs) End() world.Instant { return world.Instant(rs.scenario.Duration()) }

// Never is later than any instant.
const Never = world.Instant(1<<63 - 1)

// Record is Load for a scenario that is the same as the last one up to an instant.
func (rs *Runs) Record(s *scenario.Scenario, from world.Instant) {
	rs.scenario = s
	rs.cache.Record(rs.order(s), from)
}

// Shown is the variants on screen, or nil until the first are ready.
func (rs *Runs) Shown() *runcache.Batch { return rs.cache.Shown() }

// Focused is the focused variant or, failing that, the first that runs. It is nil until the first are ready.
func (rs *Runs) Focused() *runcache.Run {
	shown := rs.cache.Shown()
	if shown == nil {
		return nil
	}
	if rs.focus < len(shown.Runs) && shown.Runs[rs.focus] != nil {
		return shown.Runs[rs.focus]
	}
	return shown.Runs[slices.IndexFunc(shown.Runs, func(t *runcache.Run) bool { return t != nil })]
}

// Amend is Load for a scenario that is simulated just as the last one is.
func (rs *Runs) Amend(s *scenario.Scenario) { rs.Record(s, Never) }

// Busy reports whether a changed scenario has yet to reach the screen.
func (rs *Runs) Busy() bool { return rs.cache.Busy() }

// Loop is the stretch that plays over and over, if there is one.
func (rs *Runs) Loop() (scenario.Stretch, bool) {
	return rs.scenario.View().Loop()
}

// LimitOf is what each of a scenario's pictures may cost. It and its pinned run have half of the memory each.
func LimitOf(s *scenario.Scenario) sim.Limit {
	limit := runcache.Limit
	if s.Baseline() != nil {
		limit.Bytes /= 2
	}
	return limit
}

// Refusal says why what was asked for is too large, until it is given up.
func (rs *Runs) Refusal() error { return rs.cache.Refusal() }
