//go:build !js

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/technique"
)

// follower follows a link, and times the frames until all that it asks for is on screen.
const follower = `{` + frameTimes + `
	let began;
	globalThis.follow = (link) => {
		globalThis.followed = null;
		began = {at: performance.now(), link: laglab.state().link, longest: 0};
		location.hash = link;
	};
	onFrame((end, took) => {
		if (!began) return;
		const {hash, link} = laglab.state();
		began.longest = Math.max(began.longest, took);
		if (hash && link !== began.link) {
			followed = {ms: end - began.at, longest: began.longest};
			began = null;
		}
	});
}`

type feature struct {
	name string
	// links are followed in turn. A seed, if there is one, is another each time, so that nothing is found ready.
	links string
}

func (f feature) link(turn int) string {
	links := strings.Fields(f.links)
	return strings.Replace(links[turn%len(links)], "seed=N", fmt.Sprintf("seed=%d", turn+2), 1)
}

func features() []feature {
	const pong = "game=pong&technique=rollback&latency=120&jitter=15&loss=1&seed=N"
	all := []feature{
		{"lab/20s", pong + "&duration=20&at=15"},
		{"lab/200s", pong + "&duration=200&at=150"},
		{"lab/600s", pong + "&duration=600&at=590"},
		{"lab/8-players", "game=arena&technique=server-rewind&players=8&latency=80&duration=20&at=15&seed=N"},
		{"compare/20s", twelveCells + "&at=15&seed=N"},
		{"compare/200s", twelveCells + "&duration=200&at=150&seed=N"},
		{"measure/sweep", "scene=measure&page=sweep&seed=N"},
		{"measure/advice", "scene=measure&page=advice&seed=N"},
		{"measure/tune", "scene=measure&page=tune&profile=busy-wifi&seed=N"},
		{"measure/fairness", "scene=measure&page=fairness&seed=N"},
		{"lesson", "lesson=tolerate-warp-smooth lesson=predict-and-replay lesson=dead-reckoning lesson=write-a-smoother"},
	}
	const usual = "&latency=120&jitter=15&loss=1&duration=20&at=15&seed=N"
	for _, g := range game.All {
		all = append(all, feature{"game/" + g.Name, "technique=prediction&game=" + g.Name + usual})
	}
	for _, t := range technique.All {
		suits := slices.IndexFunc(game.All, func(g *game.Game) bool { return opens("technique=" + t.Name + "&game=" + g.Name) })
		all = append(all, feature{"technique/" + t.Name, "technique=" + t.Name + "&game=" + game.All[suits].Name + usual})
	}
	return all
}

// BenchmarkFeatures measures the time from following a link to its finished picture and figures, and the longest frame on
// the way, with WebGL's draws stubbed out:
//
//	go test ./wasm -run '^$' -bench Features -benchtime 3x
func BenchmarkFeatures(b *testing.B) {
	page := newTab(b)
	defer page.close()
	page.prefer("dark", "reduce") // Runs then open paused.
	page.prepare(meter + follower)
	page.open(serve(b, handlerOf(b, labSite)) + "#" + twelveCells + "&at=10")
	page.settled()
	for _, f := range features() {
		b.Run(f.name, func(b *testing.B) {
			var reruns []rerun
			for b.Loop() {
				page.do(fmt.Sprintf("follow(%q)", f.link(len(reruns))))
				for eval[bool](page, "!followed") { // Some take longer than a test would wait.
					page.waitFrames(30)
				}
				reruns = append(reruns, eval[rerun](page, "followed"))
			}
			b.ReportMetric(0, "ns/op")
			summarise(b, reruns, "ms", func(r rerun) float64 { return r.Milliseconds })
			summarise(b, reruns, "longest-frame-ms", func(r rerun) float64 { return r.LongestFrame })
		})
	}
}

func opens(link string) bool {
	_, err := scenario.FromLink(link)
	return err == nil
}
