// Package charts draws curves along a run's time, and graphs of results against a setting or against each other.
package charts

import (
	"math"
	"slices"
	"strconv"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/labels"
)

// Span is one side of a graph.
type Span struct {
	Min, Max float64
	// Names, if any, stand at 0, 1, 2 and so on, in place of numbers.
	Names []string
	Title string
	// Whole says that only whole numbers are written along it.
	Whole bool
}

// Graph is where two spans lie.
type Graph struct {
	Area render.Rect
	X, Y Span
}

// At is where a pair of values lies.
func (g *Graph) At(x, y float64) render.Point {
	return render.Pt(g.Area.X+g.Area.W*g.X.share(x), g.Area.Bottom()-g.Area.H*g.Y.share(y))
}

func (s *Span) share(value float64) float32 { return float32((value - s.Min) / (s.Max - s.Min)) }

// step is a round distance between ticks that are at least some pixels apart.
func (s *Span) step(length, spacing render.Px) float64 {
	step := figure.RoundUp((s.Max - s.Min) * float64(spacing/max(length, spacing)))
	if s.Whole {
		return math.Ceil(step)
	}
	return step
}

func tickText(value, step float64) string {
	decimals := max(-int(math.Floor(math.Log10(step)+1e-9)), 0)
	return figure.Number("%."+strconv.Itoa(decimals)+"f", value, step)
}

// DrawGraph draws the grid and the scales of a graph that fills r. It widens y to round values.
func DrawGraph(c *figure.Canvas, r render.Rect, x, y Span) Graph {
	const line, overhang = 18, 12
	if x.Names != nil {
		x.Min, x.Max = -0.5, float64(len(x.Names))-0.5
	} else if x.Max <= x.Min {
		x.Min, x.Max = x.Min-1, x.Min+1
	}
	if y.Max <= y.Min {
		y.Max = y.Min + 1
	}
	if y.Title != "" {
		r.CutTop(c.Paragraph(r, y.Title, render.Label, c.Theme.Text))
	}
	title, names := r.CutBottom(line), r.CutBottom(line+4)
	if x.Names != nil {
		r.CutBottom(line)
		names.Y -= line
	}
	r.CutTop(line / 2)
	r.CutRight(overhang)

	step := y.step(r.H, min(max(r.H/8, 30), 60))
	first, last := math.Floor(y.Min/step), math.Ceil(y.Max/step)
	y.Min, y.Max = first*step, last*step
	r.CutLeft(max(render.Small.Width(tickText(y.Min, step)), render.Small.Width(tickText(y.Max, step)), 22) + 8)
	g := Graph{r, x, y}
	for n := first; n <= last; n++ {
		at, color := g.At(x.Min, n*step), c.Theme.Grid
		if n == 0 {
			color = c.Theme.Muted.Fade(0.6)
		}
		c.Line(at, render.Pt(r.Right(), at.Y), render.Solid(1), color)
		c.Text(render.Pt(at.X-8, at.Y), render.Right, tickText(n*step, step), render.Small, c.Theme.Muted)
	}
	drawTicks(c, &g, names)
	c.TextIn(title, render.Center, x.Title, render.Label, c.Theme.Text)
	return g
}

// drawTicks writes the values along the bottom. A name that has no room goes on a second line, or else is left out.
func drawTicks(c *figure.Canvas, g *Graph, strip render.Rect) {
	step, free := 1.0, []render.Px{strip.X, strip.X}
	if g.X.Names == nil {
		free = free[:1]
		step = g.X.step(g.Area.W, max(min(max(g.Area.W/10, 50), 100), render.Small.Width(tickText(g.X.Max, 1))+16))
	}
	for n := math.Ceil(g.X.Min / step); n*step <= g.X.Max+step/1e6; n++ {
		at, text := g.At(n*step, g.Y.Min), tickText(n*step, step)
		if g.X.Names != nil {
			text = g.X.Names[int(n)]
		}
		c.Line(at, render.Pt(at.X, g.Area.Y), render.Solid(1), c.Theme.Grid)
		width := render.Small.Width(text)
		left := min(max(at.X-width/2, strip.X), strip.Right()-width)
		if line := slices.IndexFunc(free, func(from render.Px) bool { return from <= left }); line >= 0 {
			c.Text(render.Pt(left, strip.Center().Y+3+17*render.Px(line)), render.Left, text, render.Small, c.Theme.Muted)
			free[line] = left + width + 6
		}
	}
}

// Level is a value, or a range of them, that is marked across a graph.
type Level struct {
	From, To float64
	Label    string
}

// DrawLevels marks those of some levels that are in sight, and whose label has room beside what has been drawn since an op.
// They are given from the lowest up.
func DrawLevels(c *figure.Canvas, g *Graph, levels []Level, since int) {
	const line, places = 16, 8
	placer := labels.Placer{Within: g.Area}
	placer.AvoidDrawn(c.Ops[since:])
	for _, level := range slices.Backward(levels) {
		top, bottom := g.At(0, level.To).Y, g.At(0, level.From).Y
		band := render.Rect{X: g.Area.X, Y: top, W: g.Area.W, H: max(bottom-top, 1)}
		label, placed := labels.Callout{}, false
		label.Add(labels.New(level.Label, render.Small, c.Theme.Muted, 2, line))
		for i := 0; i < 2*places && !placed && level.To <= g.Y.Max; i++ {
			label.Mark = render.Rect{X: band.Right() - band.W*render.Px(i%places)/(places-1), Y: band.Y, H: band.H}
			placed = placer.Clear(&label, render.Pt(0, render.Px(2*(i/places)-1)), 1, band)
		}
		if !placed {
			continue
		}
		if level.From < level.To {
			c.Box(band, 0, c.Theme.Text.Fade(0.12))
		} else {
			c.Line(render.Pt(band.X, top), render.Pt(band.Right(), top), render.Stroke{Width: 1, Dash: 2, Gap: 5}, c.Theme.Muted)
		}
		placer.Avoid(band)
		label.Draw(c.List)
	}
}

// DrawChoice rings a point, and names it clear of what has been drawn since an op.
func DrawChoice(c *figure.Canvas, g *Graph, at render.Point, text string, since int) {
	const radius, farthest = 10, 160
	placer := labels.Placer{Within: g.Area}
	placer.AvoidDrawn(c.Ops[since:])
	c.Ring(at, radius, render.Solid(2.5), c.Theme.Text)
	tag := labels.Callout{Mark: render.Around(at, 2*radius+4, 2*radius+4)}
	name := labels.New(text, render.Value, c.Theme.OnAccent, 8, render.Value.LineHeight()+6)
	name.Plate, name.Radius = c.Theme.Accent, 6
	tag.Add(name)
	if placer.Clear(&tag, render.Pt(1, -1), radius) || placer.Near(&tag, farthest) {
		tag.DrawLeader(c.List)
		tag.Draw(c.List)
	}
}

// Scatter is a graph of single points, which names them without overlap.
type Scatter struct {
	Graph
	canvas *figure.Canvas
	placer labels.Placer
}

// DrawScatter is DrawGraph for a scatter.
func DrawScatter(c *figure.Canvas, r render.Rect, x, y Span) *Scatter {
	g := DrawGraph(c, r, x, y)
	return &Scatter{g, c, labels.Placer{Within: g.Area.Inset(-1, -1)}}
}

// Mark draws a point. Draw all of them before the first Name.
func (s *Scatter) Mark(at render.Point, radius render.Px, color render.Color) {
	s.canvas.Disc(at, radius, color)
	s.placer.Avoid(render.Around(at, 2*radius, 2*radius))
}

// Name writes beside a point, as near as there is room, and with a line to it if that is not near. With no room at
// all, it writes nothing.
func (s *Scatter) Name(at render.Point, text string, font render.Font, color render.Color) {
	name := labels.New(text, font, color, 2, 18)
	for _, rows := range [...]render.Px{0, -1, 1, -2, 2, -3, 3, -4, 4} {
		if !s.placer.Place(&name, render.Around(at, 20, 20), render.Pt(1, rows), render.Pt(-1, rows)) {
			continue
		}
		if middle := name.Box.Center(); rows != 0 {
			end := render.Pt(at.X+render.Px(math.Copysign(9, float64(middle.X-at.X))), middle.Y)
			s.canvas.Line(at, end, render.Solid(1), s.canvas.Theme.Muted)
		}
		name.Draw(s.canvas.List)
		return
	}
}

// Tag names one point of a crowd: on a plate, as near as there is room, and with a line to it.
func (s *Scatter) Tag(at render.Point, text string, font render.Font) {
	const farthest = 160
	tag, theme := labels.Callout{Mark: render.Around(at, 8, 8)}, s.canvas.Theme
	name := labels.New(text, font, theme.Text, 6, font.LineHeight()+2)
	name.Plate, name.Edge, name.Radius = theme.Panel, theme.Border, 6
	tag.Add(name)
	if s.placer.Near(&tag, farthest) {
		tag.DrawLeader(s.canvas.List)
		tag.Draw(s.canvas.List)
	}
}
