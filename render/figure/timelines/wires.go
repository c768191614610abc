package timelines

import (
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

const (
	// WireHeight is the height that a wire needs.
	WireHeight render.Px = 32
	// LossLife is how long a packet is shown after its end.
	LossLife = 300 * time.Millisecond
)

// DrawWire draws the link between two nodes as two tracks along the bottom of r, which hang from its top, with every packet
// that is on its way. The packets from the first node take the upper track.
func DrawWire(c *figure.Canvas, r render.Rect, m *figure.Moment, first, second node.ID, firstOnLeft bool) {
	near, far, inwards := r.X, r.Right(), render.Px(12)
	if !firstOnLeft {
		near, far, inwards = far, near, -inwards
	}
	upper, lower := r.Bottom()-21, r.Bottom()-8
	up := Track{render.Pt(near+inwards, upper), render.Pt(far-inwards, upper)}
	down := Track{render.Pt(far, lower), render.Pt(near, lower)}
	for _, t := range [...]Track{up, down} {
		end, color := render.Pt(t.To.X, r.Y+2), c.RailColor()
		c.Path(render.Solid(1.25), color, render.Pt(t.From.X, r.Y), t.From, t.To, end)
		symbols.Arrowhead(c, end, render.Pt(0, -1), 7, color)
	}
	DrawTraffic(c, m, first, second, up, down)
}

// DrawTraffic draws the packets between two nodes on the tracks from the first and back to it.
func DrawTraffic(c *figure.Canvas, m *figure.Moment, first, second node.ID, up, down Track) {
	draw := func(antiMessages bool) {
		for _, packet := range m.Meter.Trace.Packets.Between(m.At.Add(-figure.LongestFlight), m.At) {
			switch {
			case max(packet.Due.Add(LossLife), packet.Delivered()) <= m.At || packet.Anti() != antiMessages:
			case packet.From == first && packet.To == second:
				up.Draw(c, m, packet)
			case packet.From == second && packet.To == first:
				down.Draw(c, m, packet)
			}
		}
	}
	// An anti-message leaves together with an update, which must not hide it.
	draw(false)
	if m.Uses(node.AntiMessages) {
		draw(true)
	}
}

// Track is the line along which a link's packets travel.
type Track struct{ From, To render.Point }

// lostAt is where a lost packet is drawn to end: half way, since the model does not say.
func lostAt(p *trace.Packet) world.Instant { return p.Sent + (p.Due-p.Sent)/2 }

// Draw draws a packet as far along as it has come.
func (t Track) Draw(c *figure.Canvas, m *figure.Moment, p *trace.Packet) {
	if end := lostAt(p); p.Lost && m.At >= end {
		symbols.Lost(c, t.From.Lerp(t.To, 0.5), m.Fade(end, LossLife))
		return
	}
	if m.At >= p.Delivered() || p.Discarded && m.At >= p.Due {
		return
	}
	at, size := t.To, render.Px(8)
	if m.At < p.Due {
		at = t.From.Lerp(t.To, float32(m.At-p.Sent)/float32(p.Due-p.Sent))
	}
	// TCP's resends are ringed, and so is what it keeps waiting at the far end.
	if p.Resend || m.At >= p.Due {
		c.Ring(at, size-1, render.Solid(1.5), c.Theme.Warn)
	}
	if p.Sync || node.IsAcknowledgement(p.Body) {
		size = 4
	}
	if p.Anti() {
		symbols.AntiMessage(c, at, 1)
		return
	}
	symbols.Packet(c, at, size, p.From)
}
