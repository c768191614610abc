//go:build js

package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/laglab/laglab/scenes/host"
)

// collecting is an app that collects garbage at the start of a frame, and simulates that much less in it. A page has one
// thread, so a collection that began by itself would be added to a frame that is already full.
type collecting struct {
	app host.App
	// heap is the bytes in use, and those that were still in use after the last collection.
	heap [2]metrics.Sample
}

func collectBetweenFrames(app host.App) host.App {
	// The runtime still steps in if one frame allocates a great deal.
	const backstop = 400 // percent
	debug.SetGCPercent(backstop)
	return &collecting{app, [2]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}}
}

func (c *collecting) Frame(in *host.Input) *host.Output {
	// A page never gives memory back, so a large heap may not double as it would elsewhere.
	const leastGarbage, mostGarbage = 8 << 20, 40 << 20
	metrics.Read(c.heap[:])
	used, live := c.heap[0].Value.Uint64(), c.heap[1].Value.Uint64()
	in.Spent = 0
	if used > live+min(max(live, leastGarbage), mostGarbage) {
		start := time.Now()
		runtime.GC()
		in.Spent = time.Since(start)
	}
	return c.app.Frame(in)
}
