package lab

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/internal/deck"
)

const (
	margin, gap  render.Px = 10, 8
	sidebarWidth render.Px = 262
	// narrowest is the least width at which the sidebar stands beside the figures.
	narrowest render.Px = 1000
)

// Frame takes the keys, moves on, and draws the scene in r.
func (l *Lab) Frame(r render.Rect) {
	ready := l.Update()
	r = r.Inset(margin, margin)
	wide := r.W+2*margin >= narrowest
	if wide {
		l.drawSidebar(r.CutLeft(sidebarWidth))
		r.CutLeft(margin)
	}
	if !ready {
		l.UI.List.Text(r.Center(), render.Center, "Simulating…", render.Heading, l.UI.Theme.Muted)
		return
	}

	transport := r.CutBottom(deck.TransportHeight(r.W))
	r.CutBottom(gap)
	if rows := l.measureRows(r.W); wide && rows.fit(r.H) {
		l.drawRows(&r, &rows)
	} else {
		// What does not fit scrolls, and the play button stays in sight.
		r.W += margin
		column := l.UI.BeginScroll("figures", r)
		column.CutRight(margin + 6)
		rows = l.measureRows(column.W)
		l.drawRows(&column, &rows)
		if !wide {
			column.CutTop(gap)
			l.drawControlsInline(&column)
		}
		l.UI.EndScroll(column)
	}
	l.DrawTransport(transport)
	l.DrawReplay()
}

// rows holds the height of each band of figures.
type rows struct {
	legend                                 figure.Legend
	field, views, legendRow, story, charts render.Px
	tiles                                  render.Px
}

func (l *Lab) measureRows(width render.Px) rows {
	s := l.Moment.Scenario
	r := rows{legend: figure.FieldLegend(s), story: deck.StoryHeight(width), tiles: tilesHeight(width)}
	r.field, r.views = l.viewsHeight(width)
	r.legendRow = r.legend.Size(width).Y + 4
	r.charts = l.TimelineHeight(width)
	return r
}

// fit shares out spare height, or takes what is missing from the fields. It fails if they would be too small to read.
func (r *rows) fit(height render.Px) bool {
	spare := height - (r.views + r.legendRow + r.story + r.charts + r.tiles + 2*gap)
	if spare >= 0 {
		r.charts += spare
		return true
	}
	const smallestField = 110
	if r.field+spare < smallestField {
		return false
	}
	r.field, r.views = r.field+spare, r.views+spare
	return true
}

func (l *Lab) drawRows(r *render.Rect, rows *rows) {
	l.drawViews(r.CutTop(rows.views))
	legend := r.CutTop(rows.legendRow)
	size := rows.legend.Size(legend.W)
	l.Canvas.Legend(render.Rect{X: legend.Center().X - size.X/2, Y: legend.Y, W: size.X, H: size.Y}, &rows.legend)
	l.DrawStory(r.CutTop(rows.story))
	r.CutTop(gap)
	l.DrawTimeline(r.CutTop(rows.charts))
	r.CutTop(gap)
	l.drawTiles(r.CutTop(rows.tiles))
}
