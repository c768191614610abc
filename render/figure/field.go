package figure

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// field is one node's screen, being drawn.
type field struct {
	*Canvas
	*Moment
	viewer node.ID
	stage  *world.Stage
	lens   Lens
	// box is where the stage lies, and well is all that is drawn: beside a court it leaves room for marks on its ends.
	box, well render.Rect
	// scale is pixels to a unit of the field. Its parts differ only for lanes, where height means nothing.
	scale render.Point
}

const endZone = 8

func hasLanes(stage *world.Stage) bool { return stage.Steering == world.Left|world.Right }

// FieldHeight is the height that suits a scenario's field at a width.
func FieldHeight(s *scenario.Scenario, width render.Px) render.Px {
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
	Bare bool
}

// Field draws what a node shows, with ghosts, trails and a mark for each correction, as large as fits in r.
func (c *Canvas) Field(r render.Rect, m *Moment, viewer node.ID) {
	c.FieldThrough(r, m, viewer, Lens{})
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

// FieldThrough is Field, seen through a lens.
func (c *Canvas) FieldThrough(r render.Rect, m *Moment, viewer node.ID, lens Lens) {
	stage := &m.Scenario.Game().Stage
	box, r := lens.frame(r, stage)
	f := field{c, m, viewer, stage, lens, box, r, render.Pt(box.W/render.Px(stage.Size.X), box.H/render.Px(stage.Size.Y))}
	c.Box(r, 6, c.Theme.Field)
	c.Outline(r, 6, render.Solid(1), c.Theme.Border)
	frame, picture, ok := m.screen(viewer)
	if !ok || box.Empty() {
		return
	}
	c.PushClip(r)
	f.markings(frame)
	for id := range frame.Sights {
		f.trail(world.EntityID(id), &frame.Sights[id])
	}
	f.events()
	for id := range frame.Sights {
		f.entity(world.EntityID(id), &frame.Sights[id], picture.Figures[id].Pos)
	}
	for id := range frame.Sights {
		f.ghostOf(world.EntityID(id), &frame.Sights[id])
	}
	f.corrections()
	f.takenBack()
	c.PopClip()
}

func (f *field) point(pos world.Vec) render.Point {
	// A wild guess can be far outside, where float32 and dashed lines do badly.
	x, y := world.Clamp(pos.X, -f.stage.Size.X, 2*f.stage.Size.X), world.Clamp(pos.Y, -f.stage.Size.Y, 2*f.stage.Size.Y)
	return render.Pt(f.box.X+render.Px(x)*f.scale.X, f.box.Y+render.Px(y)*f.scale.Y)
}

func (f *field) outline(kind world.Kind, pos world.Vec) render.Rect {
	half := f.stage.Half(kind)
	return render.Around(f.point(pos), 2*render.Px(half.X)*f.scale.X, 2*render.Px(half.Y)*f.scale.X)
}

func (f *field) markings(frame *trace.Frame) {
	if hasLanes(f.stage) {
		for i := range frame.Sights {
			y := f.point(frame.Sights[i].Pos).Y
			f.Line(render.Pt(f.box.X, y), render.Pt(f.box.Right(), y), render.Solid(1), f.Theme.Border)
		}
		return
	}
	middle := f.box.Center().X
	for _, x := range [...]render.Px{f.box.X, middle, f.box.Right()} {
		f.Line(render.Pt(x, f.box.Y+1), render.Pt(x, f.box.Bottom()-1), render.Solid(1), f.Theme.Grid)
	}
	if f.lens.Zoom > 0 {
		// A close-up reaches past the walls, so they have to be drawn.
		f.Outline(f.box, 0, render.Solid(1), f.Theme.Border)
	}
	if f.lens.Bare || f.lens.Zoom > 0 || f.box.H < 4*render.Figure.Size {
		return
	}
	for p, align := range [...]render.Align{render.Right, render.Left} {
		outwards := render.Px(2*p - 1)
		at := render.Pt(middle+10*outwards, f.box.Y+18)
		at.X += outwards * (f.Text(at, align, f.Number("%.0f", float64(frame.Score[p]), 1), render.Figure, f.Theme.Muted).W + 8)
		f.Text(at, align, world.Player(p).String(), render.Label, f.Theme.Players[p])
	}
}

func (f *field) entity(id world.EntityID, sight *trace.Sight, pos world.Vec) {
	box, color := f.outline(sight.Kind, pos), f.entityColor(id, sight.Kind)
	if sight.Out {
		color = color.Mix(f.Theme.Field, 0.4)
	}
	f.body(box, color)
	// A round avatar wears its letter. A paddle's stands over its half of the court.
	const room = 14
	if sight.Kind == world.Avatar && box.W >= room && box.W == box.H && f.well.Inset(room/2, room/2).Contains(box.Center()) {
		f.Text(box.Center(), render.Center, world.Player(id).String(), render.Label, f.Theme.Field)
	}
}

func (f *field) ghostOf(id world.EntityID, sight *trace.Sight) {
	source, ok := f.Meter.GhostNode(f.viewer, id, sight)
	if !ok || f.Scenario.Values().Word(scenario.Ghost.All()) == scenario.GhostOff {
		return
	}
	if _, picture, ok := f.screen(source); ok {
		f.ghost(f.outline(sight.Kind, picture.Figures[id].Pos), f.entityColor(id, sight.Kind))
	}
}

const (
	trailWidth = 2.5
	trailLife  = 600 * time.Millisecond
)

// trailColor is opaque, so that the pieces of a trail do not darken where they join.
func (c *Canvas) trailColor(color render.Color, freshness float32) render.Color {
	return c.Theme.Field.Mix(color, 0.55*freshness)
}

// trail is where the entity was drawn, broken wherever it jumped.
func (f *field) trail(id world.EntityID, now *trace.Sight) {
	var last render.Point
	var started bool
	color := f.entityColor(id, now.Kind)
	for i, frame := range f.Meter.Trace.Frames.Between(f.At.Add(-trailLife), f.At) {
		if frame.Node != f.viewer || frame.Sights[id].Epoch != now.Epoch {
			continue
		}
		figure := &f.Meter.Pictures.At(i).Figures[id]
		at := f.point(figure.Pos)
		if started && at != last && f.stage.Percent(figure.Jump) < measure.Noticeable {
			freshness := 1 - float32(f.At.Sub(frame.At))/float32(trailLife)
			f.Line(last, at, render.Solid(trailWidth), f.trailColor(color, freshness))
		}
		last, started = at, true
	}
}
