//go:build !js

package main

import (
	"fmt"
	"slices"
	"testing"
)

// twelveCells is four techniques that all guess, by three methods of convergence, for 20 s.
const twelveCells = "preset=wrong-guesses&other-avatars=extrapolate&rows=rollback,dead-reckoning,remote-lag,custom"

// stopwatch runs from a key press to the end of the first frame that shows another run, and on to the one by which all
// of that is simulated. It times every frame on the way, also those that only simulate and draw nothing.
const stopwatch = `{
	globalThis.reruns = [];
	let pressed;
	addEventListener("keydown", (event) => {
		pressed = {at: event.timeStamp, hash: laglab.state().hash, longest: 0};
	}, true);
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = (callback) => request((now) => {
		const start = performance.now();
		callback(now);
		if (!pressed) return;
		const end = performance.now(), {hash, stale} = laglab.state();
		pressed.longest = Math.max(pressed.longest, end - start);
		if (!stale && hash !== pressed.hash) pressed.picture ??= end - pressed.at;
		if (hash && hash !== pressed.hash) {
			reruns.push({ms: pressed.picture, whole: end - pressed.at, longest: pressed.longest});
			pressed = null;
		}
	});
}`

type rerun struct {
	Milliseconds float64 `json:"ms"`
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
			var times, wholes, frames []float64
			for _, r := range eval[[]rerun](page, "reruns")[warmUp:] {
				times, frames = append(times, r.Milliseconds), append(frames, r.LongestFrame)
				wholes = append(wholes, r.Whole)
			}
			slices.Sort(wholes)
			slices.Sort(times)
			slices.Sort(frames)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[b.N/2], "median-ms")
			b.ReportMetric(wholes[b.N/2], "median-whole-run-ms")
			b.ReportMetric(slices.Max(times), "worst-ms")
			b.ReportMetric(frames[b.N/2], "median-longest-frame-ms")
			b.ReportMetric(slices.Max(frames), "worst-frame-ms")
		})
	}
}
