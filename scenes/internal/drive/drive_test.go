package drive_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drive"
)

// recorder is a zoomed app that keeps its input.
type recorder struct{ frames []host.Input }

func (r *recorder) Frame(in *host.Input) *host.Output {
	r.frames = append(r.frames, *in)
	track := host.Control{ID: "track", Rect: render.Rect{X: 10, Y: 20, W: 100, H: 10}}
	return &host.Output{Zoom: 2, Copy: in.Typed, Controls: []host.Control{track}}
}

func TestThePointerIsInTheHostsPixels(t *testing.T) {
	var app recorder
	d := drive.New(t, &app, 800, 600)
	d.Click("track")
	d.Drag("track", 0.75)
	var releases []render.Point
	for _, in := range app.frames {
		if in.Released {
			releases = append(releases, in.Pointer)
		}
	}
	assert.Equal(t, []render.Point{{X: 120, Y: 50}, {X: 170, Y: 50}}, releases)
}

func TestEventsLastOneFrameAndHeldKeysStay(t *testing.T) {
	var app recorder
	d := drive.New(t, &app, 800, 600)
	d.Hold(host.KeyW)
	d.Type("x")
	d.Wait(time.Second)
	assert.Len(t, app.frames, 1+2+2+60)
	assert.Equal(t, host.KeyW, app.frames[1].Struck)
	assert.Equal(t, host.Input{
		Size: render.Pt(800, 600), Pointer: render.Pt(-1, -1), Elapsed: drive.FrameTime, Held: host.KeyW,
	}, app.frames[4])
	assert.Equal(t, "x", d.Copied)
}
