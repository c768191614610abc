package figure

// A spotlight is a field that is about one entity. Where a whole field marks what the node corrected, which is the same
// under every method of convergence, a spotlight marks what the player saw of it.

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// Subject is the entity in a spotlight.
type Subject struct {
	ID world.EntityID
	// Pen is that of its curve in an overlay. What is drawn off takes the same colour.
	Pen int
}

const (
	pathLife = 1100 * time.Millisecond
	// visiblyOff is in percent of the field.
	visiblyOff = 0.5
)

// Spotlight draws what a node shows, with the path, the jumps and the offset of one entity alone.
func (c *Canvas) Spotlight(r render.Rect, m *Moment, viewer node.ID, lens Lens, subject Subject) {
	stage := &m.Scenario.Game().Stage
	box, r := lens.frame(r, stage)
	f := field{
		Canvas: c, Moment: m, viewer: viewer, stage: stage, lens: lens, box: box, well: r,
		scale: render.Pt(box.W/render.Px(stage.Size.X), box.H/render.Px(stage.Size.Y)),
	}
	c.Box(r, 6, c.Theme.Field)
	c.Outline(r, 6, render.Solid(1), c.Theme.Border)
	frame, picture, ok := m.screen(viewer)
	if !ok || box.Empty() {
		return
	}
	c.PushClip(r)
	f.markings(frame)
	_, color := c.pen(subject.Pen)
	sight, drawn := &frame.Sights[subject.ID], picture.Figures[subject.ID].Pos
	jumped := f.seenPath(subject.ID, sight.Kind, color)
	f.events()
	for i := range frame.Sights {
		if id, sight := world.EntityID(i), &frame.Sights[i]; id != subject.ID && !sight.Absent() && f.inSight(sight.Kind, picture.Figures[id].Pos) {
			f.entity(id, sight, picture.Figures[id].Pos)
			f.ghostIfApart(id, sight, picture.Figures[id].Pos)
		}
	}
	if jumped >= 0 {
		jump := &m.Meter.Pictures.At(jumped).Figures[subject.ID]
		from, to := f.point(jump.Pos.Sub(jump.Jump)), f.point(jump.Pos)
		c.correctionArrow(from, to, to.Add(render.Pt(0, -r.H)), m.fade(m.Meter.Trace.Frames.At(jumped).At, takenBackLife))
	}
	if stage.Percent(drawn.Sub(sight.Pos)) >= measure.Noticeable {
		c.offset(f.point(drawn), f.point(sight.Pos), color)
	}
	f.ghostOf(subject.ID, sight)
	f.entity(subject.ID, sight, drawn)
	f.crosses(frame, picture)
	c.PopClip()
}

func (f *field) inSight(kind world.Kind, pos world.Vec) bool {
	return f.outline(kind, pos).Inset(-f.well.H/2, -f.well.H/2).Overlaps(f.well)
}

func (f *field) ghostIfApart(id world.EntityID, sight *trace.Sight, drawn world.Vec) {
	if source, ok := f.Meter.GhostNode(f.viewer, id, sight); ok {
		if _, truth, ok := f.screen(source); ok && f.stage.Percent(truth.Figures[id].Pos.Sub(drawn)) >= measure.Noticeable {
			f.ghostOf(id, sight)
		}
	}
}

// seenPath draws where an entity was drawn: dotted where that was taken back, and in a colour of its own while it was
// not where the node had it. It returns the index of the frame with the largest jump, or -1 if none was noticeable.
func (f *field) seenPath(id world.EntityID, kind world.Kind, offColor render.Color) (jumped int) {
	wrongFrom, wrongUntil := f.wrongStretch(id)
	largest, piece, epoch := measure.Noticeable, pathPiece{}, uint16(0)
	draw := func() {
		if piece.from == piece.to {
			return
		}
		switch fade := f.fade(piece.at, pathLife); piece.style {
		case takenBackPath:
			f.Line(piece.from, piece.to, takenBackStroke, f.Theme.Wrong.Fade(fade))
		case offPath:
			f.Line(piece.from, piece.to, render.Solid(trailWidth), f.Theme.Field.Mix(offColor, fade))
		case plainPath:
			f.Line(piece.from, piece.to, render.Solid(trailWidth), f.trailColor(f.entityColor(id, kind), fade))
		}
	}
	jumped = -1
	for i, frame := range f.Meter.Trace.Frames.Between(f.At.Add(-pathLife), f.At) {
		if frame.Node != f.viewer {
			continue
		}
		sight, figure := &frame.Sights[id], &f.Meter.Pictures.At(i).Figures[id]
		at, jump, style := f.point(figure.Pos), f.stage.Percent(figure.Jump), plainPath
		if jump >= largest {
			jumped, largest = i, jump
		}
		if frame.At > wrongFrom && frame.At < wrongUntil {
			style = takenBackPath
		} else if f.stage.Percent(figure.Pos.Sub(sight.Pos)) > visiblyOff {
			style = offPath
		}
		switch {
		case piece.frames == 0 || sight.Epoch != epoch || jump >= measure.Noticeable:
			draw()
			piece = pathPiece{from: at, style: style}
		case style != piece.style || !piece.leadsTo(at):
			draw()
			piece = pathPiece{from: piece.to, style: style}
		}
		piece.to, piece.at, epoch = at, frame.At, sight.Epoch
		piece.frames++
	}
	draw()
	return jumped
}

type pathStyle uint8

const (
	plainPath pathStyle = iota
	offPath
	takenBackPath
)

// pathPiece is some frames of a path that lie on one line. Drawing costs by the piece.
type pathPiece struct {
	from, to render.Point
	at       world.Instant
	frames   int
	style    pathStyle
}

func (p *pathPiece) leadsTo(next render.Point) bool {
	const longest, slack = 10, 0.3 // frames, so that it still fades; pixels
	along, step := p.to.Sub(p.from), next.Sub(p.to)
	aside := along.X*step.Y - along.Y*step.X
	return p.frames < longest && along.X*step.X+along.Y*step.Y >= 0 && max(aside, -aside) <= slack*along.Len()
}

// wrongStretch runs from the last frame on which the node had an entity about right to its largest recent correction.
func (f *field) wrongStretch(id world.EntityID) (from, until world.Instant) {
	t, largest := f.Meter.Trace, measure.Noticeable
	for _, c := range t.Corrections.Between(f.At.Add(-pathLife), f.At) {
		if c.Node == f.viewer && c.Entity == id && f.Meter.Size(c) >= largest {
			until, largest = c.At, f.Meter.Size(c)
		}
	}
	from = until
	for i := t.Frames.After(until-1) - 1; i >= t.Frames.First() && f.At.Sub(from) < pathLife; i-- {
		frame := t.Frames.At(i)
		if frame.Node != f.viewer {
			continue
		}
		truth, known := measure.Truth(t, id, &frame.Sights[id])
		if from = frame.At; !known || f.stage.Percent(frame.Sights[id].Pos.Sub(truth)) < measure.Noticeable {
			break
		}
	}
	return from, until
}

// crosses marks the events that were taken back, and names the latest in a corner where it hides nothing.
func (f *field) crosses(frame *trace.Frame, picture *measure.Picture) {
	var latest *trace.Verdict
	for _, v := range f.Meter.Trace.Verdicts.Between(f.At.Add(-takenBackLife), f.At) {
		if v.Node == f.viewer && v.Status == node.Revoked && v.Event.Kind.Disputable() {
			f.event(f.point(v.Event.Pos), 6, node.Revoked, f.fade(v.At, takenBackLife))
			latest = v
		}
	}
	if latest == nil {
		return
	}
	words, within := f.Join(latest.Event.Kind.String(), " taken back"), f.well.Inset(3, 3)
	width, height := render.Small.Width(words)+16, render.Px(21)
	for _, y := range [...]render.Px{within.Bottom() - height, within.Y} {
		for _, x := range [...]render.Px{within.X, within.Right() - width} {
			plate := render.Rect{X: x, Y: y, W: width, H: height}
			hides := plate.Inset(-6, -6).Contains(f.point(latest.Event.Pos))
			for id := range frame.Sights {
				hides = hides || plate.Overlaps(f.outline(frame.Sights[id].Kind, picture.Figures[id].Pos))
			}
			if !hides {
				f.tag(plate.Center(), within, words, f.Theme.Wrong)
				return
			}
		}
	}
}

// offset is a measuring line, from where an entity is drawn to where its node has it.
func (c *Canvas) offset(drawn, simulated render.Point, color render.Color) {
	along := simulated.Sub(drawn)
	bar := render.Pt(along.Y, -along.X).Scale(5 / along.Len())
	c.Line(drawn, simulated, render.Solid(1), color)
	c.Line(simulated.Add(bar), simulated.Sub(bar), render.Solid(1.5), color)
}

// SpotlightLegend explains the symbols of a spotlight.
func SpotlightLegend(s *scenario.Scenario) Legend {
	ghosts := "true place now"
	if s.Values().Word(scenario.Ghost.All()) != scenario.GhostOfDecider {
		ghosts = ghostMeaning(s)
	}
	var legend Legend
	copy(legend.entries[:], []entry{
		{"seen", true, smallSymbol, func(c *Canvas, at render.Point) { c.body(render.Around(at, 11, 11), c.Theme.Ball) }},
		{ghosts, ghosts != "", smallSymbol, func(c *Canvas, at render.Point) { c.ghost(render.Around(at, 9, 9), c.Theme.Ball) }},
		{"jump", true, wideSymbol, func(c *Canvas, at render.Point) {
			c.correctionArrow(at.Add(render.Pt(-10, 3)), at.Add(render.Pt(10, 3)), at.Add(render.Pt(0, -9)), 1)
		}},
		{"drawn this far off", true, wideSymbol, func(c *Canvas, at render.Point) {
			c.offset(at.Add(render.Pt(-7, 0)), at.Add(render.Pt(10, 0)), c.Theme.Muted)
			c.Disc(at.Add(render.Pt(-7, 0)), 3.5, c.Theme.Ball)
		}},
		{"guessed", true, smallSymbol, func(c *Canvas, at render.Point) { c.event(at, 6, node.Predicted, 1) }},
		{"confirmed", true, smallSymbol, func(c *Canvas, at render.Point) { c.event(at, 6, node.Confirmed, 1) }},
		{"taken back", true, 2 * smallSymbol, func(c *Canvas, at render.Point) {
			c.Line(at.Add(render.Pt(-13, 0)), at, takenBackStroke, c.Theme.Wrong)
			c.event(at.Add(render.Pt(8, 0)), 4, node.Revoked, 1)
		}},
	})
	return legend
}
