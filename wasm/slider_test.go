//go:build !js

package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/laglab/laglab/model/xslices"
)

// twelveCells is four techniques that all guess, by three methods of convergence, for 20 s.
const twelveCells = "preset=wrong-guesses&other-avatars=extrapolate&rows=rollback,dead-reckoning,remote-lag,custom"

// frameTimes gives a script onFrame, whose listener hears when each frame ends and how long it took, also if it only
// simulates and draws nothing.
const frameTimes = `
	const onFrame = (listener) => {
		const request = requestAnimationFrame;
		globalThis.requestAnimationFrame = (callback) => request((now) => {
			const start = performance.now();
			callback(now);
			const end = performance.now();
			listener(end, end - start);
		});
	};`

// stopwatch runs from a key press to the end of the first frame that shows another run, and on to the one by which all
// of that is simulated.
const stopwatch = `{` + frameTimes + `
	globalThis.reruns = [];
	let pressed;
	addEventListener("keydown", (event) => {
		pressed = {at: event.timeStamp, hash: laglab.state().hash, longest: 0, frames: 0};
	}, true);
	onFrame((end, took) => {
		if (!pressed) return;
		const {hash, stale} = laglab.state();
		pressed.longest = Math.max(pressed.longest, took);
		if (!pressed.picture) pressed.frames++;
		if (!stale && hash !== pressed.hash) pressed.picture ??= end - pressed.at;
		if (hash && hash !== pressed.hash) {
			reruns.push({ms: pressed.picture, frames: pressed.frames, whole: end - pressed.at, longest: pressed.longest});
			pressed = null;
		}
	});
}`

type rerun struct {
	Milliseconds float64 `json:"ms"`
	Frames       float64 `json:"frames"`
	Whole        float64 `json:"whole"`
	LongestFrame float64 `json:"longest"`
}

// BenchmarkSlider measures the time from a nudge of a latency slider to the new picture of a 20 s run, and the longest
// frame on the way, with WebGL's draws stubbed out:
//
//	go test ./wasm -run '^$' -bench Slider -benchtime 30x
func BenchmarkSlider(b *testing.B) {
	for _, scene := range []struct{ name, link string }{{"lab", "preset=wrong-guesses"}, {"twelve-cells", twelveCells}} {
		b.Run(scene.name, func(b *testing.B) {
			const warmUp = 5
			address := serve(b, handlerOf(b, labSite))
			page := newTab(b)
			defer page.close()
			page.prepare(meter + stopwatch)
			page.open(address + "#" + scene.link + "&at=10")
			page.settled()
			page.click("a.latency")
			page.settled()
			for i := range warmUp + b.N {
				right := key{code: "ArrowRight"}
				page.keyDown(right)
				page.keyUp(right)
				page.waitFor(fmt.Sprintf("reruns.length > %d", i))
				page.waitFrames(4)
			}
			reruns := eval[[]rerun](page, "reruns")[warmUp:]
			b.ReportMetric(0, "ns/op")
			summarise(b, reruns, "ms", func(r rerun) float64 { return r.Milliseconds })
			summarise(b, reruns, "frames", func(r rerun) float64 { return r.Frames })
			summarise(b, reruns, "whole-run-ms", func(r rerun) float64 { return r.Whole })
			summarise(b, reruns, "longest-frame-ms", func(r rerun) float64 { return r.LongestFrame })
		})
	}
}

// summarise reports the median and the worst of one of the figures.
func summarise(b *testing.B, reruns []rerun, unit string, figure func(rerun) float64) {
	b.Helper()
	all := xslices.Map(reruns, figure)
	slices.Sort(all)
	b.ReportMetric(all[len(all)/2], "median-"+unit)
	b.ReportMetric(slices.Max(all), "worst-"+unit)
}
