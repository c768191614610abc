package workings

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/locking"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// holdingsKind draws who holds and who wants each lock, as far as a node knows.
var holdingsKind = kind{machinery: locking.Holdings.Machinery, draw: drawLocks, height: 34, wide: true}

// drawLocks lists every thing with its claimants.
func drawLocks(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	const tallest = 34
	r.H = min(r.H, tallest)
	first := int(s.Scenario.Players())
	things := len(s.Frame.Sights) - first
	for i := range things {
		cell := r.Column(i, things, 4)
		symbols.Crate(c, render.Around(render.Pt(cell.X+8, cell.Center().Y), 15, 15), &s.Frame.Sights[first+i].Entity)
		c.PushClip(cell)
		for _, h := range locking.Holdings.In(s.Frame.Workings) {
			if int(h.Entity) == first+i {
				// The end of a long queue is left out.
				for id := node.Server; id > 0 && 18+symbols.ClaimantWidth*render.Px((h.Holder|h.Wanted).Len()) > cell.W; id-- {
					h.Wanted = h.Wanted.Without(id - 1)
				}
				symbols.Claimants(c, render.Pt(cell.X+18, cell.Center().Y), &h)
			}
		}
		c.PopClip()
	}
}
