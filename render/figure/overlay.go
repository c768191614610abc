package figure

import (
	"math"
	"slices"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// Series is one screen of one variant, in an overlay.
type Series struct {
	Name  string
	Meter *measure.Meter
	// Pen picks its colour and its stroke.
	Pen int
}

// Overlay is one entity's position over a stretch of time, as several variants draw it and as it truly is. Its curves
// are worked out once, by Plot, and drawn on many frames.
type Overlay struct {
	// Vertical says that it plots the place from top to bottom, and not that from left to right.
	Vertical bool

	curves    []curve
	low, high float64
}

type curve struct {
	name    string
	pen     int
	samples []sample
	// named is the sample at which the curve is farthest from the others, and below says on which side there is room.
	named sample
	below bool
}

type sample struct {
	at  world.Instant
	pos world.Vec
	// lifted marks the start of a new life, which is not joined to the last.
	lifted bool
}

const truthPen = -1

// Plot reads what a viewer sees in each series, and where the entity's decider has it in the run of truth.
func (o *Overlay) Plot(series []Series, truth Series, stage *world.Stage, viewer node.ID, id world.EntityID, from, to world.Instant) {
	o.curves = slices.Grow(o.curves[:0], len(series)+1)[:len(series)+1]
	for i, s := range series {
		o.curves[i].read(s, viewer, id, from, to)
	}
	truth.Pen = truthPen
	o.curves[len(series)].read(truth, viewer, id, from, to)

	// The plot is of the direction in which the curves part the most or, if they never do, in which the entity moves.
	var parted, moved world.Vec
	first := &o.curves[0]
	for _, s := range first.samples {
		for i := range o.curves {
			if other, ok := o.curves[i].sampleAt(s.at); ok {
				parted = parted.Add(absolute(other.pos.Sub(s.pos)))
			}
		}
		moved = moved.Add(absolute(s.pos.Sub(first.samples[0].pos)))
	}
	if parted == (world.Vec{}) {
		parted = moved
	}
	o.Vertical = parted.Y > parted.X
	o.low, o.high = math.Inf(1), math.Inf(-1)
	for i := range o.curves {
		for _, s := range o.curves[i].samples {
			o.low, o.high = min(o.low, o.height(s)), max(o.high, o.height(s))
		}
	}
	// Noise is not blown up to fill the plot.
	if lack := stage.Size.Y/10 - (o.high - o.low); lack > 0 {
		o.low, o.high = o.low-lack/2, o.high+lack/2
	}
	for i := range o.curves {
		o.placeName(&o.curves[i])
	}
	for i := range o.curves {
		o.simplify(&o.curves[i])
	}
}

func absolute(v world.Vec) world.Vec { return world.Vec{X: math.Abs(v.X), Y: math.Abs(v.Y)} }

func (o *Overlay) height(s sample) float64 {
	if o.Vertical {
		return -s.pos.Y
	}
	return s.pos.X
}

func (k *curve) read(s Series, viewer node.ID, id world.EntityID, from, to world.Instant) {
	*k = curve{name: s.Name, pen: s.Pen, samples: k.samples[:0]}
	t := s.Meter.Trace
	var epoch uint16
	for i, frame := range t.Frames.Between(from, min(to, s.Meter.Until())) {
		if frame.Node != viewer || int(id) >= len(frame.Sights) {
			continue
		}
		sight, pos := &frame.Sights[id], s.Meter.Pictures.At(i).Figures[id].Pos
		if s.Pen == truthPen {
			decided, ok := t.FrameAt(sight.Decider, frame.At)
			if !ok || int(id) >= len(t.Frames.At(decided).Sights) {
				continue
			}
			sight = &t.Frames.At(decided).Sights[id]
			pos = sight.Pos
		}
		k.samples, epoch = append(k.samples, sample{frame.At, pos, sight.Epoch != epoch}), sight.Epoch
	}
}

func (k *curve) sampleAt(at world.Instant) (sample, bool) {
	i, _ := slices.BinarySearchFunc(k.samples, at, func(s sample, at world.Instant) int { return int(min(max(s.at-at, -1), 1)) })
	if i == len(k.samples) {
		return sample{}, false
	}
	return k.samples[i], true
}

func (o *Overlay) placeName(k *curve) {
	best := -1.0
	for _, s := range k.samples {
		nearest := math.Inf(1)
		for i := range o.curves {
			if other, ok := o.curves[i].sampleAt(s.at); ok && &o.curves[i] != k {
				if gap := o.height(other) - o.height(s); math.Abs(gap) < math.Abs(nearest) {
					nearest = gap
				}
			}
		}
		if math.Abs(nearest) > best {
			best, k.named, k.below = math.Abs(nearest), s, nearest > 0
		}
	}
}

// simplify drops the samples that lie on a straight line, since drawing costs by the segment.
func (o *Overlay) simplify(k *curve) {
	slack := (o.high - o.low) / 400
	kept, anchor := 0, 0
	for i, s := range k.samples {
		if i > 0 && i < len(k.samples)-1 && !s.lifted && !k.samples[i+1].lifted {
			from, next := k.samples[kept-1], k.samples[i+1]
			slope := (o.height(next) - o.height(from)) / float64(next.at-from.at)
			if !slices.ContainsFunc(k.samples[anchor+1:i+1], func(s sample) bool {
				return math.Abs(o.height(from)+slope*float64(s.at-from.at)-o.height(s)) > slack
			}) {
				continue
			}
		}
		k.samples[kept], kept, anchor = s, kept+1, i
	}
	k.samples = k.samples[:kept]
}

// pen is how the curve of a variant is drawn. The first are the widest, so that curves which coincide all show.
func (c *Canvas) pen(pen int) (render.Stroke, render.Color) {
	if pen == truthPen {
		return render.Stroke{Width: 1.25, Dash: 6, Gap: 6}, c.Theme.Text
	}
	t := c.Theme
	colors := [...]render.Color{t.Warn, t.Wrong, t.Right, t.Players[4], t.Accent, t.Players[6]}
	return render.Solid(max(3.5-0.75*render.Px(pen), 2)), colors[pen%len(colors)]
}

// Overlay draws the curves on an axis, each with its name.
func (c *Canvas) Overlay(o *Overlay, a *Axis, top, height render.Px) {
	band := a.band(top, height)
	inner := band.Inset(0, 5)
	point := func(s sample) render.Point {
		return render.Pt(a.X(s.at), inner.Bottom()-inner.H*render.Px((o.height(s)-o.low)/(o.high-o.low)))
	}
	high, low := "right", "left"
	if o.Vertical {
		high, low = "top", "bottom"
	}
	c.gutter(a, band.Y+7, high, render.Small, c.Theme.Muted)
	c.gutter(a, band.Bottom()-7, low, render.Small, c.Theme.Muted)
	for i := range o.curves {
		k := &o.curves[i]
		stroke, color := c.pen(k.pen)
		for _, s := range k.samples {
			if s.lifted {
				c.flush(stroke, color)
			}
			c.points = append(c.points, point(s))
		}
		c.flush(stroke, color)
	}

	var room [8]render.Rect
	taken := room[:0]
	for i := range o.curves {
		k := &o.curves[i]
		if len(k.samples) == 0 {
			continue
		}
		aside := render.Px(-13)
		if k.below {
			aside = -aside
		}
		box := render.Around(point(k.named).Add(render.Pt(0, aside)), render.Label.Width(k.name)+8, 17)
		box.Y = min(max(box.Y, band.Y), band.Bottom()-box.H)
		box.X = min(max(box.X, band.X), band.Right()-box.W)
		// Curves that coincide would be named in one place, so a name moves along until it is clear.
		for step := render.Px(12); slices.ContainsFunc(taken, box.Overlaps) && box.X >= band.X; box.X += step {
			if box.Right()+step > band.Right() {
				step = -12
			}
		}
		if box.X >= band.X && !slices.ContainsFunc(taken, box.Overlaps) {
			_, color := c.pen(k.pen)
			c.Text(box.Center(), render.Center, k.name, render.Label, color)
			taken = append(taken, box)
		}
	}
}
