package workings

import (
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/render/words"
)

// antiMessagesKind draws anti-messages chasing their messages.
var antiMessagesKind = kind{machinery: node.AntiMessages, draw: drawChases, height: 40}

// drawChases draws the way from this node to each one that it sends revocable messages to, with those that are on it. A
// message that is being chased waits at the end for its anti-message.
func drawChases(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	const nameWidth, lookBack = 62, 3 * time.Second
	t, me := s.Meter.Trace, s.Node
	var receivers node.Set
	for _, id := range s.Scenario.Layout().Nodes() {
		if s.Scenario.Layout().Linked(me, id) {
			receivers = receivers.With(id)
		}
	}
	var ways [node.MaxNodes]timelines.Track
	rows := min(receivers.Len(), int(r.H/rowHeight+0.05))
	placed := 0
	// Servers come last among the IDs, and matter most.
	for id := node.ID(node.MaxNodes - 1); placed < rows; id-- {
		if !receivers.Has(id) {
			continue
		}
		y, end := r.Row(rows-1-placed, rows, 0).Center().Y, r.Right()-nameWidth
		ways[id], placed = timelines.Track{From: render.Pt(r.X+6, y), To: render.Pt(end-6, y)}, placed+1
		c.Line(ways[id].From, ways[id].To, render.Solid(1.25), c.RailColor())
		c.Text(render.Pt(r.Right(), y), render.Right, words.SentTo[id], render.Small, c.NodeColor(id))
	}
	place := func(p *trace.Packet) render.Point {
		return ways[p.To].From.Lerp(ways[p.To].To, min(float32(s.At-p.Sent)/float32(max(p.Due-p.Sent, 1)), 1))
	}
	for _, p := range t.Packets.Between(s.At.Add(-lookBack), s.At) {
		if p.From != me || ways[p.To] == (timelines.Track{}) || p.Due.Add(timelines.LossLife) <= s.At {
			continue
		}
		if _, revocable := node.Contents(p.Body).(node.Revocable); !revocable {
			continue
		}
		if !p.Anti() || p.Lost {
			ways[p.To].Draw(c, s.Moment, p)
			continue
		}
		if j, ok := t.Chased(p); ok && s.At < p.Due && !t.Packets.At(j).Lost {
			message := place(t.Packets.At(j))
			c.Line(place(p), message, symbols.TakenBackStroke, c.Theme.Wrong)
			symbols.Packet(c, message, 8, me)
		}
		symbols.AntiMessage(c, place(p), s.Fade(p.Due, timelines.LossLife))
	}
}
