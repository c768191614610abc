package fields

// Several ways of drawing one motion, over each other in one field.

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/labels"
	"github.com/laglab/laglab/render/words"
)

// Variant is one way of drawing the subject of an overlaid field.
type Variant struct {
	figure.Moment
	Name string
	Pen  int
}

// tag is a name that has yet to find its place beside a mark.
type tag struct {
	name  string
	color render.Color
	mark  render.Rect
}

// DrawOverlaid draws an entity as each variant has it on a viewer's screen, with the way that it came and its name.
// The rest of the picture is the first variant's.
func DrawOverlaid(c *figure.Canvas, r render.Rect, variants []Variant, viewer node.ID, lens Lens, id world.EntityID) {
	first, ok := variants[0].Screen(viewer)
	b := openBoard(c, r, first.Scenario, lens)
	defer b.close()
	if !ok || b.box.Empty() || int(id) >= len(first.Frame.Sights) {
		return
	}
	for other := range world.EntityID(len(first.Frame.Sights)) {
		if e := first.Turned(other); other != id && !e.Absent() && !hasLanes(b.stage) {
			drawBody(b, &e, b.outline(e.Kind, first.Drawn(other)), b.color(other, e.Kind).Mix(b.Theme.Field, 0.6))
		}
	}
	// On a line they would all hide each other, and height means nothing there, so each has a lane.
	lane := func(i int, pos world.Vec) world.Vec {
		if hasLanes(b.stage) {
			pos.Y = b.stage.Size.Y * (float64(i) + 1.5) / float64(len(variants)+1)
		}
		return pos
	}
	var tags []tag
	decider, ok := first.Screen(first.Frame.Sights[id].Decider)
	if ok && decider.Node != viewer && !decider.Frame.Sights[id].Absent() {
		drawWay(b, &decider, id, func(pos world.Vec) world.Vec { return lane(-1, pos) }, symbols.TruthPen)
		mark := b.outline(decider.Frame.Sights[id].Kind, lane(-1, decider.Drawn(id)))
		symbols.Ghost(c, mark, b.Theme.Muted)
		tags = append(tags, tag{words.Ghost(decider.Node, false), b.Theme.Muted, mark})
	}
	// Bodies would hide each other, so each variant is a dot. The first is the largest, so that dots which coincide all show.
	const dot = 9
	ghosts := len(tags)
	for i := range variants {
		if s, ok := variants[i].Screen(viewer); ok && !s.Frame.Sights[id].Absent() {
			drawWay(b, &s, id, func(pos world.Vec) world.Vec { return lane(i, pos) }, variants[i].Pen)
			_, color := symbols.Pen(c, variants[i].Pen)
			tags = append(tags, tag{variants[i].Name, color, render.Around(b.point(lane(i, s.Drawn(id))), 2*dot, 2*dot)})
		}
	}
	drawTags(b, tags)
	for i, t := range tags[ghosts:] {
		b.Disc(t.mark.Center(), dot-render.Px(i)*1.1, t.color)
	}
}

// drawWay is the path that a screen has lately drawn an entity along.
func drawWay(b *board, s *figure.Screen, id world.EntityID, place func(world.Vec) world.Vec, pen int) {
	const life = 1100 * time.Millisecond
	stroke, color := symbols.Pen(b.Canvas, pen)
	if pen == symbols.TruthPen {
		color = b.Theme.Muted
	} else {
		stroke.Width = 2
	}
	for frame, picture := range figure.Frames(s.Meter, s.Node, s.At.Add(-life), s.At) {
		if then := &frame.Sights[id]; !then.Absent() && then.Epoch == s.Frame.Sights[id].Epoch {
			b.LineTo(b.point(place(picture.Figures[id].Pos)))
		}
	}
	b.Stroke(stroke, color.Fade(0.85))
}

// drawTags puts each name beside its mark or, in a crowd, some lines above or below that.
func drawTags(b *board, tags []tag) {
	const line = 19
	for _, t := range tags {
		b.placer.Avoid(t.mark)
	}
	placed := make([]labels.Label, 0, len(tags))
	for _, t := range tags {
		label := labels.New(t.name, render.Value, t.color, 4, line)
		label.Plate, label.Radius = b.Theme.Field, 4
		found := false
		for try := 0; !found && try < 4*(len(tags)+1); try++ {
			side := render.Pt(render.Px(1-try%2*2), render.Px(try/2%2*2-1))
			reach := render.Pt(side.X*((t.mark.W+label.Box.W)/2+3), side.Y*line*render.Px(try/4))
			box := labels.Inside(render.Around(t.mark.Center().Add(reach), label.Box.W, line), b.well.Inset(3, 3))
			label.Box, found = box, b.placer.Allows(box)
			if found {
				b.placer.Avoid(box)
				placed = append(placed, label)
				from, to := labels.Leader(t.mark, box)
				b.Line(from, to, render.Solid(1), t.color)
			}
		}
	}
	for _, label := range placed {
		label.Draw(b.List)
	}
}

// FollowAll is Follow and Spread for variants that need not share a trace.
func FollowAll(variants []Variant, viewer node.ID, id world.EntityID) (center world.Vec, spread world.Box) {
	for i := range variants {
		v := &variants[i]
		meters := []*measure.Meter{v.Meter}
		center = center.Add(Follow(meters, viewer, id, v.At).Scale(1 / float64(len(variants))))
		spread = Widen(spread, Spread(meters, &v.Scenario.Game().Stage, viewer, id, v.At), 1)
	}
	return center, spread
}
