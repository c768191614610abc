package timelines

// The packets on the lanes, and the cuts that lose them.

import (
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

func drawPackets(c *figure.Canvas, l *lanes, pick *picker) {
	var links [node.MaxNodes][node.MaxNodes]struct {
		routine, lost, resent sampler
		spacing               time.Duration
		drawn                 world.Instant
	}
	if nodes := l.Scenario.View().Shown(); l.Axis.Thins(l.Scenario) {
		// A slow link's lines are flat and cross many others, and so do those of a node with more links.
		least := l.Axis.Duration(figure.PacketSpacing * render.Px(max(l.Scenario.Players()-1, 1)))
		for _, from := range nodes {
			for _, to := range nodes {
				if from != to {
					links[from][to].spacing = max(least, network.Between(l.Scenario.Values(), from, to).Latency*3/4)
				}
			}
		}
	}
	for i, p := range l.Meter.Trace.Packets.Between(l.Axis.From.Add(-figure.LongestFlight), l.Axis.To()) {
		if p.Due < l.Axis.From.Add(-l.Axis.Span/4) || p.Sent <= 0 || !l.has(p.From) || !l.has(p.To) {
			continue
		}
		link, pen, color := &links[p.From][p.To], render.Solid(1), c.NodeColor(p.From).Fade(0.2)
		switch spacing := link.spacing; {
		case p.Edited && !l.inCut(p):
			pen, color = render.Solid(2), c.Theme.Accent
		case p.Copy:
			if p.Sent != link.drawn {
				continue
			}
			color = c.NodeColor(p.From).Fade(0.6)
		case p.Lost:
			// Under TCP each loss has a wait to explain.
			if p.Place == 0 {
				spacing *= 10
			}
			if spacing > 0 && !link.lost.admits(p.Sent, spacing/2) {
				continue
			}
		case p.Resend || node.IsResend(p.Body):
			if spacing > 0 && !link.resent.admits(p.Sent, spacing/2) {
				continue
			}
			pen, color = symbols.ResendStroke, c.Theme.Warn
		case p.Sync || node.IsAcknowledgement(p.Body):
			if spacing > 0 {
				continue
			}
		case spacing > 0 && !link.routine.admits(p.Sent, spacing):
			continue
		}
		link.drawn = p.Sent
		if p.Copy {
			pen.Dash, pen.Gap = 3, 5
		}
		if p.Due >= l.Axis.From {
			from, to := l.flight(p)
			c.Line(from, to, pen, color)
			pick.offer(explain.AboutPacket, i, from, to, lineReach)
			if p.Lost {
				symbols.Lost(c, to, max(float32(color.A)/0xff, 0.55))
				pick.offer(explain.AboutPacket, i, to, to, markReach)
			}
		}
	}
}

// flight is a packet's line. That of a lost one ends on the way, clear of any lane that it would cross.
func (l *lanes) flight(p *trace.Packet) (from, to render.Point) {
	from, to = l.point(p.From, p.Sent), l.point(p.To, p.Due)
	if p.Lost {
		gap := (l.Height - 2*laneMargin) / render.Px(len(l.Scenario.View().Shown())-1)
		to = from.Lerp(to, 0.5*gap/max(to.Y-from.Y, from.Y-to.Y))
	}
	return from, to
}

func (l *lanes) inCut(p *trace.Packet) bool {
	for _, e := range l.Scenario.Edits() {
		onLink := e.From == p.From && e.To == p.To || e.From == p.To && e.To == p.From
		if e.Action == scenario.Cut && onLink && p.Sent >= e.At && p.Sent < e.At.Add(e.By) {
			return true
		}
	}
	return false
}

func drawCuts(c *figure.Canvas, l *lanes) {
	for _, e := range l.Scenario.Edits() {
		if e.Action == scenario.Cut && l.has(e.From) && l.has(e.To) {
			top, left := min(l.y[e.From], l.y[e.To]), l.Axis.X(e.At)
			symbols.Cut(c, render.Rect{X: left, Y: top, W: l.Axis.X(e.At.Add(e.By)) - left, H: max(l.y[e.From], l.y[e.To]) - top})
		}
	}
}
