package formula

// What a bare name stands for: a metric, a setting, or a property of the run.

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
)

var properties = map[string]term{
	"moment": {Seconds, func(c Context) (Value, error) { return instant(c.Moment), nil }},
	"tick": {Milliseconds, func(c Context) (Value, error) {
		return measured(world.Milliseconds(c.Scenario.TickLength())), nil
	}},
	"hash": {Bare, func(c Context) (Value, error) {
		return c.metric("hash", func(s summary) Value {
			const spareBits = 64 - 53 // what a float cannot hold
			return Value{Number: float64(s.hash >> spareBits), Valid: true, word: s.hash.String()}
		})
	}},
}

func (p *parser) named(name string) term {
	if t, ok := properties[name]; ok {
		return t
	}
	if t, m, label := metricNamed(name); m != nil {
		p.formula.reads = append(p.formula.reads, m)
		if !slices.ContainsFunc(p.formula.Metrics, func(l Labelled) bool { return l.Label == label }) {
			p.formula.Metrics = append(p.formula.Metrics, Labelled{label, &Formula{root: t, reads: []*measure.Metric{m}}})
		}
		return t
	}
	key, err := scenario.Settings.Find(name)
	if err == nil {
		return settingNamed(key)
	}
	var known []string
	for _, m := range measure.Metrics {
		known = append(known, m.Name, "a."+m.Name, "b."+m.Name)
	}
	for _, s := range scenario.Settings {
		known = append(known, xslices.Map(s.Keys(2), setting.Key.String)...)
	}
	p.fail("%s is no metric or setting%s", wording.Quote(name), wording.Suggest(name, known))
	return term{}
}

// Metric finds a metric by its name.
func Metric(name string) (*measure.Metric, bool) {
	named := func(m *measure.Metric) bool { return setting.Normalize(m.Name) == setting.Normalize(name) }
	m := xslices.Find(slices.Concat(measure.Metrics, measure.Rejected), named)
	return m, m != nil
}

// metricNamed reads a name as "laglab run --json" gives it, such as "a.response_ms.p95". Any other has no metric.
func metricNamed(name string) (t term, m *measure.Metric, label string) {
	bare, selector := measure.SplitName(name)
	stat, who := selector.Statistic, node.Of(selector.Player)
	m, ok := Metric(bare)
	if !ok || stat != measure.Mean && !m.Sampled() {
		return term{}, nil, ""
	}
	label = m.Label + map[measure.Statistic]string{
		measure.Median: ", median", measure.P95: ", 95th percentile", measure.Max: ", at most",
	}[stat]
	if selector.OnePlayer {
		label += " (" + who.String() + ")"
	}
	return term{Unit(m.Unit), func(c Context) (Value, error) {
		if err := HasNode(c.Scenario, who); err != nil {
			return Value{}, err
		}
		return c.metric(name, func(s summary) Value {
			reading := s.results.Select(m, selector)
			return Value{Number: reading.Value, Valid: reading.Valid}
		})
	}}, m, label
}

func settingNamed(key setting.Key) term {
	unit, scale, isPing := Unit(key.Unit.Symbol()), 1.0, key == network.RoundTrip.All()
	switch {
	case key.Unit == setting.Word || key.Unit == setting.Text:
		unit = Word
	case key.Unit == setting.Seconds:
		scale = 1000
	case key.Setting == network.RoundTrip:
		key.Setting, scale = network.Latency, 2
	}
	return term{unit, func(c Context) (Value, error) {
		if p, named := key.Player(); named {
			if err := HasNode(c.Scenario, node.ID(p)); err != nil {
				return Value{}, err
			}
		}
		values := c.Scenario.ValuesAt(c.Moment)
		if ping, known := c.Scenario.Layout().Ping(values, key); known && isPing {
			return typed(world.Milliseconds(ping)), nil
		}
		value := values.Get(key)
		// "latency" would be a default that nobody has, in a run that gives "a.latency" and "b.latency".
		for _, narrow := range narrowest(key, c.Scenario) {
			if values.Get(narrow) != values.Get(narrowest(key, c.Scenario)[0]) {
				return Value{}, fmt.Errorf("%s is not one value in this run; narrow it, as in %s", key, narrow)
			}
			value = values.Get(narrow)
		}
		switch {
		case value.Word == "":
			return typed(scale * value.Number), nil
		case value.Word == setting.Unlimited:
			return Value{Number: math.Inf(1), Valid: true, word: value.Word}, nil
		case unit == Word:
			return Value{Valid: true, word: key.Display(value)}, nil
		default:
			return Value{}, fmt.Errorf("%s is %q in this run, not a number", key, value.Word)
		}
	}}
}

// narrowest lists the keys that a key covers, and that cover no others.
func narrowest(key setting.Key, s *scenario.Scenario) []setting.Key {
	all := key.Keys(int(s.Players()))
	return slices.DeleteFunc(slices.Clone(all), func(k setting.Key) bool {
		return !key.Covers(k) || slices.ContainsFunc(all, func(other setting.Key) bool { return other != k && k.Covers(other) })
	})
}

// HasNode says why a node is not in a run, if it is not.
func HasNode(s *scenario.Scenario, id node.ID) error {
	if !slices.Contains(s.Layout().Nodes(), id) {
		return fmt.Errorf("this run has no %s", id.Word())
	}
	return nil
}

// Entity finds a thing in a run's world: "a" to "h", "ball", "prize", a projectile such as "a.shot", or "crate1" and so on.
func Entity(s *scenario.Scenario, name string) (world.EntityID, error) {
	_, start := s.Match()
	var names []string
	for id, e := range start.Entities[:start.Count] {
		nth := id - int(start.Players)
		switch e.Kind {
		case world.Avatar, world.Spectator:
			names = append(names, strings.ToLower(world.Player(id).String()))
		case world.Projectile:
			names = append(names, names[nth]+".shot")
		case world.Ball, world.Block, world.Platform:
			names = append(names, e.Kind.String())
		case world.Prize:
			names = append(names, "prize")
		case world.Crate:
			names = append(names, fmt.Sprint("crate", nth+1))
		}
	}
	if id := slices.Index(names, name); id >= 0 {
		return world.EntityID(id), nil
	}
	return 0, fmt.Errorf("this run has no %s on its field; use %s", wording.Quote(name), wording.Either(names))
}
