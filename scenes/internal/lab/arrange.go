package lab

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/fields"
)

// grid is some views in rows, each so high.
type grid struct {
	nodes   []node.ID
	columns int
	view    render.Px
}

const smallestField render.Px = 96

func (g grid) rows() int { return (len(g.nodes) + g.columns - 1) / g.columns }

func (g grid) height() render.Px { return render.Px(g.rows())*(g.view+gap) - gap }

// each visits the place of every view. A last row that is not full stands in the middle.
func (g grid) each(r render.Rect, visit func(render.Rect, node.ID)) {
	for i, id := range g.nodes {
		row := r.Row(i/g.columns, g.rows(), gap)
		if i/g.columns == g.rows()-1 {
			missing := g.rows()*g.columns - len(g.nodes)
			row.X += render.Px(missing) * (row.Column(0, g.columns, gap).W + gap) / 2
		}
		visit(row.Column(i%g.columns, g.columns, gap), id)
	}
}

// tallest is the greatest height for which a view of some width has a use.
func (sc *screens) tallest(width render.Px) render.Px {
	s := sc.Moment.Scenario
	height := fields.Height(s, width)
	if fields.HasLanes(s) {
		const stretch = 1.4 // Lanes can stand further apart, which gives their labels room.
		height *= stretch
	}
	return viewTitle + height + sc.CaptionsHeight()
}

// aspect is how many times wider than high a field is.
func (sc *screens) aspect() render.Px {
	const width = 400
	return width / fields.Height(sc.Moment.Scenario, width)
}

// arrange finds the grid with the largest views in some room.
func (sc *screens) arrange(nodes []node.ID, room render.Point) (best grid) {
	// Views side by side are easier to compare, so another row must be well worth it.
	const narrow = 500
	worthARow := render.Px(1.25)
	switch {
	case room.X >= narrow:
	case fields.HasLanes(sc.Moment.Scenario):
		worthARow = 0.8 // It is their length that counts.
	default:
		worthARow = 1 // Half a phone has no room for a label.
	}
	for columns := len(nodes); columns > 0; columns-- {
		g := grid{nodes, columns, sc.tallest(render.Rect{W: room.X}.Column(0, columns, gap).W)}
		g.view += min(room.Y-g.height(), 0) / render.Px(g.rows())
		if best.columns == 0 || g.view > max(best.view*worthARow, 0) || g.rows() == best.rows() && g.view >= best.view {
			best = g
		}
	}
	return best
}

// splitShown sorts the machines on show into players and servers.
func splitShown(s *scenario.Scenario) (players, servers []node.ID) {
	for _, id := range s.View().Shown() {
		if id.IsPlayer() {
			players = append(players, id)
		} else {
			servers = append(servers, id)
		}
	}
	return players, servers
}
