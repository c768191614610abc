package fields

// How a stage is fitted into a rectangle: whole, or in close-up.

import (
	"cmp"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
)

// endZone is the room beyond each end of a court, for the mark of a goal.
const endZone = 8

func hasLanes(stage *world.Stage) bool { return stage.Steering == world.Left|world.Right }

// HasLanes reports whether a scenario's field is a lane for each player, so that its height means nothing.
func HasLanes(s *scenario.Scenario) bool { return hasLanes(&s.Game().Stage) }

// Height is the height that suits a scenario's field at a width.
func Height(s *scenario.Scenario, width render.Px) render.Px {
	stage := &s.Game().Stage
	if hasLanes(stage) {
		return width * render.Px(3.2*stage.Avatar.Y/stage.Size.X) * render.Px(s.Players()+1)
	}
	return (width - 2*endZone) * render.Px(stage.Size.Y/stage.Size.X)
}

// Lens says how to look at a field. Its zero value shows the whole stage, with its words.
type Lens struct {
	// Zoom, if above 0, makes a close-up that fills the rectangle: so many times the size at which the whole stage fits.
	Zoom float64
	// Center is the place on the stage that is in the middle of a close-up.
	Center world.Vec
	// Bare leaves out the score and all words but the letters on avatars.
	Bare   bool
	Detail Detail
	// Follow keeps a player's own avatar in the middle of their screen, as it is drawn: along its rail, if it has one.
	Follow bool
}

// following centres a lens that has Follow on the viewer's avatar. A server has none.
func (l Lens) following(s *figure.Screen) Lens {
	if !l.Follow || !s.Node.IsPlayer() || s.Frame == nil {
		l.Follow = false
		return l
	}
	l.Center = s.Drawn(s.Node.Player().Avatar())
	if s.Stage.Has(world.Replayed) { // B has only A to look at.
		l.Center = s.Drawn(world.A.Avatar())
	}
	if s.Stage.Has(world.Paddles) {
		l.Zoom, l.Center.X = 1, s.Stage.Size.X/2 // Both ends of a court have to be in sight.
	}
	zoom := 1.5
	if s.Stage.Track != nil {
		zoom = 2.5 // Cars are small.
	}
	l.Zoom = cmp.Or(l.Zoom, zoom)
	return l
}

// frame lays a stage out in r.
func (l Lens) frame(r render.Rect, stage *world.Stage) (box, well render.Rect) {
	box, well = r.Inset(endZone, 0), r
	if !hasLanes(stage) {
		aspect := render.Px(stage.Size.X / stage.Size.Y)
		width := min(box.W, box.H*aspect)
		box = render.Around(r.Center(), width, width/aspect)
		well.Y, well.H = box.Y, box.H
	}
	if l.Zoom <= 0 {
		return box, well
	}
	box.W *= render.Px(l.Zoom)
	box.X = r.Center().X - box.W*render.Px(l.Center.X/stage.Size.X)
	if !hasLanes(stage) {
		box.H *= render.Px(l.Zoom)
		box.Y = r.Center().Y - box.H*render.Px(l.Center.Y/stage.Size.Y)
	}
	return box, r
}

// Fit is the largest part of r that a scenario's field fills.
func Fit(r render.Rect, s *scenario.Scenario) render.Rect {
	box, well := Lens{}.frame(r, &s.Game().Stage)
	return render.Around(r.Center(), box.W+2*endZone, well.H)
}

// ShareAt is where a point lies on a whole stage that Draw draws in r, as shares of its width and height.
func ShareAt(r render.Rect, stage *world.Stage, p render.Point) world.Vec {
	box, _ := Lens{}.frame(r, stage)
	share := func(along, length render.Px) float64 { return world.Clamp(float64(along/max(length, 1)), 0, 1) }
	return world.Vec{X: share(p.X-box.X, box.W), Y: share(p.Y-box.Y, box.H)}
}

// CloseUp is the lens that shows at least so much of a stage in r, around a place, and little that is off the stage.
func CloseUp(r render.Rect, stage *world.Stage, center, extent world.Vec) Lens {
	return CloseUpOf(r, stage, center, extent, world.Box{Center: center})
}

// CloseUpOf is a CloseUp that turns from its place and draws back as far as it must, to keep a box in sight.
func CloseUpOf(r render.Rect, stage *world.Stage, center, extent world.Vec, keep world.Box) Lens {
	whole, _ := Lens{}.frame(r, stage)
	if whole.Empty() {
		return Lens{}
	}
	fitted := float64(whole.W) / stage.Size.X
	const rim = 4 // pixels around the box, for the strokes of its marks
	fit := func(room render.Px, half float64) float64 { return float64(room/2-rim) / max(half, world.Negligible) }
	scale := min(float64(r.W)/extent.X, fit(r.W-2*endZone, keep.Half.X))
	if !hasLanes(stage) {
		scale = min(scale, float64(r.H)/extent.Y, fit(r.H, keep.Half.Y))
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

// Locate is where Draw draws an entity in r. It is not found if it is absent, or out of the picture.
func Locate(r render.Rect, m *figure.Moment, viewer node.ID, lens Lens, id world.EntityID) (place render.Rect, found bool) {
	s, ok := m.Screen(viewer)
	if !ok || int(id) >= len(s.Frame.Sights) || s.Frame.Sights[id].Absent() {
		return place, false
	}
	return lens.following(&s).place(r, s.Stage, s.Frame.Sights[id].Kind, s.Drawn(id))
}

// LocateGhost is Locate for an entity's ghost. In a spotlight, that may be the truth at the moment depicted.
func LocateGhost(
	r render.Rect, m *figure.Moment, viewer node.ID, lens Lens, id world.EntityID, spotlight bool,
) (place render.Rect, found bool) {
	s, ok := m.Screen(viewer)
	if !ok || int(id) >= len(s.Frame.Sights) {
		return place, false
	}
	sight, stage := &s.Frame.Sights[id], s.Stage
	source, ok := m.Meter.GhostNode(viewer, id, sight)
	if !ok || lens.Detail == Game {
		return place, false
	}
	lens = lens.following(&s)
	lens.Follow = false
	if spotlight && GhostsAreTruth(m.Scenario) {
		truth, known := measure.Truth(m.Meter.Trace, id, sight)
		place, found = lens.place(r, stage, sight.Kind, truth)
		return place, found && known
	}
	return Locate(r, m, source, lens, id)
}

func (l Lens) place(r render.Rect, stage *world.Stage, kind world.Kind, pos world.Vec) (render.Rect, bool) {
	box, well := l.frame(r, stage)
	b := board{stage: stage, box: box, scale: render.Pt(box.W/render.Px(stage.Size.X), box.H/render.Px(stage.Size.Y))}
	place := b.outline(kind, pos).Intersect(well)
	return place, !place.Empty()
}
