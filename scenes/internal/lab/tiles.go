package lab

import (
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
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
func tileMetrics(s *scenario.Scenario) [tileCount]*measure.Metric {
	price := measure.Staleness
	switch t := s.Technique(); {
	case t.RollsBack:
		price = measure.Rollbacks
	case t.Guesses && s.Game().Stage.Has(world.InstantShots):
		price = measure.Upheld
	case t.Guesses:
		price = measure.Corrections
	case t.Category == technique.PessimisticPresence:
		price = measure.Steps
	}
	return [...]*measure.Metric{measure.Response, measure.RemoteResponse, measure.AvatarDivergence, price}
}

func (l *Lab) drawTiles(r render.Rect) {
	columns := tileColumns(r.W)
	for i, metric := range tileMetrics(l.Moment.Scenario) {
		l.drawTile(r.Row(i/columns, tileCount/columns, gap).Column(i%columns, columns, gap), metric)
	}
}

func (l *Lab) drawTile(r render.Rect, metric *measure.Metric) {
	c, results := &l.Canvas, l.Take().Results()
	l.UI.Panel(r)
	l.UI.Hint(r, c.Join(metric.Help, " The large figures are each player’s average over the run so far."))
	r = r.Inset(12, 6)
	label := r.CutTop(17)
	c.TextIn(label, render.Left, metric.Label, render.Small, c.Theme.Muted)
	label.CutLeft(render.Small.Width(metric.Label) + gap)
	if latest := l.Moment.Meter.Latest(metric, l.Readable().At); latest.Valid {
		when := "now "
		if metric == measure.Response || metric == measure.RemoteResponse {
			when = "latest "
		}
		l.TextIfRoom(label, c.Join(l.reading(when, latest), c.Join(" ", metric.Unit)), c.Theme.Muted)
	}

	// Each player has their own figure: with unequal latencies, the mean of the two would be true of nobody.
	write := func(text string, font render.Font, color render.Color, after render.Px) {
		if font.Width(text) <= r.W {
			baseline := r.Bottom() - 4
			c.Text(render.Pt(r.X, baseline-0.36*font.Size), render.Left, text, font, color)
		}
		r.CutLeft(font.Width(text) + after)
	}
	for _, p := range [...]world.Player{world.A, world.B} {
		write(p.String(), render.Label, c.NodeColor(node.Of(p)), 4)
		write(l.reading("", results.Of(p, metric, measure.Mean)), render.Figure, c.Theme.Text, 10-6*render.Px(p))
	}
	write(metric.Unit, render.Small, c.Theme.Text, 4)
	if metric.Sampled() {
		write("on average", render.Small, c.Theme.Muted, 0)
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
