package figure

import (
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// ShareAt is where a point lies on a whole stage that Field draws in r, as shares of its width and height.
func ShareAt(r render.Rect, stage *world.Stage, p render.Point) world.Vec {
	box, _ := Lens{}.frame(r, stage)
	share := func(along, length render.Px) float64 { return world.Clamp(float64(along/max(length, 1)), 0, 1) }
	return world.Vec{X: share(p.X-box.X, box.W), Y: share(p.Y-box.Y, box.H)}
}
