package timelines

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/locking"
	"github.com/laglab/laglab/model/technique/predictiveevents"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/labels"
	"github.com/laglab/laglab/render/words"
)

// machinery is what each kind draws on the lanes, in the order of drawing.
var machinery = [...]struct {
	kind node.Machinery
	draw func(*figure.Canvas, *lanes, *picker)
}{
	{node.Waits.Machinery, drawAwaited}, {locking.Holdings.Machinery, drawLocks},
	{predictiveevents.Announcements.Machinery, drawAnnouncements}, {node.AntiMessages, drawChases},
	{node.LateInputs, drawLatecomers}, {node.Fouls, drawFouls},
}

// drawAnnouncements puts a bell on a lane where the node made or heard of one, and a line from there for as long as it
// stood.
func drawAnnouncements(c *figure.Canvas, l *lanes, _ *picker) {
	var before [node.MaxNodes]*trace.Frame
	for _, frame := range l.Meter.Trace.Frames.Between(l.Axis.From, l.until) {
		id, last := frame.Node, before[frame.Node]
		before[id] = frame
		if last == nil || !l.has(id) {
			continue
		}
		for _, a := range predictiveevents.Announcements.In(frame.Workings) {
			at := l.point(id, frame.At)
			known := slices.ContainsFunc(predictiveevents.Announcements.In(last.Workings),
				func(old predictiveevents.Announcement) bool {
					return old.Event.EventID == a.Event.EventID && old.Withdrawn == a.Withdrawn
				})
			if !known {
				symbols.Bell(c, at.Add(render.Pt(0, 11*l.outwards(id))), c.NodeColor(a.By), a.Withdrawn)
			} else if !a.Withdrawn {
				c.Line(l.point(id, last.At), at, render.Solid(4), c.NodeColor(a.By))
			}
		}
	}
}

// drawChases draws each anti-message beside the message that it cancels, and shades the time for which that one stood.
func drawChases(c *figure.Canvas, l *lanes, pick *picker) {
	t := l.Meter.Trace
	var crowd [node.MaxNodes][node.MaxNodes]sampler
	for i, anti := range t.Packets.Between(l.Axis.From.Add(-l.Axis.Span), l.Axis.To().Add(l.Axis.Span)) {
		if !l.has(anti.From) || !l.has(anti.To) || anti.Due < l.Axis.From || !anti.FirstAnti() ||
			!crowd[anti.From][anti.To].admits(anti.Sent, l.Axis.Duration(14)) {
			continue
		}
		from, to := l.flight(anti)
		if j, ok := t.Chased(anti); ok {
			message := t.Packets.At(j)
			start, end := l.flight(message)
			if shade := c.Theme.Wrong.Fade(0.1); !message.Lost && !anti.Lost {
				c.Triangle(start, end, to, shade)
				c.Triangle(start, from, to, shade)
			}
			c.Line(start, end, render.Solid(1.5), c.NodeColor(message.From).Fade(0.8))
			pick.offer(explain.AboutPacket, j, start, end, lineReach+1)
		}
		c.Line(from, to, render.Solid(1.5), c.Theme.Wrong)
		pick.offer(explain.AboutPacket, i, from, to, lineReach+1)
		if mark := from.Lerp(to, 0.6); !anti.Lost {
			symbols.AntiMessage(c, mark, 1)
			pick.offer(explain.AboutPacket, i, mark, mark, markReach)
		}
	}
}

func drawFouls(c *figure.Canvas, l *lanes, pick *picker) {
	var crowd [node.MaxNodes]sampler
	spacing := l.Axis.Duration(14)
	for i, foul := range l.Meter.Trace.Fouls.Between(l.Axis.From.Add(-spacing), l.until) {
		if l.has(foul.Node) && crowd[foul.Node].admits(foul.At, spacing) {
			foot := l.point(foul.Node, foul.At)
			symbols.Flag(c, foot, c.Theme.Wrong)
			middle := foot.Add(render.Pt(3, -8))
			pick.offer(explain.AboutFoul, i, middle, middle, markReach)
		}
	}
}

// drawLocks draws each player's claim along their own lane, and again beside the server's, as the server sees it.
func drawLocks(c *figure.Canvas, l *lanes, _ *picker) {
	type stretch struct {
		since         world.Instant
		claimed, held bool
	}
	var open [node.MaxNodes][world.MaxPlayers]stretch
	end := func(id node.ID, p world.Player, at world.Instant) {
		if s := open[id][p]; s.claimed {
			from := l.point(id, max(s.since, l.Axis.From))
			if !id.IsPlayer() && l.has(node.Of(p)) && l.y[node.Of(p)] < l.y[id] {
				from.Y -= 5
			} else if !id.IsPlayer() {
				from.Y += 5
			}
			symbols.Tenure(c, from, l.Axis.X(at), s.held, c.Theme.Players[p])
		}
	}
	for _, frame := range l.Meter.Trace.Frames.Between(l.Axis.From, l.until) {
		var sure, claiming node.Set
		for _, h := range locking.Holdings.In(frame.Workings) {
			claiming |= h.Holder | h.Wanted
			if !h.Unconfirmed {
				sure |= h.Holder
			}
		}
		for p := range l.Scenario.Players() {
			id := node.Of(p)
			if !l.has(frame.Node) || !l.has(id) || frame.Node.IsPlayer() && frame.Node != id {
				continue
			}
			if s := &open[frame.Node][p]; s.claimed != claiming.Has(id) || s.held != sure.Has(id) {
				end(frame.Node, p, frame.At)
				*s = stretch{frame.At, claiming.Has(id), sure.Has(id)}
			}
		}
	}
	for id := range open {
		for p := range l.Scenario.Players() {
			end(node.ID(id), p, l.until)
		}
	}
}

func drawLatecomers(c *figure.Canvas, l *lanes, pick *picker) {
	var crowd [node.MaxNodes]sampler
	t, spacing := l.Meter.Trace, l.Axis.Duration(16)
	for i, late := range t.Latecomers.Between(l.Axis.From.Add(-spacing), l.until) {
		if l.has(late.Node) && crowd[late.Node].admits(late.At, spacing) {
			at := l.point(late.Node, late.At)
			symbols.Late(c, at)
			pick.offer(explain.AboutLate, i, at, at, markReach-1)
		}
	}
}

// drawAwaited writes on each stall whom it was for, wherever it is long enough to hold the words.
func drawAwaited(c *figure.Canvas, l *lanes, _ *picker) {
	var stalls [node.MaxNodes]struct {
		since world.Instant
		nodes node.Set
	}
	for _, frame := range l.Meter.Trace.Frames.Between(l.Axis.From, l.until) {
		id, nodes := frame.Node, figure.AwaitedOn(frame)
		stall := &stalls[id]
		if !l.has(id) || nodes == stall.nodes {
			continue
		}
		from, to := l.Axis.X(stall.since), l.Axis.X(frame.At)
		// The wait that is lit has a label of its own.
		lit := l.Lit != nil && l.Lit.Subject.Topic == explain.AboutWait && l.Lit.Subject.Node == id &&
			l.Lit.From < frame.At && l.Lit.Subject.At > stall.since
		if stall.nodes != 0 && !lit {
			if text := fmt.Sprintf(words.StalledFor, figure.Listed(stall.nodes)); render.Small.Width(text)+12 < to-from {
				label := labels.New(text, render.Small, c.Theme.Panel, 4, 15)
				label.Plate, label.Radius = c.Theme.Warn, 4
				l.place(label, render.Rect{X: (from + to) / 2, Y: l.y[id]}, render.Point{})
			}
		}
		stall.since, stall.nodes = frame.At, nodes
	}
}
