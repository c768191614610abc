package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunReportsAPinnedRunTheTradeoffAndTheDevelopersUnit(t *testing.T) {
	const shoved = "run --game line --technique prediction --duration 2 --shoves 0.5:a --unit m --field-width 20"
	text := laglab(t, arguments(shoved+" --pin converge=warp --tradeoff on")...).succeeded(t).out
	assertFitsThePage(t, text)
	for _, line := range []string{
		"Size of a correction correction_units m (2.00) (2.00) -", "Pinned converge warp", "jump_pct % (10.00) (1.11) (-8.89)",
		"offset = d × s", "smooth-time 500 ms (0.33) (0.33) (500.00)",
	} {
		assert.Contains(t, unwrapped(text), line)
	}
	assert.Contains(t, unwrapped(laglab(t, "run", "--preset", "ggpo").succeeded(t).out), "and is not GGPO. Source:")
}

func TestJSONHoldsThePinnedRunAndTheChangeFromIt(t *testing.T) {
	const shoved = "--game line --technique prediction --duration 2 --shoves 0.5:a "
	run, _ := runAsJSON(t, arguments(shoved+"--pin converge=warp")...)
	warped, _ := runAsJSON(t, arguments(shoved+"--converge warp")...)
	require.NotNil(t, run.Pinned)
	assert.Equal(t, warped, *run.Pinned)
	require.NotNil(t, run.Change["jump_pct"])
	assert.InDelta(t, -8.89, *run.Change["jump_pct"], 0.005)
	assert.Nil(t, warped.Change)
}

func TestAMeanThatLacksAPlayerDoesNotPassAsAResult(t *testing.T) {
	slow := arguments("--game pong --technique lockstep --latency 100")
	text := laglab(t, append([]string{"run"}, slow...)...).succeeded(t).out
	assertFitsThePage(t, text)
	assert.Regexp(t, `response_ms ms \(\d+\.\d+\) - \d.* Brackets too few samples`, unwrapped(text))
	run, _ := runAsJSON(t, slow...)
	assert.Contains(t, run.TooFew, "response_ms")
	assert.NotContains(t, run.TooFew, "b.response_ms")
}

func TestRunSaysWhyTheOtherHitsDidNotCount(t *testing.T) {
	rewound := arguments("--game arena --technique server-rewind --latency 130")
	text := laglab(t, append([]string{"run"}, rewound...)...).succeeded(t).out
	assert.Regexp(t, `upheld_pct .*\n  not: shooter dead +shooter_dead_pct `, text)
	assert.NotContains(t, text, "rewind capped")
	run, _ := runAsJSON(t, rewound...)
	assert.Positive(t, *run.Metrics["a.shooter_dead_pct"])
	assert.Zero(t, *run.Metrics["a.rewind_capped_pct"])
}

func TestBracketsAreExplainedInWhicheverTableTheyStand(t *testing.T) {
	text := laglab(t, arguments("run --game path --converge mine --tolerance 50")...).succeeded(t).out
	metrics, rivals, _ := strings.Cut(text, "\nconverge ")
	assert.NotRegexp(t, `\(\d+\.\d+\)`, metrics)
	assert.Regexp(t, `tolerate .*\(\d+\.\d+\).* Brackets too few samples`, unwrapped(rivals))
}

func TestCodeInAScenariosPlaceIsSentToItsFlag(t *testing.T) {
	assert.Contains(t, laglab(t, "run", "../../model/script/starters/converge.star").err, "give it to --my-code")
}
