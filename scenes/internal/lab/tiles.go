package lab

import (
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

const (
	tileCount            = 4
	tileHeight render.Px = 54
)

func tileColumns(width render.Px) int {
	const narrowestTile = 165
	if width >= tileCount*(narrowestTile+gap) {
		return tileCount
	}
	return 2
}

func tilesHeight(width render.Px) render.Px {
	return render.Px(tileCount/tileColumns(width))*(tileHeight+gap) - gap
}

// tileMetrics are the three figures that every technique trades, and the price that this one pays.
func tileMetrics(t *technique.Technique) [tileCount]*measure.Metric {
	price := measure.Staleness
	if t.Guesses {
		price = measure.Corrections
	} else if t.Category == technique.PessimisticPresence {
		price = measure.Steps
	}
	return [...]*measure.Metric{measure.Response, measure.RemoteResponse, measure.AvatarDivergence, price}
}

func (l *Lab) drawTiles(r render.Rect) {
	columns := tileColumns(r.W)
	for i, metric := range tileMetrics(l.Moment.Scenario.Technique()) {
		l.drawTile(r.Row(i/columns, tileCount/columns, gap).Column(i%columns, columns, gap), metric)
	}
}

func (l *Lab) drawTile(r render.Rect, metric *measure.Metric) {
	c, results := &l.Canvas, l.Take().Results()
	l.UI.Panel(r)
	l.UI.Hint(r, c.Join(metric.Help, " The large figure is the mean over the run."))
	r = r.Inset(12, 6)
	label := r.CutTop(17)
	c.TextIn(label, render.Left, metric.Label, render.Small, c.Theme.Muted)
	label.CutLeft(render.Small.Width(metric.Label) + gap)
	if latest := l.Moment.Meter.Latest(metric, l.Readable().At); latest.Valid {
		when := "now "
		if metric == measure.Response || metric == measure.RemoteResponse {
			when = "last "
		}
		l.TextIfRoom(label, l.reading(when, latest), c.Theme.Muted)
	}

	r.CutLeft(c.Text(render.Pt(r.X, r.Center().Y+1), render.Left,
		l.reading("", results.Overall(metric, measure.Mean)), render.Figure, c.Theme.Text).W + 4)
	r.CutTop(7)
	r.CutLeft(c.Text(render.Pt(r.X, r.Center().Y+1), render.Left, metric.Unit, render.Small, c.Theme.Text).W + gap)
	a := l.reading("A ", results.Of(world.A, metric, measure.Mean))
	b := l.reading("B ", results.Of(world.B, metric, measure.Mean))
	if render.Small.Width(a)+gap+render.Small.Width(b) <= r.W {
		l.TextIfRoom(r, b, c.NodeColor(node.Of(world.B)))
		r.CutRight(render.Small.Width(b) + gap)
		l.TextIfRoom(r, a, c.NodeColor(node.Of(world.A)))
	}
}

// reading keeps one decimal of a small figure, and none of a large one.
func (l *Lab) reading(prefix string, r measure.Reading) string {
	c := &l.Canvas
	switch {
	case !r.Valid:
		return c.Join(prefix, "–")
	case r.Value < 9.95:
		return c.Join(prefix, c.Number("%.1f", r.Value, 0.1))
	default:
		return c.Join(prefix, c.Number("%.0f", r.Value, 1))
	}
}
