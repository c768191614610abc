package workings

import (
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/predictiveevents"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// announcementsKind draws the events that have been foretold, as they draw nearer.
var announcementsKind = kind{
	machinery: predictiveevents.Announcements.Machinery, draw: drawAnnouncements, height: 2*rowHeight + 8,
}

// drawAnnouncements has a row for each player, in which that player's event draws nearer to the present.
func drawAnnouncements(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	// The scale holds the longest notice that is given unasked.
	scale := s.Frame.RoundTrip + 100*time.Millisecond
	for _, a := range predictiveevents.Announcements.In(s.Frame.Workings) {
		scale = max(scale, explain.Of(s.Meter).TimeTo(s.Frame, &a.Event))
	}
	for p := range world.B + 1 {
		row, by := r.Row(int(p), 2, 0), node.Of(p)
		c.TextIn(row.CutLeft(18), render.Left, by.String(), render.Label, c.NodeColor(by))
		side, words, color := row.CutRight(render.Small.Width("nothing foreseen")+14), "nothing foreseen", c.Theme.Muted
		now := render.Pt(row.X+6, row.Center().Y)
		end := render.Pt(row.Right(), now.Y)
		c.Line(now, end, render.Solid(1.25), c.RailColor())
		c.Line(now.Add(render.Pt(0, -6)), now.Add(render.Pt(0, 6)), render.Solid(2), c.Theme.Accent)
		for _, a := range predictiveevents.Announcements.In(s.Frame.Workings) {
			if a.By != by {
				continue
			}
			left := max(explain.Of(s.Meter).TimeTo(s.Frame, &a.Event), 0)
			at := now.Lerp(end, float32(left)/float32(scale))
			words, color = "withdrawn", c.Theme.Wrong
			if !a.Withdrawn {
				words, color = c.Number("in %.0f ms", world.Milliseconds(left), 1), c.Theme.Text
				c.Line(now, at, render.Solid(3), c.NodeColor(by))
			}
			symbols.Bell(c, at, c.NodeColor(by), a.Withdrawn)
		}
		c.TextIn(side, render.Right, words, render.Small, color)
	}
}
