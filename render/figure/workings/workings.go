// Package workings draws a technique from the inside: a panel with a part for each node. Each kind of machinery has a file.
package workings

import (
	"slices"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
)

const (
	titleHeight, panelGap render.Px = 20, 14
	narrowestPanel        render.Px = 224
	// rowHeight is the height of a labelled row.
	rowHeight render.Px = 20
)

// Exist reports whether a scenario's technique has machinery to draw.
func Exist(s *scenario.Scenario) bool { return Height(s) > titleHeight }

// Unusual reports whether that is more than the strip that every run of prediction or of rollback has.
func Unusual(s *scenario.Scenario) bool {
	return slices.ContainsFunc(kinds[:], func(k *kind) bool {
		return k.title == nil && s.Technique().Machinery.Has(k.machinery)
	})
}

// Height is the height that one row of nodes needs.
func Height(s *scenario.Scenario) render.Px {
	height := titleHeight
	for _, k := range kinds {
		if k.in(s) {
			height += k.heightIn(s)
		}
	}
	return height
}

// WholeHeight is the height at which Draw leaves out no node but a server that has only its true clock to show.
func WholeHeight(m *figure.Moment, width render.Px) render.Px {
	nodes := nodesShown(m)
	count := len(nodes)
	if count > 1 && onlyKeepsTime(m, node.Server) && slices.Contains(nodes, node.Server) {
		count--
	}
	rows := (count-1)/columnsFor(m.Scenario, count, width) + 1
	return render.Px(rows)*(Height(m.Scenario)+panelGap/2) - panelGap/2 + 0.5 // clear of rounding
}

// nodesShown lists the nodes in view that have machinery, or all of them if none has.
func nodesShown(m *figure.Moment) []node.ID {
	var drawn node.Machinery
	for _, k := range kinds {
		if k.in(m.Scenario) {
			drawn |= k.machinery
		}
	}
	idle := func(id node.ID) bool { return !m.Meter.Trace.Machinery[id].Has(drawn) && !m.Uses(node.Clocks) }
	nodes := m.Scenario.View().Shown()
	if slices.ContainsFunc(nodes, idle) && slices.ContainsFunc(nodes, func(id node.ID) bool { return !idle(id) }) {
		return slices.DeleteFunc(slices.Clone(nodes), idle)
	}
	return nodes
}

func columnsFor(s *scenario.Scenario, nodes int, width render.Px) int {
	narrowest := narrowestPanel
	if !Unusual(s) {
		narrowest = narrowestStrip
	}
	return min(max(int((width+panelGap)/(narrowest+panelGap)), 1), nodes)
}

// Draw draws the technique's machinery at the moment, with no background: side by side for as many of the nodes in
// view as have any and fit, and in further rows if r is tall enough.
func Draw(c *figure.Canvas, r render.Rect, m *figure.Moment) {
	nodes, least := nodesShown(m), Height(m.Scenario)
	columns := columnsFor(m.Scenario, len(nodes), r.W)
	wide := slices.ContainsFunc(kinds[:], func(k *kind) bool { return k.wide && k.in(m.Scenario) })
	if wide && columns == 2 && r.H+panelGap/2 >= render.Px(len(nodes))*(least+panelGap/2) {
		columns = 1
	}
	rows := min(max(int((r.H+panelGap/2)/(least+panelGap/2)), 1), (len(nodes)+columns-1)/columns)
	if !Unusual(m.Scenario) {
		r.H = min(r.H, render.Px(rows)*(least+panelGap*2))
	}
	if m.Uses(node.Clocks) {
		nodes = worstClocks(m, nodes, rows*columns)
	}
	for i, id := range nodes[:min(len(nodes), rows*columns)] {
		DrawNode(c, r.Row(i/columns, rows, panelGap/2).Column(i%columns, columns, panelGap), m, id)
	}
}

// DrawNode draws one node's machinery.
func DrawNode(c *figure.Canvas, r render.Rect, m *figure.Moment, id node.ID) {
	screen, ok := m.Screen(id)
	if !ok {
		return
	}
	s := &screen
	c.PushClip(r.Inset(-2, -2))
	defer c.PopClip()
	drawTitle(c, s, r.CutTop(titleHeight))
	const mostStretch = 1.75
	stretch := min(r.H/(Height(m.Scenario)-titleHeight), mostStretch)
	for _, k := range kinds {
		if k.in(s.Scenario) && r.H > k.height-1 {
			k.draw(c, s, r.CutTop(min(max(k.heightIn(s.Scenario)*stretch, k.height), r.H)))
		}
	}
}

// drawTitle names the node, and says what it is doing if that fits.
func drawTitle(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	r.CutLeft(c.Text(render.Pt(r.X, r.Center().Y), render.Left, s.Node.String(), render.Label, c.NodeColor(s.Node)).W + 7)
	full, brief := words.Doing(s.Meter, s.Frame), ""
	for _, k := range kinds {
		if k.title != nil && k.in(s.Scenario) {
			full, brief = k.title(s)
		}
	}
	c.TextIn(r, render.Left, render.Small.FirstThatFits(r.W, full, brief), render.Small, c.Theme.Muted)
}

// rowsFor is how many of some rows to draw in r. If they do not all fit, the last place says how many are left out.
func rowsFor(c *figure.Canvas, r render.Rect, rows int) int {
	room := int(r.H/rowHeight + 0.01)
	if rows <= room {
		return rows
	}
	drawn := max(room-1, 0)
	r.CutTop(render.Px(drawn) * rowHeight)
	c.TextIn(r.CutTop(rowHeight), render.Left, figure.Number("and %.0f more", float64(rows-drawn), 1), render.Small,
		c.Theme.Muted)
	return drawn
}

// kind is how one kind of machinery is drawn. A technique that declares and fills it needs no drawing code of its own.
type kind struct {
	machinery node.Machinery
	// draw fills a row of at least height, in one node's part of the panel.
	draw   func(*figure.Canvas, *figure.Screen, render.Rect)
	height render.Px
	// perPlayer is the further height that it can use for each player in view beyond two.
	perPlayer render.Px
	// wide says that it has more use for width than for height.
	wide bool
	// title is for a strip, which has the panel and its words to itself, and gives way to any kind that a setting adds.
	title func(*figure.Screen) (full, brief string)
}

// kinds is in the order of drawing.
var kinds = [...]*kind{
	&copiesKind, &savesKind, &slotsKind, &queueKind, &holdingsKind, &orderKind, &targetsKind,
	&announcementsKind, &antiMessagesKind, &gaugesKind, &clocksKind, &buffersKind, &slopesKind, &commandsKind, &ticksKind,
}

func (k *kind) in(s *scenario.Scenario) bool {
	return s.Technique().Machinery.Has(k.machinery) && (k.title == nil || !Unusual(s))
}

func (k *kind) heightIn(s *scenario.Scenario) render.Px {
	players := 0
	for _, id := range s.View().Shown() {
		if id.IsPlayer() {
			players++
		}
	}
	return k.height + k.perPlayer*render.Px(max(players-2, 0))
}
