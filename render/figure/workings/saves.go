package workings

import (
	"time"

	"github.com/laglab/laglab/model/technique/timewarp"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// savesKind draws the history that a node keeps, and its latest leap back through it.
var savesKind = kind{machinery: timewarp.Saves.Machinery, draw: drawSaves, height: 32}

func drawSaves(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	saves, present := timewarp.Saves.In(s.Frame.Workings), s.Frame.Tick
	if len(saves) == 0 {
		return
	}
	y := r.Bottom() - 10
	left := c.Text(render.Pt(r.X, y), render.Left, "settled", render.Small, c.Theme.Muted).Right() + 9
	right := c.Text(render.Pt(r.Right(), y), render.Right, "now", render.Small, c.Theme.Muted).X - 9
	// The scale changes only by doubling, so that the saves are seen to drift back.
	span := world.Ticks(time.Second/2, s.Scenario.TickLength())
	for span < present-saves[0] {
		span *= 2
	}
	point := func(tick world.Tick) render.Point {
		return render.Pt(max(right-(right-left)*render.Px(present-tick)/render.Px(span), left), y)
	}
	c.Line(render.Pt(left, y), point(saves[0]), render.Solid(3), c.Theme.Right)
	c.Line(point(saves[0]), point(present), render.Solid(1), c.Theme.Muted)
	var last render.Px
	for _, tick := range saves {
		if at := point(tick); at.X > last+9 {
			symbols.SavePoint(c, at, 1)
			last = at.X
		}
	}
	if back := ownRollback(s, s.At.Add(-repairLife)+1, s.At); back != nil {
		from, to := point(back.Restored+world.Tick(back.Depth())), point(back.Restored)
		if lift := render.Pt(0, -5); from.X > to.X {
			symbols.RollbackArc(c, from.Add(lift), to.Add(lift), -12, 1.5, c.Theme.Wrong.Fade(s.Fade(back.At, repairLife)))
		}
	}
}

// ownRollback is a node's latest in a stretch, or nil.
func ownRollback(s *figure.Screen, from, to world.Instant) *trace.Rollback {
	return s.Meter.Trace.Rollbacks.Latest(from, to, func(r *trace.Rollback) bool { return r.Node == s.Node })
}
