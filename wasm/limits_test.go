//go:build !js

package main

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// frameTimer keeps the longest time between two frames.
const frameTimer = `{
	globalThis.longestFrame = 0;
	let last = performance.now();
	(function time() {
		const now = performance.now();
		[longestFrame, last] = [Math.max(longestFrame, now - last), now];
		requestAnimationFrame(time);
	})();
}`

// BenchmarkLargest opens links at and past the limits, and then changes a setting, so that the page holds two pictures.
// It reports the page's memory, its longest frame, and when the link was shown or refused:
//
//	go test ./wasm -run '^$' -bench Largest -benchtime 1x
func BenchmarkLargest(b *testing.B) {
	const (
		crowd = "game=arena&players=8&"
		fast  = crowd + "tick-rate=240&"
		grid  = "&rows=seed=1,2,3,4&columns=latency=1,2,3,4,5,6"
	)
	var changes strings.Builder
	for i := range 66_000 {
		fmt.Fprintf(&changes, "%g:loss=%d;", float64(i)/1000, i%2)
	}
	for _, c := range []struct{ name, link string }{
		{"grid", fast + "technique=lockstep&topology=peers&input-delay=200&at=60" + grid},
		{"grid-that-fits", crowd + "technique=prediction&at=40&rows=seed=1,2,3,4&columns=latency=1,2,3"},
		{"240-Hz", fast + "technique=rollback&topology=peers&at=40"},
		{"copies", crowd + "technique=trailing-state&topology=peers&tick-rate=160&at=30"},
		{"replays", fast + "technique=rollback&topology=server&latency=5000&at=60"},
		{"choked-TCP", fast + "technique=rollback&topology=peers&transport=tcp&bandwidth=1&at=60"},
		{"pinned", fast + "technique=prediction&pin=loss=5&at=30"},
		{"changes", "game=pong&at=30&changes=" + changes.String()},
		{"changes-in-a-grid", "game=pong&at=30&changes=" + strings.Join(strings.Split(changes.String(), ";")[:6_000], ";") + grid},
	} {
		b.Run(c.name, func(b *testing.B) {
			address := serve(b, handlerOf(b, labSite))
			page := newTab(b)
			defer page.close()
			page.prepare(workCounter + memoryGauge + frameTimer)
			page.open(address + "#at=1")
			page.do("longestFrame = 0")
			const refused = `laglab.state().controls.some(c => c.id == "toast")`
			var took time.Duration
			for b.Loop() {
				for _, drift := range []string{"1", "0"} {
					start := time.Now()
					page.do(fmt.Sprintf("location.hash = %q", c.link+"&a.clock-drift="+drift))
					page.waitFrames(5)
					for !eval[bool](page, `laglab.state().hash != "" || `+refused) {
						page.waitFrames(5)
					}
					took = time.Since(start)
				}
			}
			if eval[bool](page, refused) {
				b.Log(page.control("toast").Label)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took.Seconds(), "s")
			b.ReportMetric(eval[float64](page, "longestFrame"), "ms-longest-frame")
			b.ReportMetric(page.megabytes(), "MB")
		})
	}
}
