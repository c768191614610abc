package figure

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// Follow returns the place for a close-up of an entity to look at: the mean of where some meters of one trace have
// drawn it lately. It lags, so that the trail is in sight, and it glides, so that a jump is seen to be the entity's.
func Follow(meters []*measure.Meter, viewer node.ID, id world.EntityID, at world.Instant) (center world.Vec) {
	const behind, ahead = 750 * time.Millisecond, 350 * time.Millisecond
	first, total := meters[0], 0.0
	until := at.Add(ahead)
	for _, m := range meters {
		until = min(until, m.Until())
	}
	for i, frame := range first.Trace.Frames.Between(at.Add(-behind), until) {
		if frame.Node != viewer || int(id) >= len(frame.Sights) {
			continue
		}
		share := float64(frame.At.Sub(at)+behind) / float64(behind+ahead)
		weight := share*(1-share) + 1e-9
		for _, m := range meters {
			center, total = center.Add(m.Pictures.At(i).Figures[id].Pos.Scale(weight)), total+weight
		}
	}
	return center.Scale(1 / max(total, math.SmallestNonzeroFloat32))
}

// Spread is the least box around the places where some meters of one trace draw an entity at an instant, and
// where it truly is.
func Spread(meters []*measure.Meter, viewer node.ID, id world.EntityID, at world.Instant) world.Box {
	i, ok := meters[0].Trace.FrameAt(viewer, at)
	if !ok {
		return world.Box{}
	}
	t := meters[0].Trace
	sight := &t.Frames.At(i).Sights[id]
	low := meters[0].Pictures.At(i).Figures[id].Pos
	if decided, ok := t.FrameAt(sight.Decider, at); ok && t.Frames.At(decided).Sights[id].Epoch == sight.Epoch {
		low = t.Frames.At(decided).Sights[id].Pos
	}
	high := low
	for _, m := range meters {
		pos := m.Pictures.At(i).Figures[id].Pos
		low, high = world.Vec{X: min(low.X, pos.X), Y: min(low.Y, pos.Y)}, world.Vec{X: max(high.X, pos.X), Y: max(high.Y, pos.Y)}
	}
	return world.Box{Center: low.Lerp(high, 0.5), Half: high.Sub(low).Scale(0.5)}
}

// CloseUp is the lens that shows at least so much of a stage in r, around a place, and little that is off the stage.
func CloseUp(r render.Rect, stage *world.Stage, center, extent world.Vec) Lens {
	return CloseUpOf(r, stage, center, extent, world.Box{Center: center})
}

// CloseUpOf is a CloseUp that turns from its place as far as it must, to keep a box in sight.
func CloseUpOf(r render.Rect, stage *world.Stage, center, extent world.Vec, keep world.Box) Lens {
	whole, _ := Lens{}.frame(r, stage)
	fitted := float64(whole.W) / stage.Size.X
	scale := float64(r.W) / extent.X
	if !hasLanes(stage) {
		scale = min(scale, float64(r.H)/extent.Y)
	}
	scale = max(scale, fitted)
	aim := func(center, keepCenter, keepHalf, size float64, room render.Px) float64 {
		half := min(float64(room/2-endZone)/scale, size/2)
		play := max(half-keepHalf-stage.Ball.X, 0)
		return world.Clamp(world.Clamp(center, keepCenter-play, keepCenter+play), half, size-half)
	}
	return Lens{Zoom: scale / fitted, Center: world.Vec{
		X: aim(center.X, keep.Center.X, keep.Half.X, stage.Size.X, r.W),
		Y: aim(center.Y, keep.Center.Y, keep.Half.Y, stage.Size.Y, r.H),
	}}
}
