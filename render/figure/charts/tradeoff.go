package charts

import (
	"math"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/render/labels"
)

// tradeoffPlot is jump against time spent off, being drawn.
type tradeoffPlot struct {
	*figure.Canvas
	area render.Rect
	// highest is the jump at the top, and longest the time at the right.
	highest, longest float64
	placer           labels.Placer
}

var sweepStrokes = [...]render.Stroke{{Width: 2}, {Width: 1.25, Dash: 6, Gap: 4}, {Width: 1.5, Dash: 2, Gap: 3}}

// DrawTradeoff plots what each way of converging cost, with a ring around the one in use. The run must have had a
// correction.
func DrawTradeoff(c *figure.Canvas, r render.Rect, t *measure.Tradeoff) {
	p := tradeoffPlot{Canvas: c, highest: t.Own.Jump.Value, longest: max(t.Own.Off.Value, 100)}
	for _, sweep := range t.Sweeps {
		for _, price := range sweep.Prices {
			p.highest, p.longest = max(p.highest, price.Jump.Value), max(p.longest, price.Off.Value)
		}
	}
	p.legend(&r, t)
	c.TextIn(r.CutTop(legends.RowHeight), render.Left, "A correction jumps, on average", render.Small, c.Theme.Muted)
	c.TextIn(r.CutBottom(legends.RowHeight), render.Right, "and stays off for", render.Small, c.Theme.Muted)
	r.CutBottom(legends.RowHeight)
	r.CutLeft(52)
	p.area, p.placer.Within = r.Inset(0, 2), r.Inset(-1, 1)
	const headroom = 28 // for the label of the highest point
	p.highest, p.longest = max(p.highest, 0.01)*float64(p.area.H/max(p.area.H-headroom, 1)), p.longest*1.6
	p.axes()

	for i := len(t.Sweeps) - 1; i >= 0; i-- {
		for _, price := range t.Sweeps[i].Prices {
			c.LineTo(p.at(price))
		}
		c.Stroke(sweepStrokes[i], p.color(i))
		for _, price := range t.Sweeps[i].Prices {
			p.mark(i, p.at(price))
			p.placer.Avoid(render.Around(p.at(price), 8, 8))
		}
	}
	c.Ring(p.at(t.Own), 8, render.Solid(2), c.Theme.Wrong)
	p.placer.Avoid(render.Around(p.at(t.Own), 16, 16))
	for i := range t.Sweeps {
		p.labels(i, &t.Sweeps[i])
	}
}

// x is nearly logarithmic, since tolerating lasts seconds and smoothing a few frames, but it has a place for zero.
func (p *tradeoffPlot) x(ms float64) render.Px {
	const knee = 20
	return p.area.X + 6 + (p.area.W-6)*render.Px(math.Log1p(ms/knee)/math.Log1p(p.longest/knee))
}

func (p *tradeoffPlot) y(percent float64) render.Px {
	return p.area.Bottom() - p.area.H*render.Px(percent/p.highest)
}

func (p *tradeoffPlot) at(price measure.Price) render.Point {
	return render.Pt(p.x(price.Off.Value), p.y(price.Jump.Value))
}

func (p *tradeoffPlot) color(sweep int) render.Color {
	return [...]render.Color{p.Theme.Accent, p.Theme.Text, p.Theme.Muted}[sweep]
}

func (p *tradeoffPlot) mark(sweep int, at render.Point) {
	switch color := p.color(sweep); sweep {
	case 0:
		p.Disc(at, 3.5, color)
	case 1:
		p.Box(render.Around(at, 7, 7), 0, color)
	default:
		p.Triangle(at.Add(render.Pt(0, -5)), at.Add(render.Pt(5, 4)), at.Add(render.Pt(-5, 4)), color)
	}
}

func (p *tradeoffPlot) legend(r *render.Rect, t *measure.Tradeoff) {
	var line render.Rect
	entry := func(name string) (symbol render.Point) {
		const symbolWidth = 16
		if width := symbolWidth + render.Small.Width(name); width > line.W {
			line = r.CutTop(legends.RowHeight)
		}
		symbol = line.CutLeft(symbolWidth).Center().Sub(render.Pt(2, 0))
		p.TextIn(line.CutLeft(render.Small.Width(name)+12), render.Left, name, render.Small, p.Theme.Text)
		return symbol
	}
	for i := range t.Sweeps {
		p.mark(i, entry(t.Sweeps[i].Setting.Name))
	}
	p.Ring(entry("in use"), 5, render.Solid(2), p.Theme.Wrong)
}

func (p *tradeoffPlot) axes() {
	step := figure.RoundUp(p.highest * float64(28/max(p.area.H, 28)) * 1.3)
	for n := 0.0; n*step <= p.highest; n++ {
		y := p.y(n * step)
		p.Line(render.Pt(p.area.X, y), render.Pt(p.area.Right(), y), render.Solid(1), p.Theme.Grid)
		if y > p.area.Y+6 {
			p.Text(render.Pt(p.area.X-6, y), render.Right, figure.Number("%.3g %%", n*step, step), render.Small, p.Theme.Muted)
		}
	}
	free := p.area.X - 20
	for _, ms := range [...]float64{0, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000} {
		x, text := p.x(ms), figure.Number("%.0f ms", ms, 1)
		if ms >= 1000 {
			text = figure.Number("%.0f s", ms/1000, 1)
		}
		if half := render.Small.Width(text) / 2; x-half > free && x+half <= p.area.Right() {
			p.Line(render.Pt(x, p.area.Y), render.Pt(x, p.area.Bottom()), render.Solid(1), p.Theme.Grid)
			p.Text(render.Pt(x, p.area.Bottom()+13), render.Center, text, render.Small, p.Theme.Muted)
			free = x + half + 6
		}
	}
}

// labels writes each point's value beside it, where there is room. Of points that coincide, only the first is named.
func (p *tradeoffPlot) labels(index int, sweep *measure.Sweep) {
	for i, price := range sweep.Prices {
		at, value := p.at(price), sweep.Values[i]
		if i > 0 && at.Sub(p.at(sweep.Prices[i-1])).Len() < 10 || value.Word != "" || price.Off.Value == 0 && index > 0 {
			continue
		}
		text := figure.Number("%g ", value.Number, 1) + sweep.Setting.Unit.Symbol()
		label := labels.New(text, render.Small, p.color(index), 1, 17)
		corners := []render.Point{{X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}, {X: -1, Y: -1}}
		if p.placer.Place(&label, render.Around(at, 6, 17), corners...) {
			label.Draw(p.List)
		}
	}
}
