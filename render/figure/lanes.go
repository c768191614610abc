package figure

import (
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// Trio are the nodes that have a view and a lane, in their order on screen.
var Trio = [...]node.ID{node.Of(world.A), node.Server, node.Of(world.B)}

// lanes is the timeline, being drawn.
type lanes struct {
	*Canvas
	*Moment
	axis *Axis
	// y is zero for a node that has no lane.
	y [node.MaxNodes]render.Px
}

const (
	routeWidth = 2
	// keyMargin is the room outside the outer lanes, for key presses.
	keyMargin render.Px = 17
)

// Lanes draws a lane for each node, with packets as slanted lines between them, and what happened on each.
func (c *Canvas) Lanes(a *Axis, top, height render.Px, m *Moment) {
	l := lanes{Canvas: c, Moment: m, axis: a}
	for i, id := range Trio {
		l.y[id] = top + keyMargin + (height-2*keyMargin)*render.Px(i)/render.Px(len(Trio)-1)
		c.gutter(a, l.y[id], id.String(), render.Label, c.NodeColor(id))
	}
	c.PushClip(a.band(top, height))
	l.packets()
	for _, id := range Trio {
		c.Line(l.point(id, a.From), l.point(id, a.To()), render.Solid(1.5), c.NodeColor(id))
	}
	l.stalls()
	l.keys()
	l.outcomes()
	c.PopClip()
}

func (l *lanes) point(id node.ID, at world.Instant) render.Point {
	return render.Pt(l.axis.X(at), l.y[id])
}

func (l *lanes) has(id node.ID) bool { return l.y[id] != 0 }

func (l *lanes) packets() {
	// Where ticks are closer than this, their packets would be a smear, so a link's lines are thinned. Losses all show.
	const closest = 5
	spacing := time.Duration(float64(l.axis.Span) * closest / float64(l.axis.Width))
	var latest [node.MaxNodes][node.MaxNodes]world.Instant
	for _, p := range l.Meter.Trace.Packets.Between(l.axis.From.Add(-longestFlight), l.axis.To()) {
		if p.Due < l.axis.From || p.Sent <= 0 || !l.has(p.From) || !l.has(p.To) {
			continue
		}
		// Thinning goes by slots of true time, so the same lines stay as the axis scrolls.
		slot := p.Sent/world.Instant(spacing) + 1
		if spacing > l.Scenario.TickLength() && slot == latest[p.From][p.To] && !p.Lost {
			continue
		}
		latest[p.From][p.To] = slot
		from, to := l.point(p.From, p.Sent), l.point(p.To, p.Due)
		if p.Lost {
			to = from.Lerp(to, 0.5)
		}
		opacity := float32(0.3)
		if p.Sync {
			opacity = 0.16
		}
		l.Line(from, to, render.Solid(1), l.NodeColor(p.From).Fade(opacity))
		if p.Lost {
			l.lost(to, 1)
		}
	}
}

func (l *lanes) stalls() {
	tick := l.Scenario.TickLength()
	for _, id := range Trio {
		var from, to world.Instant
		for _, frame := range l.Meter.Trace.Frames.Between(l.axis.From.Add(-tick), l.axis.To()) {
			if frame.Node != id || !frame.Stalled {
				continue
			}
			if frame.At > to.Add(tick/2) {
				l.stallBetween(id, from, to)
				from = frame.At
			}
			to = frame.At.Add(tick)
		}
		l.stallBetween(id, from, to)
	}
}

func (l *lanes) stallBetween(id node.ID, from, to world.Instant) {
	if to > from {
		l.stall(l.axis.X(from), l.axis.X(min(to, l.Meter.Until())), l.y[id])
	}
}

func (l *lanes) keys() {
	// A stroke is filed under the tick that read it, and its packets may still be on their way much later.
	const lookBack = 3 * time.Second
	for _, stroke := range l.Meter.Trace.Strokes.Between(l.axis.From.Add(-lookBack), l.axis.To().Add(l.Scenario.TickLength())) {
		owner := node.Of(stroke.Player)
		if !l.has(owner) {
			continue
		}
		l.routes(stroke)
		at, outwards := l.point(owner, stroke.At), render.Px(10)
		if l.y[owner] < l.y[node.Server] {
			outwards = -outwards
		}
		l.key(at.Add(render.Pt(0, outwards)), stroke.Keys, l.NodeColor(owner))
	}
}

// routes picks out the packets that took a stroke to each screen, and the waits between them.
func (l *lanes) routes(stroke *trace.Stroke) {
	t, owner, end := l.Meter.Trace, node.Of(stroke.Player), min(l.axis.To(), l.Meter.Until())
	up := measure.Carrier(t, stroke, owner, node.Server, stroke.At, end)
	if up == nil {
		return
	}
	pen, color := render.Solid(routeWidth), l.NodeColor(owner)
	l.Path(pen, color, l.point(owner, stroke.At), l.point(owner, up.Sent), l.point(node.Server, up.Due))
	for _, viewer := range Trio {
		if !viewer.IsPlayer() {
			continue
		}
		down := measure.Carrier(t, stroke, node.Server, viewer, up.Due, end)
		if down == nil {
			continue
		}
		l.Path(pen, color, l.point(node.Server, up.Due), l.point(node.Server, down.Sent), l.point(viewer, down.Due))
		if shown, ok := l.Meter.AnswerTo(stroke, viewer.Player(), end); ok && shown >= down.Due {
			l.Line(l.point(viewer, down.Due), l.point(viewer, shown), render.Solid(routeWidth+1), color)
			l.Disc(l.point(viewer, shown), 3, color)
		}
	}
}

func (l *lanes) outcomes() {
	t := l.Meter.Trace
	for _, c := range t.Corrections.Between(l.axis.From, l.axis.To()) {
		if l.has(c.Node) {
			size := render.Px(min(3.5+l.Meter.Size(c)/5, 7))
			l.correctionMark(l.point(c.Node, c.At), size, l.Theme.Wrong)
		}
	}
	for _, v := range t.Verdicts.Between(l.axis.From, l.axis.To().Add(takenBackLife)) {
		if !l.has(v.Node) || !disputable(&v.Event) {
			continue
		}
		at := v.At
		if v.Status == node.Revoked {
			// The cross goes on the guess that was wrong, and the dots run to the moment when the node found out.
			at = measure.Guessed(t, v)
			l.Line(l.point(v.Node, at), l.point(v.Node, v.At), render.Solid(3), l.Theme.Panel)
			l.Line(l.point(v.Node, at), l.point(v.Node, v.At), takenBackStroke, l.Theme.Wrong)
			l.Disc(l.point(v.Node, at), 8, l.Theme.Panel)
		}
		l.event(l.point(v.Node, at), 6.5, v.Status, 1)
	}
}
