package compat_test

// What slides and course pages rely on: the panels of an export, and the parts of an embed.

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
)

// The names are those that a release listed for each link. Each panel is known by some words that it shows.
func TestPanelsExportWhatTheyDid(t *testing.T) {
	for link, panels := range map[string]map[string]string{
		"preset=last-instant-save": {
			"a": "A sees", "server": "Server", "b": "B sees", "timeline": "Packets over time", "metrics": "My key shows after",
			"pictures": "B sees", "scene": "Rollback", "window": "Share", "a,b,timeline": "Packets over time",
		},
		"preset=ask-first&at=1":                            {"workings": "inside"},
		"technique=time-warp&topology=mirrored&duration=1": {"s1": "S1", "s2": "S2"},
		"game=arena&players=5&views=a;server;d&duration=1": {"d": "D sees", "pictures": "D sees"},
		"scene=compare&duration=2": {
			"grid": "Tolerate", "plot": "How far off", "pictures": "Tolerate",
		},
		"scene=compare&duration=2&below=position":                   {"plot": "Truth"},
		"scene=compare&rows=naive&columns=latency=20,50&duration=1": {"grid": "Naive", "timeline": "Packets over time"},
		"page=sweep&seeds=2&duration=1": {
			"1": "My key shows after", "2": "Latency", "3": "Latency", "4": "Latency", "5": "Latency", "pictures": "Local lag",
		},
		"page=advice&game=line&seeds=1&duration=3": {"map": "Rollback", "pictures": "Rollback"},
		"page=tune&duration=2": {
			"interp-delay": "cl_interp", "input-buffer": "TargetCommandSlack", "smooth-time": "Spring",
			"input-delay": "ggpo_set_frame_delay", "prediction-window": "MAX_PREDICTION_FRAMES",
		},
		"technique=rollback&tradeoff=on&duration=3": {"tradeoff": "smooth-time"},
		"lesson=feel-the-lag&step=the-wait":         {"pictures": "Server", "scene": "Lesson 1"},
		"scene=learn":                               {"scene": "Feel the lag"},
		"scene=study":                               {"scene": "study"},
	} {
		t.Run(link, func(t *testing.T) {
			for panel, words := range panels {
				picture := laglab(t, fmt.Sprintf("export #%s --panel %s -o .svg", link, panel))
				assert.Contains(t, picture, words, panel)
			}
		})
	}
}

func openFrame(t *testing.T, link string) *drive.Driver {
	d := drive.NewOn(t, scenes.New(scenes.Options{Link: link}), host.Device{Embedded: true}, 1000, 640)
	d.Until(time.Minute, func() bool { return d.Out.Hash != "" })
	d.Step(1)
	return d
}

func TestAnEmbedShowsThePartsThatItListsAndNoOthers(t *testing.T) {
	controls := map[string]string{
		"settings": "technique", "transport": "play", "timeline": "panel/timeline", "metrics": "figures/A", "header": "compare",
	}
	for _, listed := range []string{
		"none", "settings", "transport", "timeline", "metrics", "header", "timeline,metrics",
		"settings,transport,timeline,metrics,header",
	} {
		d := openFrame(t, "preset=last-instant-save&at=1&embed="+listed)
		for part, id := range controls {
			assert.Equal(t, strings.Contains(listed, part), d.Has(id), "embed=%s: %s", listed, part)
		}
		for _, screen := range []string{"a", "server", "b"} {
			assert.True(t, d.Has("panel/"+screen), "embed=%s: %s", listed, screen)
		}
	}
}

func TestViewsChooseTheScreens(t *testing.T) {
	d := openFrame(t, "game=arena&technique=prediction&players=5&views=a;server;d&duration=1&at=1")
	for screen, shown := range map[string]bool{"a": true, "server": true, "d": true, "b": false, "c": false} {
		assert.Equal(t, shown, d.Has("panel/"+screen), screen)
	}
}

func TestGhostChoosesWhatIsOutlined(t *testing.T) {
	for ghost, meaning := range map[string]string{
		"decider": "on its owner’s screen", "server": "on the server", "owner": "on its owner’s screen",
		"other": "on the other’s screen", "off": "",
	} {
		picture := laglab(t, "export #preset=overshoot&ghost="+ghost+" --panel a -o .svg")
		assert.Equal(t, meaning != "", strings.Contains(picture, "ghost: "+meaning), ghost)
	}
}
