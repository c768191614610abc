package formula

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
)

// Formula is a parsed figure or condition. It is immutable.
type Formula struct {
	root term
	// reads lists the metrics that it needs of any run.
	reads []*measure.Metric
	// Metrics are those that it reads, of the run itself and not of a variant.
	Metrics []Labelled
	// Numbers are those that were typed in it, as they were typed.
	Numbers []float64
	// Constant says that it reads nothing of the run, so that it could never turn out false.
	Constant bool
}

// Labelled is a figure with its name in plain words.
type Labelled struct {
	Label  string
	Figure *Formula
}

// Context is what a formula is about.
type Context struct {
	Scenario *scenario.Scenario
	// Moment is the instant of a fact that names none.
	Moment world.Instant
	Runs   *Runs

	// variant is how the scenario came to differ from the formula's own, and readings collects what was read.
	variant  string
	readings *[]string
	reads    []*measure.Metric
}

// ErrPending says that a run is needed first. [Runs.Step] works on it.
var ErrPending = errors.New("the run is still being simulated")

// term is a part of a formula.
type term struct {
	unit Unit
	eval func(Context) (Value, error)
}

// Unit is that of the formula's value.
func (f *Formula) Unit() Unit { return f.root.unit }

// Eval works the formula out.
func (f *Formula) Eval(c Context) (Value, error) {
	c.reads = f.reads
	return f.root.eval(c)
}

// Explain is Eval, and also says what was read from the run, such as "a.response_ms is 331 ms".
func (f *Formula) Explain(c Context) (Value, string, error) {
	var readings []string
	c.readings = &readings
	value, err := f.Eval(c)
	return value, strings.Join(readings, "; "), err
}

// noted makes a term report its value to Explain.
func noted(source string, t term) term {
	return term{t.unit, func(c Context) (Value, error) {
		value, err := t.eval(c)
		if c.readings != nil && err == nil {
			if reading := source + c.variant + " is " + value.Format(t.unit); !slices.Contains(*c.readings, reading) {
				*c.readings = append(*c.readings, reading)
			}
		}
		return value, err
	}}
}

// combine is a term that is worked out from others.
func combine(unit Unit, parts []term, from func([]Value) Value) term {
	return term{unit, func(c Context) (_ Value, err error) {
		values := make([]Value, len(parts))
		for i, part := range parts {
			if values[i], err = part.eval(c); err != nil {
				return Value{}, err
			}
		}
		return from(values), nil
	}}
}

// ofValid is combine for parts that must all have a value. Otherwise a number has none, and a condition is false.
func ofValid(unit Unit, parts []term, from func([]Value) Value) term {
	return combine(unit, parts, func(values []Value) Value {
		if slices.ContainsFunc(values, func(v Value) bool { return !v.Valid }) {
			return Value{Valid: unit == Truth}
		}
		return from(values)
	})
}

// function is arithmetic with a name.
type function struct {
	usage     string
	arguments int
	build     func(p *parser, args []term) term
}

var functions = map[string]function{
	"abs": {"abs(x)", 1, func(p *parser, args []term) term {
		return ofValid(p.common(args...), args, func(v []Value) Value { return measured(math.Abs(v[0].Number)) })
	}},
	"min": {"min(x, y)", 2, func(p *parser, args []term) term {
		return ofValid(p.common(args...), args, func(v []Value) Value { return measured(min(v[0].Number, v[1].Number)) })
	}},
	"max": {"max(x, y)", 2, func(p *parser, args []term) term {
		return ofValid(p.common(args...), args, func(v []Value) Value { return measured(max(v[0].Number, v[1].Number)) })
	}},
	"round": {"round(x, step)", 2, func(p *parser, args []term) term {
		p.common(args...)
		return ofValid(args[0].unit, args, func(v []Value) Value {
			rounded := measured(math.Round(v[0].Number/v[1].Number) * v[1].Number)
			rounded.exact = true
			return rounded
		})
	}},
	"near": {"near(x, y, within)", 3, func(p *parser, args []term) term {
		p.common(args...)
		return ofValid(Truth, args, func(v []Value) Value { return truth(math.Abs(v[0].Number-v[1].Number) <= v[2].Number) })
	}},
	"happens": {"happens(x)", 1, func(p *parser, args []term) term {
		return combine(Truth, p.numbers(args...), func(v []Value) Value { return truth(v[0].Valid) })
	}},
	"never": {"never(x)", 1, func(p *parser, args []term) term {
		return combine(Truth, p.numbers(args...), func(v []Value) Value { return truth(!v[0].Valid) })
	}},
	"number": {"number(x)", 1, func(p *parser, args []term) term {
		return ofValid(Bare, p.numbers(args...), func(v []Value) Value {
			v[0].Number = v[0].In(args[0].unit)
			return v[0]
		})
	}},
	"percent": {"percent(ratio)", 1, func(p *parser, args []term) term {
		return ofValid(Percent, p.numbers(args...), func(v []Value) Value { return measured(100 * v[0].Number) })
	}},
	"ms":      {"ms(time)", 1, timeIn(Milliseconds)},
	"seconds": {"seconds(time)", 1, timeIn(Seconds)},
}

func timeIn(unit Unit) func(*parser, []term) term {
	return func(p *parser, args []term) term {
		p.common(args[0], term{unit: Milliseconds})
		return term{unit, args[0].eval}
	}
}

func (p *parser) call(name string, f function) term {
	args := []term{p.either()}
	for p.take(",") != "" {
		args = append(args, p.either())
	}
	p.need(")")
	if len(args) != f.arguments {
		p.fail("%s is written as %s, with a point in any decimal", name, f.usage)
		return term{}
	}
	return f.build(p, args)
}
