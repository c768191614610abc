package timelines

// What the pointer means on the lanes.

import (
	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/render"
)

// picker finds what the pointer is on, of all that is offered to it.
type picker struct {
	pointer render.Point
	slack   render.Px
	nearest choice
}

// choice is the thing that is nearest to the pointer: a mark, or a line from one point to another.
type choice struct {
	topic    explain.Topic
	index    int
	from, to render.Point
	// margin is how far within its reach the pointer is.
	margin   render.Px
	priority priority
}

// priority ranks what the pointer could mean, as the things are drawn over each other. Nearness only settles a tie.
type priority uint8

const (
	nearby priority = iota
	onLitLine
	onMark
)

// How near the pointer must be. A cross reaches furthest, as it hides the event that took its place.
const lineReach, litReach, markReach, eventReach, crossReach render.Px = 4, 5, 9, 11, 12

func (pick *picker) offer(topic explain.Topic, index int, from, to render.Point, reach render.Px) {
	p := choice{topic, index, from, to, reach - pick.distance(from, to), nearby}
	if from == to && p.margin > lineReach-pick.slack/2 {
		p.priority = onMark
	}
	pick.consider(p)
}

// offerLit offers the packet that a bold line stands for, which may be one that is not otherwise drawn.
func offerLit(l *lanes, pick *picker, leg *explain.Leg) {
	lit := &l.Lit.Packet
	for i, p := range l.Meter.Trace.Packets.Between(leg.Start, leg.Start) {
		if p.From == leg.From && p.To == leg.To && p.Due == leg.End && p.Sync == lit.Sync && p.Lost == lit.Lost {
			from, to := l.flight(p)
			pick.consider(choice{explain.AboutPacket, i, from, to, litReach - pick.distance(from, to), onLitLine})
		}
	}
}

func (pick *picker) consider(p choice) {
	if best := &pick.nearest; p.margin > -pick.slack &&
		(best.topic == 0 || p.priority > best.priority || p.priority == best.priority && p.margin > best.margin) {
		*best = p
	}
}

// distance is from the pointer to a line.
func (pick *picker) distance(from, to render.Point) render.Px {
	nearest, along := from, to.Sub(from)
	if square := along.X*along.X + along.Y*along.Y; square > 0 {
		towards := pick.pointer.Sub(from)
		nearest = from.Lerp(to, min(max((towards.X*along.X+towards.Y*along.Y)/square, 0), 1))
	}
	return pick.pointer.Sub(nearest).Len()
}
