package measuring_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/model/experiment/tuning"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/scenario/presets"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/scenes/internal/measuring"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
	"github.com/laglab/laglab/scenes/internal/measuring/sweeps"
	"github.com/laglab/laglab/scenes/internal/measuring/tuner"
)

const staged, pings = "preset=last-instant-save", "recording=100ms:40,90,60"

func run(t *testing.T, link string) *scenario.Scenario {
	s, err := scenario.FromLink(link)
	require.NoError(t, err)
	return s
}

func opened(t *testing.T, link string) page.Rebaser {
	place, _, err := measuring.ParseLink(link)
	require.NoError(t, err)
	return place.Page.(page.Rebaser)
}

func TestEveryPageTakesAnyRunOfTheLab(t *testing.T) {
	links := []string{"game=path", "game=path&technique=custom&" + pings}
	for _, preset := range presets.All {
		links = append(links, "preset="+preset.Name)
	}
	for _, link := range links {
		s := run(t, link)
		for _, name := range []string{"sweep", "advice", "tune"} {
			if err := opened(t, "page="+name).Rebase(s); name == "advice" && s.Path() != nil {
				assert.ErrorContains(t, err, "a path has no keys")
			} else {
				assert.NoError(t, err, "%s on %s", link, name)
			}
		}
	}
}

func TestAdviceAndTuneHaveBotsPlayInPlaceOfAStagedMoment(t *testing.T) {
	for name, length := range map[string]time.Duration{"advice": time.Minute, "tune": 10 * time.Minute} {
		p := opened(t, "page="+name)
		require.NoError(t, p.Rebase(run(t, staged+"&jitter=7")))
		base := p.State().Base
		assert.Equal(t, length, base.Duration())
		assert.Contains(t, base.Link(), "jitter=7")
		assert.NotRegexp(t, "control=|keys=|start=", base.Link())
	}
}

func TestTuneKeepsItsRecordingAndFindsASmootherWithTheLabsSettings(t *testing.T) {
	for lab, kept := range map[string]string{
		"game=arena&technique=prediction&converge=warp&latency=5":           "100ms:40,90,60",
		"game=arena&technique=prediction&converge=mine&recording=50ms:7,80": "50ms:7,80",
	} {
		p := opened(t, "page=tune&"+pings).(*tuner.Page)
		require.NoError(t, p.Rebase(run(t, lab)))
		assert.Equal(t, kept, p.State().Base.Recordings().All()[0].String())
		assert.NotEmpty(t, p.Of(tuning.Smoothing).Trials)
	}
}

func TestASweepOfMyCodeHasALineForItWhateverTheLabHolds(t *testing.T) {
	for _, link := range []string{staged, "game=path", "game=path&" + pings, staged + "&a." + pings, "preset=no-replay"} {
		s := run(t, link+"&converge=mine")
		rivalry := measure.Rivalries(s)[0]
		set := scenario.SettingOf(rivalry.Function)
		p, err := sweeps.OfChoices(s, scenario.Axis{Key: set.All(), Values: setting.WordsOf(set.AllChoices())}, rivalry.Metrics)
		require.NoError(t, err, link)
		assert.Contains(t, sweeps.Kind.Link(p.State()), "vary=latency=0:300:50&lines=converge=tolerate,warp,smooth,mine")
		assert.Empty(t, p.State().Base.Recordings().All())
		assert.Equal(t, s.Technique().Name, p.State().Base.Technique().Name)
	}
}

func TestAStagedMomentIsDescribedInFewWords(t *testing.T) {
	s := run(t, "game=pong&start=a.y=80&control=tape&cue=ball&a.keys=1:up&b.keys=1:down&jitter=7&technique=rollback&duration=3")
	assert.Equal(t, "Pong · Rollback · Recorded keys · Jitter 7 ms · Runs of 3 s.",
		page.Describe(s, func(setting.Key) bool { return false }, nil))
}
