package labels

import (
	"math"
	"slices"

	"github.com/laglab/laglab/render"
)

// Placer gives out places in an area. No place covers what is to be avoided, or one that was given out before.
type Placer struct {
	Within render.Rect
	// Gap is the least distance from a place to what it avoids.
	Gap render.Px

	// given is the part of taken that labels with leaders have.
	taken, given []render.Rect
	// bodies and strokes may be covered, at a cost.
	bodies  []render.Rect
	strokes []render.Point
}

// Reset frees every place for another picture, and keeps the placer's memory.
func (p *Placer) Reset(within render.Rect) {
	*p = Placer{Within: within, taken: p.taken[:0], given: p.given[:0], bodies: p.bodies[:0], strokes: p.strokes[:0]}
}

// Avoid keeps labels off some areas.
func (p *Placer) Avoid(areas ...render.Rect) {
	if p.taken == nil {
		p.taken = make([]render.Rect, 0, 8) // A short-lived placer should not grow one by one.
	}
	p.taken = append(p.taken, areas...)
}

// Spare keeps labels off an area, as far as they can.
func (p *Placer) Spare(area render.Rect) { p.bodies = append(p.bodies, area) }

// Allows reports whether a place is free.
func (p *Placer) Allows(box render.Rect) bool {
	const rounding = 0.01
	w := p.Within.Inset(-rounding, -rounding)
	return box.X >= w.X && box.Y >= w.Y && box.Right() <= w.Right() && box.Bottom() <= w.Bottom() &&
		!overlapsAny(box.Inset(-p.Gap, -p.Gap), p.taken)
}

func overlapsAny(box render.Rect, areas []render.Rect) bool {
	//nolint:gocritic // The literal is inlined, and the method value would not be.
	return slices.ContainsFunc(areas, func(area render.Rect) bool { return box.Overlaps(area) })
}

// First takes the first of some places that is free.
func (p *Placer) First(places ...render.Rect) (render.Rect, bool) {
	i := slices.IndexFunc(places, p.Allows)
	if i < 0 {
		return render.Rect{}, false
	}
	p.Avoid(places[i])
	return places[i], true
}

// Beside takes the first free place of a size that touches a target. A side of (1, 0) is to its right, (0, −1) is above
// it, and (0, −2) is twice as far up.
func (p *Placer) Beside(target render.Rect, size render.Point, sides ...render.Point) (render.Rect, bool) {
	for _, side := range sides {
		reach := render.Pt(side.X*(target.W+size.X)/2, side.Y*(target.H+size.Y)/2)
		if box, ok := p.First(render.Around(target.Center().Add(reach), size.X, size.Y)); ok {
			return box, true
		}
	}
	return render.Rect{}, false
}

// Place moves a label to where Beside finds room for it, and reports whether there was any.
func (p *Placer) Place(l *Label, target render.Rect, sides ...render.Point) bool {
	box, ok := p.Beside(target, render.Pt(l.Box.W, l.Box.H), sides...)
	if ok {
		l.Box = box
	}
	return ok
}

// Inside moves a box by the least that puts it within an area.
func Inside(box, within render.Rect) render.Rect {
	box.X = min(max(box.X, within.X), within.Right()-box.W)
	box.Y = min(max(box.Y, within.Y), within.Bottom()-box.H)
	return box
}

// AvoidDrawn keeps labels off the texts of a picture and, as far as they can, off its small shapes and bold lines.
func (p *Placer) AvoidDrawn(ops []render.Op) {
	const largestBody, stride = 4000, 9
	for i := range ops {
		switch op := &ops[i]; op.Shape {
		case render.ShapeText:
			p.Avoid(op.Rect.Inset(-2, -2))
		case render.ShapeBox:
			if op.Rect.W*op.Rect.H < largestBody {
				p.Spare(op.Rect.Intersect(op.Clip))
			}
		default:
			// Thin lines are grids, lanes and crowds of packets, which can spare a little.
			for i := 1; i < len(op.Points) && (op.Stroke.Width > 1.25 || op.Shape == render.ShapeTriangle); i++ {
				from, to := op.Points[i-1], op.Points[i]
				for along, length := render.Px(0), to.Sub(from).Len(); along < length; along += stride {
					if at := from.Lerp(to, along/length); op.Clip.Contains(at) {
						p.strokes = append(p.strokes, at)
					}
				}
			}
		}
	}
}

// Cheapest finds the best free place of a size around a target, preferably in its panel. The cost is in pixels of
// distance from the target. With no free place, the box is empty.
func (p *Placer) Cheapest(target, panel render.Rect, size render.Point) (best render.Rect, cost render.Px) {
	const directions = 16
	cost = math.MaxFloat32
	for _, distance := range [...]render.Px{12, 26, 46, 74, 110, 160} {
		for i := 0; i < directions && distance-12 < cost; i++ {
			// The first is straight up, which wins a tie.
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / directions)
			way := render.Pt(render.Px(sin/max(math.Abs(sin), math.Abs(cos))), render.Px(-cos/max(math.Abs(sin), math.Abs(cos))))
			reach := render.Pt(way.X*((target.W+size.X)/2+distance), way.Y*((target.H+size.Y)/2+distance))
			box := render.Around(target.Center().Add(reach), size.X, size.Y)
			box.X = render.Px(int(max(min(box.X, panel.Right()-size.X-4), panel.X+4)))
			box.Y = render.Px(int(box.Y))
			if !p.Allows(box) {
				continue
			}
			if c := p.cost(box, target, panel); c < cost-0.5 {
				best, cost = box, c
			}
		}
	}
	return best, cost
}

func (p *Placer) cost(box, target, panel render.Rect) render.Px {
	const perBody, perStroke, perCrossing, forLeavingPanel = 140, 9, 30, 90
	from, to := Leader(target, box)
	cost := to.Sub(from).Len()
	for _, body := range p.bodies {
		if box.Overlaps(body) {
			cost += perBody
		}
	}
	for _, at := range p.strokes {
		if box.Contains(at) {
			cost += perStroke
		}
	}
	cost += perCrossing * render.Px(crossings(box, target, p.taken, p.bodies))
	if inside := box.Intersect(panel); inside.W < box.W-1 || inside.H < box.H-1 {
		cost += forLeavingPanel
	}
	return cost
}

// Take keeps later labels off a place that Cheapest found, and if possible off the line from there to its target.
func (p *Placer) Take(box, target render.Rect) {
	from, to := Leader(target, box)
	p.taken, p.given = append(p.taken, box), append(p.given, box)
	p.Spare(render.Around(from.Lerp(to, 0.5), 6, 6))
}

// Leader is the line from the rounded edge of a target to the nearest point of its label.
func Leader(target, label render.Rect) (from, to render.Point) {
	nearest := func(r render.Rect, p render.Point) render.Point {
		return render.Pt(min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom()))
	}
	to = nearest(label.Inset(2, 2), target.Center())
	radius := min(target.W, target.H) / 2
	from = nearest(target.Inset(radius, radius), to)
	way := to.Sub(from)
	return from.Add(way.Scale(radius / max(way.Len(), 1))), to
}

// crossings counts the points along a label's leader that lie in some areas.
func crossings(box, target render.Rect, areas ...[]render.Rect) (count int) {
	from, to := Leader(target, box)
	for along := float32(0.15); along < 1; along += 0.1 {
		at := from.Lerp(to, along)
		crossed := func(r render.Rect) bool { return r.Contains(at) && !target.Contains(at) }
		if slices.ContainsFunc(areas, func(some []render.Rect) bool { return slices.ContainsFunc(some, crossed) }) {
			count++
		}
	}
	return count
}
