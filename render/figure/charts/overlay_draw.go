package charts

import (
	"math"
	"sort"

	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/labels"
)

// DrawOverlay draws the curves on an axis, each with its name.
func DrawOverlay(c *figure.Canvas, o *Overlay, a *figure.Axis, top, height render.Px) {
	band := a.Band(top, height)
	point := o.pointIn(a, band)
	a.DrawName(c, band.Y+7, o.ends[0], render.Small, c.Theme.Muted)
	a.DrawName(c, band.Bottom()-7, o.ends[1], render.Small, c.Theme.Muted)
	if o.marksZero {
		drawRest(c, a, band, point(sample{}).Y)
	}
	for i := range o.curves {
		k := &o.curves[i]
		stroke, color := symbols.Pen(c, k.pen)
		for _, s := range k.samples {
			if s.lifted {
				c.Stroke(stroke, color)
			}
			c.LineTo(point(s))
		}
		c.Stroke(stroke, color)
	}
	for _, name := range o.names(c, a, band) {
		name.Plate = c.Theme.Panel // The playhead passes under it.
		name.Draw(c.List)
	}
}

func (o *Overlay) pointIn(a *figure.Axis, band render.Rect) func(sample) render.Point {
	inner := band.Inset(0, 5)
	return func(s sample) render.Point {
		return render.Pt(a.X(s.at), inner.Bottom()-inner.H*render.Px(world.Clamp((o.height(s)-o.low)/(o.high-o.low), 0, 1)))
	}
}

// NeedsKey reports whether DrawOverlay would leave some curve without its name.
func (o *Overlay) NeedsKey(c *figure.Canvas, a *figure.Axis, top, height render.Px) bool {
	return len(o.names(c, a, a.Band(top, height))) < len(o.curves)
}

// names puts that of each curve beside it, where the other curves are farthest away, if there is any such room.
func (o *Overlay) names(c *figure.Canvas, a *figure.Axis, band render.Rect) (placed []labels.Label) {
	const height, tries, beside, clearly, usualCurves = 15, 40, 11, 5, 8
	point := o.pointIn(a, band)
	xOf := func(try int) render.Px { return band.X + band.W*(render.Px(try)+0.5)/tries }
	crossings := make([][tries]crossing, 0, usualCurves)
	for i := range o.curves {
		crossings = append(crossings, [tries]crossing{})
		for try := range tries {
			crossings[i][try] = o.curves[i].crossing(a, xOf(try), point)
		}
	}
	placer := labels.Placer{Within: band.Inset(0, -2)}
	for i := range o.curves {
		k := &o.curves[i]
		_, color := symbols.Pen(c, k.pen)
		name, best := labels.New(k.name, render.Label, color, 4, height), render.Px(0)
		for try := range 2 * tries {
			own := crossings[i][try/2]
			y := own.y + (beside+own.slope*name.Box.W/2)*render.Px(2*(try%2)-1)
			clearance := band.H
			for j := range o.curves {
				other := &crossings[j][try/2]
				if gap := render.Px(math.Abs(float64(other.y-y))) - own.slope*name.Box.W/2; other.passes && j != i && gap < clearance {
					clearance = gap
				}
			}
			box := render.Around(render.Pt(xOf(try/2), y), name.Box.W, height)
			if own.passes && clearance > best && clearance > beside+clearly && placer.Allows(box) && !o.touches(a, box, point) {
				name.Box, best = box, clearance
			}
		}
		if best > 0 {
			placer.Avoid(name.Box)
			placed = append(placed, name)
		}
	}
	return placed
}

// crossing is where a curve passes some x, and how steeply, if it does.
type crossing struct {
	y, slope render.Px
	passes   bool
}

func (k *curve) crossing(a *figure.Axis, x render.Px, point func(sample) render.Point) crossing {
	i := k.firstFrom(a, x)
	if i == 0 || i == len(k.samples) || k.samples[i].lifted {
		return crossing{}
	}
	from, to := point(k.samples[i-1]), point(k.samples[i])
	slope := (to.Y - from.Y) / (to.X - from.X)
	return crossing{from.Y + slope*(x-from.X), max(slope, -slope), true}
}

// firstFrom is the index of the first sample that is not to the left of x.
func (k *curve) firstFrom(a *figure.Axis, x render.Px) int {
	return sort.Search(len(k.samples), func(i int) bool { return a.X(k.samples[i].at) >= x })
}

// touches reports whether any curve, in the widest pen, would leave no air around the letters in a box.
func (o *Overlay) touches(a *figure.Axis, box render.Rect, point func(sample) render.Point) bool {
	box = box.Inset(2, -1.5)
	for i := range o.curves {
		k := &o.curves[i]
		for j := max(k.firstFrom(a, box.X), 1); j < len(k.samples) && a.X(k.samples[j-1].at) <= box.Right(); j++ {
			if k.samples[j].lifted {
				continue
			}
			from, to := point(k.samples[j-1]), point(k.samples[j])
			y := func(x render.Px) render.Px { return from.Lerp(to, min(max((x-from.X)/(to.X-from.X), 0), 1)).Y }
			if enters, leaves := y(box.X), y(box.Right()); max(enters, leaves) > box.Y && min(enters, leaves) < box.Bottom() {
				return true
			}
		}
	}
	return false
}

const keyLine, keySample render.Px = 17, 22

// KeyWidth is the width that DrawOverlayKey needs, at a height.
func (o *Overlay) KeyWidth(height render.Px) (width render.Px) {
	for i := range o.curves {
		width = max(width, render.Small.Width(o.curves[i].name))
	}
	return (keySample + width + legends.AfterSymbol) * render.Px((len(o.curves)-1)/max(int(height/keyLine), 1)+1)
}

// DrawOverlayKey lists the curves, in as many columns as it takes.
func DrawOverlayKey(c *figure.Canvas, r render.Rect, o *Overlay) {
	lines := max(int(r.H/keyLine), 1)
	for i := range o.curves {
		column := r.Column(i/lines, (len(o.curves)-1)/lines+1, 0)
		at := render.Pt(column.X, r.Y+keyLine*(render.Px(i%lines)+0.5))
		stroke, color := symbols.Pen(c, o.curves[i].pen)
		c.Line(at, at.Add(render.Pt(keySample-legends.AfterSymbol, 0)), stroke, color)
		c.Text(at.Add(render.Pt(keySample, 0)), render.Left, o.curves[i].name, render.Small, c.Theme.Text)
	}
}
