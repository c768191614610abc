package timelines

import (
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/labels"
)

// DrawOverview is a whole run in a few lanes, to be scrubbed: a sample of its packets, what was corrected or taken back,
// the story that is lit, and the playhead. The names stand to the left of the axis.
func DrawOverview(c *figure.Canvas, s Viewport, m *figure.Moment) {
	const edge, nameHeight, pitchOfPackets = 14, 15, 18
	top, bottom := s.Top+1, s.Top+s.Height-1
	s.Top, s.Height = s.Top+edge-laneMargin, s.Height+2*(laneMargin-edge)
	l, nodes := layLanes(&s, m), m.Scenario.View().Shown()
	l.highestArc = edge - 5
	named := render.Px(-nameHeight)
	for _, id := range nodes {
		if l.y[id]-named >= nameHeight { // Where the lanes are too close for every name, some go without.
			s.Axis.DrawName(c, l.y[id], id.String(), render.Label, c.NodeColor(id))
			named = l.y[id]
		}
		c.Line(l.point(id, s.Axis.From), l.point(id, s.Axis.To()), render.Solid(1.25), c.NodeColor(id).Fade(0.8))
	}
	c.PushClip(render.Rect{X: s.Axis.Left, Y: top, W: s.Axis.Width, H: bottom - top})
	drawPacketSample(c, l, pitchOfPackets, 3*m.Scenario.TickLength(), 0.3)
	drawCorrectionSample(c, l)
	drawNetworkEdits(c, l)
	if s.Lit != nil {
		drawChain(c, l, new(picker))
	}
	c.PopClip()
	drawDisputes(c, l)
	if s.Lit != nil {
		nameOpening(c, l)
	}
	c.Line(render.Pt(s.Axis.X(m.At), top+4), render.Pt(s.Axis.X(m.At), bottom-4), render.Solid(2.5), c.Theme.Accent)
}

// drawPacketSample draws a packet of each player's for each stretch of so many pixels, if one is sent within some time of
// the stretch's start. At this size, lines that crossed would be a mesh.
func drawPacketSample(c *figure.Canvas, l *lanes, pitch render.Px, within time.Duration, opacity float32) {
	t, a := l.Meter.Trace, l.Axis
	spacing := max(a.Duration(pitch), 1)
	for from := max(a.From, t.From-t.From%world.Instant(spacing)); from < l.until; from = from.Add(spacing) {
		var drawn node.Set
		for _, p := range t.Packets.Between(from, from.Add(min(spacing, within)-1)) {
			if p.From.IsPlayer() && l.has(p.From) && l.has(p.To) && !p.Lost && !p.Sync && !drawn.Has(p.From) && p.Due < a.To() {
				drawn = drawn.With(p.From)
				c.Line(l.point(p.From, p.Sent), l.point(p.To, p.Due), render.Solid(1), c.NodeColor(p.From).Fade(opacity))
			}
		}
	}
}

// drawCorrectionSample marks some of the corrections that a player would notice.
func drawCorrectionSample(c *figure.Canvas, l *lanes) {
	const pitch = 12
	var marked [node.MaxNodes]sampler
	for _, fix := range l.Meter.Trace.Corrections.Between(l.Axis.From, l.Axis.To()) {
		if fix.Node.IsPlayer() && l.has(fix.Node) && l.Meter.Size(fix) >= measure.Noticeable &&
			marked[fix.Node].admits(fix.At, l.Axis.Duration(pitch)) {
			symbols.CorrectionMark(c, l.point(fix.Node, fix.At), 3, c.Theme.Wrong.Mix(c.Theme.Panel, quiet/2))
		}
	}
}

// drawNetworkEdits marks what was done to the network: timed changes, cuts, and edits of single packets.
func drawNetworkEdits(c *figure.Canvas, l *lanes) {
	drawCuts(c, l)
	var changed sampler
	for _, change := range l.Scenario.Changes() {
		if x := l.Axis.X(change.At); changed.admits(change.At, l.Axis.Duration(4)) {
			c.Line(render.Pt(x, l.Top), render.Pt(x, l.Top+l.Height), changeStroke, c.Theme.Text)
		}
	}
	for _, e := range l.Scenario.Edits() {
		if i, found := explain.EditedPacket(l.Meter.Trace, e); found && e.Action != scenario.Cut && l.has(e.From) && l.has(e.To) {
			p := l.Meter.Trace.Packets.At(i)
			from, to := l.flight(p)
			c.Line(from, to, render.Solid(2), c.Theme.Accent)
			if p.Lost {
				symbols.Lost(c, to, 1)
			}
		}
	}
}

// nameOpening says what the lit story starts with. There is no room outside the lanes, so it stands on its own, or
// beside it.
func nameOpening(c *figure.Canvas, l *lanes) {
	chain, text := &l.Lit.Chain, l.Lit.Opening
	if text == "" || !l.has(chain.From) {
		return
	}
	label := labels.New(text, render.Small, c.NodeColor(chain.From), 3, render.Small.Size+3)
	label.Plate, label.Radius = c.Theme.Panel, 3
	start, inwards := render.Around(l.point(chain.From, chain.Start), 12, 4), -l.outwards(chain.From)
	if l.placer.Place(&label, start, render.Pt(-1, 0), render.Pt(-1, 1.3*inwards)) {
		label.Draw(c.List)
	}
}

// drawDisputes marks each event that a player saw, and had taken back.
func drawDisputes(c *figure.Canvas, l *lanes) {
	t := l.Meter.Trace
	for _, v := range t.Verdicts.Between(l.Axis.From, l.Axis.To()) {
		if l.has(v.Node) && v.Node.IsPlayer() && l.Meter.TakenBack(v) {
			symbols.Event(c, l.point(v.Node, v.At), 5, v.Status, 1)
			l.placer.Avoid(render.Around(l.point(v.Node, v.At), 10, 10))
		}
	}
}
