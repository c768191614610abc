package charts

import (
	"cmp"
	"math"
	"slices"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
)

// Estimate is a point of a graph, with the ends of its interval.
type Estimate struct {
	X, Mean, Low, High float64
	// Valid is false where a series has a gap.
	Valid bool
	// Scant says that it rests on too little, and is drawn faint.
	Scant bool
	// Before and After count the earlier and the later series that lie on the same spot.
	Before, After int
}

// MaxSeries is how many series have a look of their own.
const MaxSeries = len(render.Theme{}.Players)

// seriesColor takes A's and B's colours last, as they mean the players everywhere else.
func seriesColor(c *figure.Canvas, series int) render.Color {
	return c.Theme.Players[(series+2)%MaxSeries]
}

// DrawMarker draws a series' own shape, so that colour is not the only signal.
func DrawMarker(c *figure.Canvas, at render.Point, series int, radius render.Px) {
	color := seriesColor(c, series)
	shape := func(r render.Px, color render.Color) {
		corner := func(x, y render.Px) render.Point { return at.Add(render.Pt(x, y).Scale(r)) }
		switch series % 4 {
		case 0:
			c.Disc(at, r, color)
		case 1:
			c.Box(render.Around(at, 1.8*r, 1.8*r), 0, color)
		case 2:
			c.Triangle(corner(0, -1.4), corner(1.25, 0.8), corner(-1.25, 0.8), color)
		default:
			c.Triangle(corner(0, 1.4), corner(1.25, -0.8), corner(-1.25, -0.8), color)
		}
	}
	shape(radius, color)
	if series%MaxSeries >= 4 {
		shape(radius*0.55, c.Theme.Panel)
	}
}

// DrawIntervals draws a band between neighbours, or a bar where a point has no line through it.
func DrawIntervals(c *figure.Canvas, g *Graph, series int, points []Estimate) {
	color := seriesColor(c, series)
	joined := func(i int) bool { return g.X.Names == nil && i >= 0 && i < len(points) && points[i].Valid }
	c.PushClip(g.Area.Inset(-2, 0))
	for i, p := range points {
		switch low, high := g.At(p.X, p.Low), g.At(p.X, p.High); {
		case !p.Valid:
		case joined(i + 1):
			next := points[i+1]
			c.Triangle(low, high, g.At(next.X, next.High), color.Fade(0.2))
			c.Triangle(low, g.At(next.X, next.High), g.At(next.X, next.Low), color.Fade(0.2))
		case !joined(i - 1):
			c.Line(low, high, render.Solid(3), color.Fade(0.5))
		}
	}
	c.PopClip()
}

// DrawLine joins the means, unless they are of named things, which have nothing between them.
func DrawLine(c *figure.Canvas, g *Graph, series int, points []Estimate) {
	stroke := g.stroke()
	if series%2 == 1 {
		stroke.Dash, stroke.Gap = 6, 6 // A series that lies on another lets it show through.
	}
	for _, p := range points {
		if p.Valid && g.X.Names == nil {
			c.LineTo(g.At(p.X, p.Mean))
		} else {
			c.Stroke(stroke, seriesColor(c, series))
		}
	}
	c.Stroke(stroke, seriesColor(c, series))
	for _, p := range points {
		if p.Valid {
			DrawMarker(c, g.At(p.X, p.Mean), series, g.markerRadius(len(points)))
		}
		if p.Scant {
			c.Disc(g.At(p.X, p.Mean), 1.5*g.markerRadius(len(points)), c.Theme.Panel.Fade(0.65))
		}
	}
}

// stroke is bolder in a large graph, which may be read from afar.
func (g *Graph) stroke() render.Stroke { return render.Solid(min(max(g.Area.W/240, 2), 3)) }

func (g *Graph) markerRadius(points int) render.Px {
	return min(max(g.Area.W/render.Px(points)/6, 2), 1.6*g.stroke().Width+0.8)
}

// DrawTurns goes over all the lines, so that those that coincide take turns: each gets its own part of every stretch, and
// its mark on top at some of the points.
func DrawTurns(c *figure.Canvas, g *Graph, series int, points []Estimate) {
	for i, p := range points {
		sharing := p.Before + 1 + p.After
		if !p.Valid || sharing == 1 {
			continue
		}
		at, radius := g.At(p.X, p.Mean), g.markerRadius(len(points))
		if i+1 < len(points) && points[i+1].Valid && points[i+1].Before+points[i+1].After > 0 {
			way := g.At(points[i+1].X, points[i+1].Mean).Sub(at)
			spared := min(1.5*radius/way.Len(), 0.5) // for the marks at both ends
			along := func(turn int) render.Point {
				return at.Add(way.Scale(spared + (1-2*spared)*float32(turn)/float32(sharing)))
			}
			c.Line(along(p.Before), along(p.Before+1), g.stroke(), seriesColor(c, series))
		}
		if i%sharing == p.Before {
			c.Disc(at, 1.5*radius, c.Theme.Panel)
			DrawMarker(c, at, series, radius)
		}
	}
}

// NamesWidth is the room that DrawNames needs to the right of a graph.
func NamesWidth(names []string) (width render.Px) {
	for _, name := range names {
		width = max(width, render.Value.Width(name))
	}
	return width + nameIndent
}

const nameIndent, nameHeight render.Px = 24, 20

// DrawNames writes each series' name to the right of a graph, as near the height of its last point as the others allow.
// A series with no point gets none.
func DrawNames(c *figure.Canvas, g *Graph, names []string, all [][]Estimate) {
	type end struct {
		series int
		y      render.Px
	}
	var ends []end
	for series, points := range all {
		for _, p := range slices.Backward(points) {
			if p.Valid {
				ends = append(ends, end{series, render.Px(math.Round(float64(g.At(p.X, p.Mean).Y)))})
				break
			}
		}
	}
	slices.SortStableFunc(ends, func(a, b end) int { return cmp.Compare(a.y, b.y) })
	for i := 1; i < len(ends); i++ {
		ends[i].y = max(ends[i].y, ends[i-1].y+nameHeight)
	}
	floor := g.Area.Bottom()
	for _, e := range slices.Backward(ends) {
		at := render.Pt(g.Area.Right()+nameIndent-2, min(e.y, floor))
		DrawMarker(c, at, e.series, 5)
		c.Text(at.Add(render.Pt(12, 0)), render.Left, names[e.series], render.Value, seriesColor(c, e.series))
		floor = at.Y - nameHeight
	}
}
