package workings

import (
	"cmp"
	"slices"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// slotsKind draws slots as they fill: a belt that carries them leftwards, past the line at which they are played.
var slotsKind = kind{machinery: node.Slots.Machinery, draw: drawSlots, height: 74}

const (
	slotGutter, slotCaption, slotGap render.Px = 16, 18, 4
	// playedRoom is how many slots have room to the left of the line.
	playedRoom = 4
)

func drawSlots(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	slots, players := node.Slots.In(s.Frame.Workings), s.Scenario.Players()
	if len(slots) == 0 {
		return
	}
	const tallestRow = 48
	r.CutTop(2)
	r = r.CutTop(min(r.H, tallestRow*render.Px(players)+4+slotCaption))
	caption := r.CutBottom(slotCaption)
	rows := r.Inset(0, 2)
	for p := range players {
		if row := rows.Row(int(p), int(players), 0); row.H >= render.Small.Size {
			c.Text(render.Pt(r.X, row.Center().Y), render.Left, p.String(), render.Label, c.Theme.Players[p])
		}
	}
	r.CutLeft(slotGutter)

	const narrowest, widest = 14, 44
	// Some room is kept to the right of the line, for the caption.
	const fewestAhead = 5
	pitch := min(max(r.W/(playedRoom+max(slotsAhead(s, slots), fewestAhead)), narrowest), widest)
	line, travelled := r.X+playedRoom*pitch, beltPosition(s, slots)
	c.PushClip(r.Inset(0, -1))
	for i := range slots {
		box := render.Rect{X: line + (render.Px(i)-travelled)*pitch + slotGap/2, Y: r.Y, W: pitch - slotGap, H: r.H}
		drawSlot(c, s, box, &slots[i], players)
	}
	c.PopClip()
	c.Line(render.Pt(line, r.Y-2), render.Pt(line, caption.Bottom()-2), render.Solid(2), c.Theme.Accent)

	y := caption.Center().Y + 2
	c.Text(render.Pt(line-6, y), render.Right, "played", render.Small, c.Theme.Muted)
	c.Text(render.Pt(line+6, y), render.Left, slotsKey(slots, caption.Right()-line-6), render.Small, c.Theme.Muted)
}

// slotsKey explains the least obvious mark on the belt, in as many words as fit.
func slotsKey(slots []node.Slot, width render.Px) string {
	long, short := "to come (solid = keys are in)", "solid = keys are in"
	if slices.ContainsFunc(slots, func(s node.Slot) bool { return s.Guessed != 0 }) {
		long, short = "to come (? = guessed)", "? = guessed"
	}
	return cmp.Or(render.Small.FirstThatFits(width, long), short)
}

// slotLength is the time that a slot covers.
func slotLength(s *figure.Screen, slot *node.Slot) time.Duration {
	return time.Duration(slot.Last-slot.First+1) * s.Scenario.TickLength()
}

// slotsAhead is how many slots lie to the right of the line when all goes well. It keeps still, so the belt does
// not breathe.
func slotsAhead(s *figure.Screen, slots []node.Slot) render.Px {
	if slots[0].Due == 0 {
		return render.Px(len(slots) - firstUnplayed(slots))
	}
	return render.Px(s.Frame.Lag)/render.Px(slotLength(s, &slots[0])) + 1.5
}

func firstUnplayed(slots []node.Slot) int {
	if i := slices.IndexFunc(slots, func(s node.Slot) bool { return !s.Played }); i >= 0 {
		return i
	}
	return len(slots)
}

// beltPosition is how many of the slots have passed the line. Those with a time glide, and stop while one is overdue.
func beltPosition(s *figure.Screen, slots []node.Slot) render.Px {
	next := render.Px(firstUnplayed(slots))
	if slots[0].Due == 0 {
		return next
	}
	return min(render.Px(s.Frame.Now.Sub(slots[0].Due))/render.Px(slotLength(s, &slots[0])), next)
}

func drawSlot(c *figure.Canvas, s *figure.Screen, box render.Rect, slot *node.Slot, players world.Player) {
	edge, strength := c.RailColor(), float32(1)
	switch {
	case slot.Guessed != 0:
		edge, strength = c.Theme.Wrong, 0.55
	case slot.Played:
		edge, strength = c.Theme.Border, 0.55
	}
	c.Box(box, 4, c.Theme.Field)
	c.Outline(box, 4, render.Solid(1), edge)
	for p := range players {
		id, cell := node.Of(p), box.Inset(0, 2).Row(int(p), int(players), 0)
		at, radius, roomy := cell.Center(), min(cell.H/2-0.75, cell.W/2-1, max(cell.H/5, 5)), cell.H >= render.Small.Size
		waits := node.Waits.In(s.Frame.Workings)
		awaited := slices.ContainsFunc(waits, func(w node.Wait) bool { return w.For == id && w.Tick == slot.First })
		switch {
		case slot.Guessed.Has(id) && roomy:
			c.Text(at, render.Center, "?", render.Label, c.Theme.Wrong)
		case slot.Late.Has(id) && roomy:
			symbols.Late(c, at)
		case awaited && roomy:
			symbols.Hourglass(c, at)
		case slot.Filled.Has(id) && !slot.Guessed.Has(id):
			c.Disc(at, radius, c.Theme.Field.Mix(c.Theme.Players[p], strength))
		default:
			c.Ring(at, radius-0.5, render.Solid(1), c.Theme.Field.Mix(c.Theme.Players[p], 0.6))
		}
	}
}
