package lessons_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

func TestEveryPlaceInTheCourseHasALink(t *testing.T) {
	places := []lessons.Place{{}}
	for _, l := range lessons.Course() {
		for step := range l.Steps {
			places = append(places, lessons.Place{Lesson: l, Step: step})
		}
	}
	for _, want := range places {
		got, isLesson, err := lessons.ParseLink("<https://example.org/lab/#theme=light&" + want.Link() + "&amp;present=1&embed>")
		require.NoError(t, err)
		assert.True(t, isLesson && got == want, want.Link())
	}
	assert.Equal(t, "lesson=feel-the-lag&step=try-it", places[1].Link())
}

// A link that names only a lesson is whole, so a cut right there is the one that cannot show.
func TestALinkToAStepOfTheCourseSaysThatItIsCutOff(t *testing.T) {
	const lesson, link = "lesson=feel-the-lag", "lesson=feel-the-lag&step=try-it"
	for end := len("lesson"); end < len(link); end++ {
		if _, _, err := lessons.ParseLink(link[:end]); strings.TrimSuffix(link[:end], "&") != lesson {
			assert.ErrorContains(t, err, "cut off", link[:end])
		}
	}
}

func TestALinkToARunIsNotToALesson(t *testing.T) {
	for _, link := range []string{"", "technique=serialization&step=fixed", "scene=compare"} {
		_, isLesson, err := lessons.ParseLink(link)
		require.NoError(t, err)
		assert.False(t, isLesson, link)
	}
}

func TestALinkCarriesALecturersLessonOrSaysThatItIsCutOff(t *testing.T) {
	text, _ := spoil(t, "## Hurry", "## Γρήγορα")
	own := parse(t, text)
	link := lessons.Place{Lesson: own, Step: 1}.Link()
	place, _, err := lessons.ParseLink(link)
	require.NoError(t, err)
	assert.Equal(t, reading(own), reading(place.Lesson))
	assert.Equal(t, link, place.Link())

	_, _, err = lessons.ParseLink(link + ").")
	require.NoError(t, err, "a link can end a sentence")

	for end := len("own-lesson"); end < len(link)-len("&end"); end++ {
		_, isLesson, err := lessons.ParseLink(link[:end])
		require.True(t, isLesson)
		require.ErrorContains(t, err, "cut off", link[:end])
	}
	_, _, err = lessons.ParseLink("lesson=feel-the-lag&step=the-w")
	assert.ErrorContains(t, err, `there is no step "the-w" (did you mean "the-wait"?); the link may be cut off`)
}

func TestACopiedStepSaysOnlyWhatIsNotTheDefault(t *testing.T) {
	s, err := scenario.FromLink("game=line&technique=naive&a.latency=90&jitter=0")
	require.NoError(t, err)
	assert.Contains(t, lessons.WriteStep(s, ms(3000)),
		"```stage\npreset = none\ngame = line\ntechnique = naive\na.latency = 90 ms\nplay = 1 to 3\nshow = a, server, b\n```")

	s, err = scenario.FromLink("game=pong&technique=rollback&rtt=90")
	require.NoError(t, err)
	assert.Contains(t, lessons.WriteStep(s, ms(3000)), "\nrtt = 90 ms\n")
}

func TestACopiedStepReplaysTheSameRunInAnyLesson(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		preset := rapid.SampledFrom(scenario.Presets).Draw(t, "preset")
		s := preset.Scenario()
		if preset.Staged && rapid.Bool().Draw(t, "compared") {
			s = preset.Comparison()
		}
		layer, err := scenario.ParseLink("duration=1.5&theme=light&changes=0.5:loss=10&a.jitter=2.5")
		require.NoError(t, err)
		s, err = s.Under(layer)
		require.NoError(t, err)
		at := world.Instant(rapid.Int64Range(0, int64(s.Duration())).Draw(t, "at"))
		if rapid.Bool().Draw(t, "played") {
			s = s.WithStroke(world.A, scenario.Stroke{At: ms(300), Keys: world.Up | world.Right})
		}

		l := parse(t, strings.Replace(sample, "## Sources", lessons.WriteStep(s.PausedAt(at), at)+"\n## Sources", 1))
		pasted := l.Steps[2].Staging
		_, want := measure.Run(s)
		_, got := measure.Run(pasted.Scenario)
		require.Equal(t, want, got)
		require.Equal(t, s.Compares(), pasted.Scenario.Compares())
		require.False(t, pasted.Scenario.Keyboards().Live())
		if !pasted.Repeats {
			require.InDelta(t, at.Seconds(), pasted.Moment.Seconds(), 1e-6)
		}
	})
}

func TestAStepsLinkKeepsWhateverItsControlsWereSetTo(t *testing.T) {
	tried := 0
	for _, lesson := range lessons.Course() {
		for _, step := range lesson.Steps {
			for _, key := range step.Controls {
				if key.Setting != network.Latency {
					continue
				}
				run, err := step.Staging.Scenario.With(key, setting.Number(7))
				require.NoError(t, err)
				again, err := step.Run(lessons.StepView{Changes: step.ChangesIn(run, 0)})
				require.NoError(t, err)
				assert.True(t, run.SameRun(again), "%s in %s", key, step.ID)
				tried++
			}
		}
	}
	assert.Positive(t, tried)
}
