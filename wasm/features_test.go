//go:build !js

package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/technique"
)

// follower follows a link, and times the frames until all that it asks for is on screen.
const follower = `{
	let began;
	globalThis.follow = (link) => {
		globalThis.followed = null;
		began = {at: performance.now(), link: laglab.state().link, longest: 0};
		location.hash = link;
	};
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = (callback) => request((now) => {
		const start = performance.now();
		callback(now);
		if (!began) return;
		const end = performance.now(), {hash, link} = laglab.state();
		began.longest = Math.max(began.longest, end - start);
		if (hash && link !== began.link) {
			followed = {ms: end - began.at, longest: began.longest};
			began = null;
		}
	});
}`

type feature struct {
	name string
	// link has a place for a number, which is another each time, so that nothing is found ready.
	link string
}

func features() []feature {
	const pong = "game=pong&technique=rollback&latency=120&jitter=15&loss=1&seed=%d"
	all := []feature{
		{"lab/20s", pong + "&duration=20&at=15"},
		{"lab/200s", pong + "&duration=200&at=150"},
		{"lab/600s", pong + "&duration=600&at=590"},
		{"lab/8-players", "game=arena&technique=server-rewind&players=8&latency=80&duration=20&at=15&seed=%d"},
		{"compare/20s", twelveCells + "&at=15&seed=%d"},
		{"compare/200s", twelveCells + "&duration=200&at=150&seed=%d"},
		{"measure/sweep", "scene=measure&page=sweep&seed=%d"},
		{"measure/advice", "scene=measure&page=advice&seed=%d"},
		{"measure/tune", "scene=measure&page=tune&profile=busy-wifi&seed=%d"},
		{"measure/fairness", "scene=measure&page=fairness&seed=%d"},
		{"lesson", "lesson=tolerate-warp-smooth&step=%d"},
	}
	const usual = "&latency=120&jitter=15&loss=1&duration=20&at=15&seed=%d"
	for _, g := range game.All {
		if g != &game.Path {
			all = append(all, feature{"game/" + g.Name, "technique=prediction&game=" + g.Name + usual})
		}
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
			var times, frames []float64
			for b.Loop() {
				page.do(fmt.Sprintf("follow(%q)", fmt.Sprintf(f.link, len(times)+2)))
				page.waitFor("followed")
				r := eval[rerun](page, "followed")
				times, frames = append(times, r.Milliseconds), append(frames, r.LongestFrame)
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(slices.Max(frames), "worst-frame-ms")
		})
	}
}

func opens(link string) bool {
	_, err := scenario.FromLink(link)
	return err == nil
}
