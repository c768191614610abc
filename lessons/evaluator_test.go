package lessons_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

func TestAFigureIsWorkedOutInSlicesAndIsTheRunsOwn(t *testing.T) {
	step := parse(t, sample).Step("hurry")
	figure := step.Staging.Panels[2].Bars[0].Figure
	var b lessons.Evaluator
	assert.Equal(t, lessons.Reading{Text: "…", Pending: true}, b.Read(figure, nil))
	slices := 0
	for ; b.Busy(); slices++ {
		b.Work(func() bool { return false })
	}
	assert.Greater(t, slices, 5)

	s, err := step.Attempt(lessons.Choose(setting.Number(50)))
	require.NoError(t, err)
	results, _ := measure.Run(s)
	want := results.Of(world.A, measure.Response, measure.Mean).Value
	assert.Equal(t, lessons.Reading{Value: want, Text: fmt.Sprintf("%.0f\u00a0ms", want), Valid: true},
		b.Read(figure, nil))
	assert.False(t, b.Busy(), "it is remembered")
}

func TestAQuotedSettingWaitsForNoRun(t *testing.T) {
	step := parse(t, sample).Steps[0]
	var b lessons.Evaluator
	assert.Contains(t, b.Fill(step.Text, nil).String(), "takes 100\u00a0ms")
}

func TestFiguresFollowTheControlsUnlessAClaimStandsBesideThem(t *testing.T) {
	step := parse(t, sample).Step("wait")
	var b lessons.Evaluator
	asked := filled(&b, step.Question.Answers[1].Why, nil)
	for _, staging := range step.Stagings() {
		moved := *staging
		var err error
		moved.Scenario, err = staging.Scenario.With(network.Latency.All(), setting.Number(30))
		require.NoError(t, err)
		assert.Equal(t, "A’s packet takes 30 ms: a trip is 60 ms.\nIt is slow, at 100 ms.", filled(&b, step.Text, &moved))
		assert.Equal(t, asked, filled(&b, step.Question.Answers[1].Why, &moved))
	}
	assert.Contains(t, step.Text.String(), "takes …", "the lesson itself is left alone")
}

func TestAStepsTextDoesNotFollowAnAnswersStage(t *testing.T) {
	text, _ := spoil(t, "at = 0.55", "latency = 300")
	step := parse(t, text).Step("wait")
	assert.Contains(t, filled(new(lessons.Evaluator), step.Text, step.Question.Answers[0].See), "takes 100 ms")
}

func TestATaskIsJudgedByTheSimulator(t *testing.T) {
	const solved, short = "", "That does not meet the goal."
	// A key takes twice the latency, and from 30 to 70 ms more for ticks and snapshots.
	for goal, advice := range map[string]map[float64]string{
		"< 230\nfind = largest":  {50: "That works, but a larger one does too.", 75: solved, 79: solved, 100: short},
		"< 200":                  {0: solved, 50: solved, 100: short},
		"> 130\nfind = smallest": {0: short, 50: solved, 75: "That works, but a smaller one does too."},
	} {
		text, _ := spoil(t, "< 200\nfind = largest", goal)
		step := parse(t, text).Step("hurry")
		for latency, want := range advice {
			var b lessons.Evaluator
			require.Equal(t, lessons.Verdict{Pending: true}, b.Judge(step, lessons.Choose(setting.Number(latency))))
			b.Settle()
			v := b.Judge(step, lessons.Choose(setting.Number(latency)))
			assert.Equal(t, want, v.Advice, "%s at %g", goal, latency)
			assert.Equal(t, want == solved, v.Solved)
			assert.Equal(t, want == short, v.Failed != nil)
			assert.Regexp(t, `^My key shows after \(A\): \d+.ms$`, v.Summary())
		}
	}
}

func TestATasksWhyIsAboutItsSolution(t *testing.T) {
	step := parse(t, sample).Step("hurry")
	var b lessons.Evaluator
	assert.Equal(t, "At 75 ms, it is quick.", filled(&b, step.Why, step.Staging))
	value, known := b.Solution(step)
	assert.True(t, known)
	assert.Equal(t, lessons.Choose(setting.Number(75)), value)
}
