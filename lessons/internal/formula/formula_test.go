package formula_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/lessons/internal/formula"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
)

// about returns a context for a link, one second into its run.
func about(t require.TestingT, link string) formula.Context {
	s, err := scenario.FromLink(link)
	require.NoError(t, err)
	return formula.Context{Scenario: s, Moment: world.Instant(time.Second), Runs: new(formula.Runs)}
}

func evaluate(c formula.Context, source string) (formula.Value, string, error) {
	f, err := formula.Parse(source)
	if err != nil {
		return formula.Value{}, "", err
	}
	for {
		value, err := f.Eval(c)
		if !errors.Is(err, formula.ErrPending) {
			return value, strings.ReplaceAll(value.Format(f.Unit()), "\u00a0", " "), err
		}
		for c.Runs.Step() {
			continue
		}
	}
}

const dots = "game=line&a.latency=100&b.latency=50&send-rate=60&control=tape&a.keys=0.5:right;1.5:none&duration=2"

func TestArithmeticUnitsAndDigits(t *testing.T) {
	c := about(t, dots)
	for source, want := range map[string]string{
		"1 + 2 * 3 - 4 / 2": "5", "-(1 + 2) × 2": "−6", "10 - 2 - 3": "5", "1 / 0": "none", "2 / 3": "0.67", "20 / 3": "6.7",
		"A.Latency + b.latency": "150 ms", "a.rtt": "200 ms", "a.latency / b.latency": "2",
		"percent(b.latency / a.latency)": "50 %",
		"moment + 250 ms":                "1.25 s", "moment - 0.9 s": "100 ms", "duration": "2 s",
		"number(duration)": "2", "tick": "17 ms",
		"ms(moment)": "1000 ms", "seconds(a.latency)": "0.1 s", "round(1234, 50)": "1250", "round(0.37, 0.1)": "0.4",
		"abs(-3 %)": "3 %", "min(1, 2)": "1", "max(1, 2)": "2", "send-rate": "60 Hz", "technique": "Naive", "-0.001": "0",
		"a.latency[a.latency=0,5, loss=1]": "0.5 ms", "moment[at=1.5]": "1.5 s", "latency[latency=20]": "20 ms",
		"tolerance[tolerance=unlimited]": "unlimited", "loss[changes=0.5:loss=10]": "10 %",
		"1 < 2 < 3": "true", "1 < 3 < 2": "false", "2 <= 2 and 2 >= 2 and 2 = 2 and 1 ≠ 2": "true", "2 != 2 or 2 > 2": "false",
		"not 1 > 2": "true", "1 = 1 or 1 = 1 and 1 = 2": "true", "near(10, 12, 2)": "true", "near(10, 13, 2)": "false",
		"1 / 0 < 5 or 1 / 0 >= 5": "false", "never(1 / 0) and happens(0)": "true",
	} {
		_, got, err := evaluate(c, source)
		require.NoError(t, err, source)
		assert.Equal(t, want, got, source)
	}
}

func TestSlipsAreNamed(t *testing.T) {
	c := about(t, dots)
	for source, message := range map[string]string{
		"": "expected a number", "1 +": "at the end", "(1": `expected ")"`, "1 2": "the end of the formula",
		"1.2.3":       "not a number",
		"tick + loss": "different units", "moment > 1": "needs its unit", "x(a on a at 1)": "with its unit",
		"1 and 2":       "conditions",
		"technique + 1": "a number is needed", "near(1, 2)": "near(x, y, within)", "gapp(a on a)": `did you mean "gap"`,
		"count(x(a on a))": "something that happens", "revoked(gaol on a)": "not an event", "pressed(server)": "a player",
		"x(a)": `expected "on"`, "loss[loss=200]": "out of range", "loss[loss=2": `no "]"`, "score.max": "no metric",
		"latency": "not one value", "c.response_ms": "no c", "x(a on a at 3 s)": "outside the run", "local-lag": "not a number",
		strings.Repeat("(", 601): "limit",
	} {
		_, _, err := evaluate(c, source)
		assert.ErrorContains(t, err, message, source)
	}
}

func TestEveryMetricReadsAsARunGivesIt(t *testing.T) {
	c := about(t, "preset=wrong-guesses&duration=6")
	results, _ := measure.Run(c.Scenario)
	for name, want := range results.All() {
		got, _, err := evaluate(c, name)
		require.NoError(t, err, name)
		assert.Equal(t, want.Valid, got.Valid, name)
		assert.InDelta(t, want.Value, got.Number, 0, name)
	}
}

// Each fact is held against what the rules of its game and the settings of its run imply.
func TestFactsAreThoseOfTheRun(t *testing.T) {
	const guessing = dots + "&technique=dead-reckoning&converge=warp"
	claims := map[string][]string{
		// A dot starts in the middle, and crosses 40 % of the line in a second.
		dots: {
			"x(a on a at 0 s) = 50", "near(y(b on a), 66.7, 0.1)", "near(x(a on server at 2 s), 90, 1)",
			"near(speed(a on a), 40, 0.01)",
			"near(age(b on a), a.latency, tick)", "near(gap(a on a), 4, 0.7)", "gap(a on a) = apart(a on a, a on server)",
			"never(gap(a on server))", "error(a on a) < 0.01", "near(max-gap(a on b), 2, 0.7)", "max-gap(a on b before 0.4 s) = 0",
			"pressed(a after 0.1 s) = 0.5 s", "last(pressed(a)) = 1.5 s", "count(pressed(a after 0.1 s)) = 2",
			"never(pressed(b after 0.1 s))",
			"a.rtt <= wait(a on a) <= a.rtt + 3 * tick", "near(first(shown(a on b after 0.5 s)) - 0.5 s, wait(a on b), 0.001)",
			"never(x(a on a at revoked(goal on a)))", "hash != hash[seed=2]", "abs(clock(a)) < 1", "not stalled(a)",
			"lag(a)[technique=local-lag, local-lag=300] = 300", "count(stalls(a))[technique=remote-lag, remote-lag=0] > 0",
		},
		guessing: {
			"near(corrected(a on b after 1.5 s) - 1.5 s, 150, 3 * tick)", "near(correction(a on b), 6, 1.5)",
			"never(corrected(a on a))",
			"near(jump(a on b), correction(a on b), 0.01)", "max-offset(a on b) = 0", "max-error(a on b) > 4",
			"hash = hash[converge=smooth]",
			"near(offset(a on b at corrected(a on b))[converge=smooth], correction(a on b before 1 s), 0.01)",
		},
		"preset=last-instant-save": {
			"predicted(goal by a on a) < revoked(goal on a)", "never(predicted(goal by b on a))", "never(confirmed(goal on server))",
			"points(a on a at revoked(goal on a) - 1 ms) = 1", "points(a on a at 2 s) = 0",
			"near(rolled-back(a), revoked(goal on a), tick)",
			"near(depth(a at rolled-back(a)) * tick, a.rtt + input-margin, 2 * tick)", "never(depth(a))",
			"near(guessed(a at 1 s) * tick, a.rtt + input-margin, 3 * tick)", "never(guessed(a))[technique=prediction]",
		},
		// A key is numbered on every tick, and acknowledged a round trip later.
		dots + "&technique=prediction": {
			"near(pending(a) * tick, a.rtt, 2 * tick)", "near(pending(b) * tick, b.rtt, 2 * tick)",
			"near((acknowledged(a at 1.5 s) - acknowledged(a at 1 s)) * tick, 0.5 s, tick)",
			"never(acknowledged(a))[technique=naive]",
		},
		"preset=shot-behind-cover": {
			"near(rewound(a), a.rtt + interp-delay, 2 * tick)", "judged(a) = upheld(a)", "never(judged(b))",
			"(happens(judged(a)) and never(upheld(a)))[judge=server]", "alive(b on b) and not alive(b on b at 2 s)",
			"never(x(a.shot on a))", "aim-error(a) < 0.5", "never(aim-error(b))",
			"near(number(aim-error(a)[judge=server]), number(speed(b on b at 1.2 s)) * number(seconds(rewound(a))), 0.5)",
		},
	}
	for link, sources := range claims {
		c := about(t, link)
		for _, source := range sources {
			value, _, err := evaluate(c, source)
			require.NoError(t, err, source)
			assert.True(t, value.Holds(), source)
		}
	}
	for _, name := range formula.Functions() {
		if !slices.Contains(strings.Fields("max min round number percent ms seconds"), name) {
			assert.Contains(t, fmt.Sprint(claims), name+"(", "no test reads it")
		}
	}
}

func TestAnyStringOfTokensIsRefusedOrWorkedOut(t *testing.T) {
	c := about(t, dots)
	const words = "( ) [ ] , + - * / < = and not 1 0.5 s ms % a b on at after by ball goal moment loss score é ."
	tokens := append(strings.Fields(words),
		"x(a on a", "count(", "near(", "revoked(")
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(tokens), 1, 8).Draw(t, "tokens"), " ")
		if _, text, err := evaluate(c, source); err == nil {
			require.NotEmpty(t, text)
		} else {
			require.NotContains(t, err.Error(), "%!")
		}
	})
}

func TestRunsThatShareSimulateEachMetricOnce(t *testing.T) {
	shared := new(formula.Shared)
	read := func(source string, shared *formula.Shared) (value formula.Value, simulated bool) {
		c := about(t, dots)
		c.Runs.Shared = shared
		value, _, err := evaluate(c, source)
		require.NoError(t, err)
		return value, c.Runs.Work > 0
	}
	sources := []string{"a.response_ms", "b.response_ms", "a.response_ms.max", "a.response_ms[a.latency=9]", "hash"}
	for _, source := range sources {
		alone, _ := read(source, nil)
		for _, first := range []bool{true, false} {
			value, simulated := read(source, shared)
			assert.Equal(t, alone, value, source)
			assert.Equal(t, first, simulated, source)
		}
	}
}

func TestAFigureIsTheSameWhateverWasAskedOfItsRunBefore(t *testing.T) {
	const link = "game=pong&technique=rollback&latency=80&loss=5&duration=4"
	whole, _ := measure.Run(about(t, link).Scenario)
	rapid.Check(t, func(t *rapid.T) {
		c := about(t, link)
		for _, m := range rapid.SliceOfN(rapid.SampledFrom(measure.Metrics), 1, 4).Draw(t, "metrics") {
			value, _, err := evaluate(c, m.Name)
			require.NoError(t, err)
			want := whole.Overall(m, measure.Mean)
			require.Equal(t, want.Valid, value.Valid, m.Name)
			require.InDelta(t, want.Value, value.Number, 0, m.Name)
		}
	})
}
