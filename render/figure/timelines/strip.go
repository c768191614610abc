package timelines

import (
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// DrawStrip is a timeline that is small enough to head a row: a lane for each node, a sample of the packets, what was
// corrected or taken back, and the playhead.
func DrawStrip(c *figure.Canvas, r render.Rect, a figure.Axis, m *figure.Moment) {
	const nameWidth, nameHeight, edge, pitchOfPackets = 14, 15, 7, 12
	a.Left, a.Width = r.X+nameWidth, r.W-nameWidth
	l := layLanes(&Viewport{Axis: &a, Top: r.Y + edge - laneMargin, Height: r.H + 2*(laneMargin-edge)}, m)
	t, nodes := m.Meter.Trace, m.Scenario.View().Shown()
	pitch := (r.H - 2*edge) / render.Px(len(nodes)-1)
	for i, id := range nodes {
		// Where the lanes are too close for every name, every other one has its own.
		if i%2 == 0 && 2*pitch >= nameHeight || pitch >= nameHeight {
			c.Text(render.Pt(r.X, l.y[id]), render.Left, initial(id), render.Label, c.NodeColor(id))
		}
		c.Line(l.point(id, a.From), l.point(id, a.To()), render.Solid(1), c.NodeColor(id).Fade(0.8))
	}
	drawPacketSample(c, l, pitchOfPackets, a.Span, 0.35)
	for _, correction := range t.Corrections.Between(a.From, a.To()) {
		if l.has(correction.Node) && m.Meter.Size(correction) >= measure.Noticeable {
			symbols.CorrectionMark(c, l.point(correction.Node, correction.At), 3.5, c.Theme.Wrong)
		}
	}
	for _, v := range t.Verdicts.Between(a.From, a.To()) {
		switch {
		case !l.has(v.Node) || !v.Event.Kind.Disputable():
		case v.Status == node.Revoked:
			symbols.Event(c, l.point(v.Node, max(measure.Guessed(t, v), a.From)), 4, v.Status, 1)
		case v.Status == node.Confirmed && !v.Node.IsPlayer():
			symbols.Verdict(c, l.point(v.Node, v.At), 3.5, &v.Event, v.Status, 1)
		}
	}
	if m.At >= a.From && m.At <= a.To() {
		c.Line(render.Pt(a.X(m.At), r.Y), render.Pt(a.X(m.At), r.Bottom()), render.Solid(1.5), c.Theme.Accent)
	}
}

// initial is a node's letter, or a mirrored server's number.
func initial(id node.ID) string {
	if id > node.Server {
		return id.String()[1:]
	}
	return id.String()[:1]
}
