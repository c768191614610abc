package charts

import (
	"cmp"
	"math"
	"slices"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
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
	// vertical says that it plots the place from top to bottom, and not that from left to right.
	vertical bool
	// ends name the top and the bottom of its scale.
	ends [2]string
	// marksZero draws a line at rest, for a plot of speeds.
	marksZero bool

	curves    []curve
	low, high float64
}

type curve struct {
	name    string
	pen     int
	samples []sample
}

type sample struct {
	at  world.Instant
	pos world.Vec
	// lifted marks the start of a new life, which is not joined to the last.
	lifted bool
}

// Plot reads what a viewer sees in each series, and where the entity truly is, in the run of truth, at the moment that
// the viewer's screen depicts. A screen that only runs ahead or behind is then not shown as wrong. The truth is left
// out if it has no meter, or would only retrace a screen that is never wrong, with that screen's stutters.
func (o *Overlay) Plot(
	series []Series, truth Series, stage *world.Stage, viewer node.ID, id world.EntityID, from, to world.Instant,
) {
	*o = Overlay{curves: slices.Grow(o.curves[:0], len(series)+1)[:len(series)]}
	for i, s := range series {
		o.curves[i].read(s, viewer, id, from, to, func(_ *trace.Frame, p measure.Picture) (world.Vec, bool) {
			return p.Figures[id].Pos, true
		})
	}
	truth.Pen = symbols.TruthPen
	if truth.Meter != nil && drawnWrong(truth.Meter, stage, viewer, id, from, to) {
		o.curves = o.curves[:len(series)+1]
		o.curves[len(series)].read(truth, viewer, id, from, to, func(f *trace.Frame, _ measure.Picture) (world.Vec, bool) {
			return measure.Truth(truth.Meter.Trace, id, &f.Sights[id])
		})
	}
	o.chooseDirection()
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
	o.simplifyAll()
}

// chooseDirection takes the one in which the curves part the most or, if they never do, in which they change.
func (o *Overlay) chooseDirection() {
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
	o.vertical = parted.Y > parted.X
	o.ends = [...]string{"right", "left"}
	if o.vertical {
		o.ends = [...]string{"top", "bottom"}
	}
}

// PlotErrors reads how far each series draws an entity from where it truly is, in its own run, at the moment that the
// viewer's screen depicts.
func (o *Overlay) PlotErrors(
	series []Series, stage *world.Stage, viewer node.ID, id world.EntityID, from, to world.Instant,
) {
	*o = Overlay{curves: make([]curve, len(series)), high: measure.Noticeable}
	for i, s := range series {
		o.curves[i].read(s, viewer, id, from, to, func(f *trace.Frame, p measure.Picture) (world.Vec, bool) {
			truth, known := measure.Truth(s.Meter.Trace, id, &f.Sights[id])
			return world.Vec{X: stage.Percent(p.Figures[id].Pos.Sub(truth))}, known
		})
		for _, s := range o.curves[i].samples {
			o.high = max(o.high, s.pos.X)
		}
	}
	o.ends = [...]string{figure.Number("%.0f %%", o.high, 1), "0"}
	o.simplifyAll()
}

func (o *Overlay) simplifyAll() {
	for i := range o.curves {
		o.simplify(&o.curves[i])
	}
}

func drawnWrong(m *measure.Meter, stage *world.Stage, viewer node.ID, id world.EntityID, from, to world.Instant) bool {
	for frame, picture := range figure.Frames(m, viewer, from, to) {
		if int(id) >= len(frame.Sights) || frame.Sights[id].Absent() {
			continue
		}
		truth, known := measure.Truth(m.Trace, id, &frame.Sights[id])
		if known && stage.Percent(picture.Figures[id].Pos.Sub(truth)) >= figure.Visible {
			return true
		}
	}
	return false
}

func absolute(v world.Vec) world.Vec { return world.Vec{X: math.Abs(v.X), Y: math.Abs(v.Y)} }

func (o *Overlay) height(s sample) float64 {
	if o.vertical {
		return -s.pos.Y
	}
	return s.pos.X
}

// read samples a value of the entity on each of the viewer's frames for which it is known.
func (k *curve) read(
	s Series, viewer node.ID, id world.EntityID, from, to world.Instant,
	value func(*trace.Frame, measure.Picture) (world.Vec, bool),
) {
	*k = curve{name: s.Name, pen: s.Pen, samples: k.samples[:0]}
	var epoch uint16
	joined := true
	for frame, picture := range figure.Frames(s.Meter, viewer, from, to) {
		if int(id) >= len(frame.Sights) || frame.Sights[id].Absent() {
			continue
		}
		sight := &frame.Sights[id]
		pos, known := value(frame, picture)
		if known {
			k.samples, epoch = append(k.samples, sample{frame.At, pos, sight.Epoch != epoch || !joined}), sight.Epoch
		}
		joined = known
	}
}

func (k *curve) sampleAt(at world.Instant) (sample, bool) {
	i, _ := slices.BinarySearchFunc(k.samples, at, func(s sample, at world.Instant) int { return cmp.Compare(s.at, at) })
	if i == len(k.samples) {
		return sample{}, false
	}
	return k.samples[i], true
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
