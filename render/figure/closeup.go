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

// CloseUp is the lens that shows at least so much of a stage in r, around a place, and little that is off the stage.
func CloseUp(r render.Rect, stage *world.Stage, center, extent world.Vec) Lens {
	whole, _ := Lens{}.frame(r, stage)
	fitted := float64(whole.W) / stage.Size.X
	scale := float64(r.W) / extent.X
	if !hasLanes(stage) {
		scale = min(scale, float64(r.H)/extent.Y)
	}
	scale = max(scale, fitted)
	within := func(center, size float64, room render.Px) float64 {
		half := min(float64(room/2-endZone)/scale, size/2)
		return world.Clamp(center, half, size-half)
	}
	return Lens{
		Zoom:   scale / fitted,
		Center: world.Vec{X: within(center.X, stage.Size.X, r.W), Y: within(center.Y, stage.Size.Y, r.H)},
	}
}
