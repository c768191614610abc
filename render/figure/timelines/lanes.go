// Package timelines draws what passes between the nodes: lanes with their packets, wires, and the legs of a delay.
package timelines

import (
	"cmp"
	"math"
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/labels"
	"github.com/laglab/laglab/render/words"
)

// Viewport is where a timeline's lanes lie, and what stands out on them.
type Viewport struct {
	Axis        *figure.Axis
	Top, Height render.Px
	// Lit, if not nil, is drawn boldly and labelled, while all else stays quiet.
	Lit     *words.Story
	Pointer render.Point
	// Slack is how much farther than a mouse the pointer reaches, if it is a finger.
	Slack render.Px
}

// Locate is where DrawLanes draws an instant on a node's lane. It is not found with no lane, or off the axis.
func (s *Viewport) Locate(m *figure.Moment, id node.ID, at world.Instant) (place render.Point, found bool) {
	l := layLanes(s, m)
	return l.point(id, at), l.has(id) && at >= s.Axis.From && at <= s.Axis.To()
}

// lanes is a run laid out in a viewport.
type lanes struct {
	*figure.Moment
	*Viewport
	// y is zero for a node that has no lane.
	y          [node.MaxNodes]render.Px
	highestArc render.Px
	// until is the end of the axis, or of what has been measured if that comes first.
	until  world.Instant
	placer labels.Placer
	placed []labels.Label
	// room is memory for the first of those.
	room [4]labels.Label
}

// laneMargin is the room outside the outer lanes, for keys, arcs and labels.
const laneMargin render.Px = 23

// LanesHeight is the least height that a scenario's lanes need.
func LanesHeight(s *scenario.Scenario) render.Px {
	const leastGap, leastBody = 24, 58
	return 2*laneMargin + max(leastGap*render.Px(len(s.View().Shown())-1), leastBody)
}

func layLanes(s *Viewport, m *figure.Moment) *lanes {
	l, nodes := &lanes{Moment: m, Viewport: s, highestArc: laneMargin - 5}, m.Scenario.View().Shown()
	l.placer.Within, l.placed, l.until = s.Axis.Band(s.Top, s.Height), l.room[:0], min(s.Axis.To(), m.Meter.Until())
	for i, id := range nodes {
		l.y[id] = s.Top + laneMargin + (s.Height-2*laneMargin)*render.Px(i)/render.Px(len(nodes)-1)
	}
	return l
}

// DrawLanes draws a lane for each node, with packets as slanted lines between them, and what happened on each. It returns
// what is under the pointer, if anything.
func DrawLanes(c *figure.Canvas, s *Viewport, m *figure.Moment) explain.Subject {
	l, nodes := layLanes(s, m), m.Scenario.View().Shown()
	for _, id := range nodes {
		s.Axis.DrawName(c, l.y[id], id.String(), render.Label, c.NodeColor(id))
	}
	c.PushClip(s.Axis.Band(s.Top, s.Height))
	defer c.PopClip()
	// Labels get their places by their weight: the story's, then those of changes, then those of machinery.
	placeStory(c, l)
	told := len(l.placed)
	drawChanges(c, l)
	pick := &picker{pointer: s.Pointer, slack: s.Slack}
	drawCuts(c, l)
	drawLinkTrouble(c, l)
	drawPackets(c, l, pick)
	for _, id := range nodes {
		c.Line(l.point(id, s.Axis.From), l.point(id, s.Axis.To()), render.Solid(1.5), c.NodeColor(id))
		drawStalls(c, l, pick, id)
	}
	drawHitches(c, l, pick)
	for _, k := range machinery {
		if m.Uses(k.kind) {
			k.draw(c, l, pick)
		}
	}
	drawKeys(c, l, pick)
	if m.Scenario.Technique().RollsBack {
		drawRollbacks(c, l, pick)
	} else {
		drawCorrections(c, l, pick)
	}
	if s.Lit != nil {
		drawChain(c, l, pick)
	}
	drawEvents(c, l, pick, s.Axis.From, s.Axis.To())
	for _, label := range l.placed[told:] {
		label.Draw(c.List)
	}

	p := &pick.nearest
	switch {
	case p.topic == 0:
		return explain.Subject{}
	case p.from == p.to:
		c.Disc(p.from, 10, c.Theme.Text.Fade(0.18))
	default:
		c.Line(p.from, p.to, render.Solid(6), c.Theme.Text.Fade(0.25))
	}
	return explain.Of(m.Meter).Subject(p.topic, p.index)
}

// MarkLane boxes the name of the lane that the keyboard is on.
func MarkLane(c *figure.Canvas, s *Viewport, m *figure.Moment, id node.ID) {
	const height, around = 20, 4
	width := render.Label.Width(id.String()) + 2*around
	box := render.Rect{X: s.Axis.Left - 8 + around - width, Y: layLanes(s, m).y[id] - height/2, W: width, H: height}
	c.Outline(box, around, render.Solid(2), c.Theme.Accent)
}

func (l *lanes) point(id node.ID, at world.Instant) render.Point {
	return render.Pt(l.Axis.X(at), l.y[id])
}

// place keeps a label, if there is room for it on one of some sides of a target.
func (l *lanes) place(label labels.Label, target render.Rect, sides ...render.Point) bool {
	ok := l.placer.Place(&label, target, sides...)
	if ok {
		l.placed = append(l.placed, label)
	}
	return ok
}

func (l *lanes) has(id node.ID) bool { return l.y[id] != 0 }

// outwards is the side of a lane that its keys and arcs go on: −1 above it, or 1 below.
func (l *lanes) outwards(id node.ID) render.Px {
	if l.y[id] > l.Top+l.Height/2+1 {
		return 1
	}
	return -1
}

// sampler lets one thing through for each slot of true time, so that the same ones stay as the axis scrolls.
type sampler struct{ latest world.Instant }

func (s *sampler) admits(at world.Instant, spacing time.Duration) bool {
	slot := at/world.Instant(max(spacing, 1)) + 1
	fresh := slot != s.latest
	s.latest = slot
	return fresh
}

func drawStalls(c *figure.Canvas, l *lanes, pick *picker, id node.ID) {

	// A wait begins with one frame, and each of its bars with another, since coasting may end in standing still.
	var wait, bar *trace.Frame
	for i, frame := range l.Meter.Trace.Frames.Between(l.Axis.From.Add(-l.Scenario.TickLength()), l.until) {
		if frame.Node != id {
			continue
		}
		if bar != nil && (frame.Stalled != bar.Stalled || frame.Coasting != bar.Coasting) {
			symbols.Stall(c, l.Axis.X(bar.At), l.Axis.X(frame.At), l.y[id], bar.Coasting)
			bar = nil
		}
		switch {
		case frame.Starved():
			wait, bar = cmp.Or(wait, frame), cmp.Or(bar, frame)
		case wait != nil:
			pick.offer(explain.AboutWait, i, l.point(id, wait.At), l.point(id, frame.At), lineReach+2)
			wait = nil
		}
	}
	if bar != nil {
		symbols.Stall(c, l.Axis.X(bar.At), l.Axis.X(l.until), l.y[id], bar.Coasting)
	}
}

// DrawGrid draws a line at each round time from top to bottom, and the times below that.
func DrawGrid(c *figure.Canvas, a *figure.Axis, top, bottom render.Px) {
	const spacing = 80
	step := figure.RoundUp(a.Span.Seconds() * spacing / float64(max(a.Width, spacing)))
	format := "%.0f s"
	if step < 0.1 {
		format = "%.2f s"
	} else if step < 1 {
		format = "%.1f s"
	}
	for n := math.Ceil(max(a.From.Seconds(), 0) / step); n*step <= a.To().Seconds(); n++ {
		x, text := a.X(world.Instant(n*step*float64(time.Second))), c.Number(format, n*step, step)
		c.Line(render.Pt(x, top), render.Pt(x, bottom), render.Solid(1), c.Theme.Grid)
		if x+render.Small.Width(text)/2 < a.Left+a.Width+8 {
			c.Text(render.Pt(x, bottom+figure.AxisHeight/2+1), render.Center, text, render.Small, c.Theme.Muted)
		}
	}
}

// DrawPlayhead marks the moment, and veils what has not happened yet.
func DrawPlayhead(c *figure.Canvas, a *figure.Axis, at world.Instant, top, bottom render.Px) {
	future := a.Band(top, bottom-top)
	future.CutLeft(max(a.X(at)-a.Left, 0))
	c.Box(future, 0, c.Theme.Panel.Fade(0.62))
	if at >= a.From && at <= a.To() {
		c.Line(render.Pt(a.X(at), top), render.Pt(a.X(at), bottom), render.Solid(2), c.Theme.Accent)
	}
}
