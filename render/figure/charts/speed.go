package charts

// Speed on screen: a frame's step over its time. A kink is a corner in a path, which is hard to see, and here it is a step.

import (
	"slices"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
)

// speedometer returns a function that takes a screen's frames in order, and gives an entity's drawn velocity on each.
// There is none on the first frame of a life. A frame that a slow machine leaves on screen keeps its own.
func speedometer(id world.EntityID) func(*trace.Frame, measure.Picture) (world.Vec, bool) {
	var last *trace.Frame
	var lastDrawn, velocity world.Vec
	var known bool
	return func(f *trace.Frame, p measure.Picture) (world.Vec, bool) {
		if f.Repeat && !f.Between {
			return velocity, known
		}
		known = last != nil && f.At > last.At && f.Sights[id].Epoch == last.Sights[id].Epoch && !last.Sights[id].Absent()
		if drawn := p.Figures[id].Pos; known {
			velocity = drawn.Sub(lastDrawn).Scale(1 / f.At.Sub(last.At).Seconds())
		}
		last, lastDrawn = f, p.Figures[id].Pos
		return velocity, known
	}
}

// speedRange is a scale that holds zero, and every speed that lasts more than a frame. A jump runs off the scale, since it
// would flatten the rest.
type speedRange struct{ low, high float64 }

func (r *speedRange) hold(speeds []float64) {
	for i := 2; i < len(speeds); i++ {
		three := [...]float64{speeds[i-2], speeds[i-1], speeds[i]}
		slices.Sort(three[:])
		r.low, r.high = min(r.low, three[1]), max(r.high, three[1])
	}
}

// padded leaves room for a jump to stand out. Noise is not blown up to fill it.
func (r speedRange) padded(stage *world.Stage) speedRange {
	room := max((r.high-r.low)/5, stage.Size.X/10)
	return speedRange{r.low - room, r.high + room}
}

// PlotSpeeds reads how fast each series draws an entity moving, across the field or up it, whichever they differ in more.
func (o *Overlay) PlotSpeeds(
	series []Series, stage *world.Stage, viewer node.ID, id world.EntityID, from, to world.Instant,
) {
	*o = Overlay{curves: make([]curve, len(series)), marksZero: true}
	for i, s := range series {
		o.curves[i].read(s, viewer, id, from, to, speedometer(id))
	}
	o.chooseDirection()
	if o.vertical {
		o.ends = [...]string{"up", "down"}
	}
	var scale speedRange
	for _, k := range o.curves {
		speeds := make([]float64, len(k.samples))
		for i, s := range k.samples {
			speeds[i] = o.height(s)
		}
		scale.hold(speeds)
	}
	scale = scale.padded(stage)
	o.low, o.high = scale.low, scale.high
	o.simplifyAll()
}

// restDepth is how far down a plot of speed standing still lies. Crossing the field in a second is 1 above or below that.
const restDepth = 0.5

func speedDepth(m *figure.Moment, id world.EntityID) depthReader {
	read, size, vertical := speedometer(id), m.Scenario.Game().Stage.Size, plotsHeight(m.Scenario, id)
	return func(f *trace.Frame, p measure.Picture) (float64, bool) {
		velocity, known := read(f, p)
		if vertical {
			return restDepth + velocity.Y/size.X, known
		}
		return restDepth - velocity.X/size.X, known
	}
}

func fitSpeeds(a *figure.Axis, m *figure.Moment, id world.EntityID) Band {
	stage := &m.Scenario.Game().Stage
	var scale speedRange
	var speeds []float64
	for _, viewer := range m.Scenario.View().Shown() {
		read := speedDepth(m, id)
		speeds = speeds[:0]
		for frame, picture := range figure.Frames(m.Meter, viewer, a.From, a.To()) {
			if depth, known := read(frame, picture); known {
				speeds = append(speeds, (restDepth-depth)*stage.Size.X)
			}
		}
		scale.hold(speeds)
	}
	scale = scale.padded(stage)
	return Band{restDepth - scale.high/stage.Size.X, restDepth - scale.low/stage.Size.X}
}

// drawRest is the line of no speed, named if the names of the scale's ends leave room.
func drawRest(c *figure.Canvas, a *figure.Axis, band render.Rect, y render.Px) {
	c.Line(render.Pt(band.X, y), render.Pt(band.Right(), y), render.Solid(1), c.Theme.Border)
	if room := render.Small.LineHeight() + 4; y > band.Y+room && y < band.Bottom()-room {
		a.DrawName(c, y, "still", render.Small, c.Theme.Muted)
	}
}
