package workings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/words"
)

// clocksKind draws a node's clock against true time, before and after it is set, and under that the latest exchange of
// readings or its error over the last while.
var clocksKind = kind{machinery: node.Clocks, draw: drawClock, height: 108}

const clockHistory, clockSampling = 12 * time.Second, 100 * time.Millisecond

// aheadOfTruth is by how much a frame's own clock, and that clock as it has been set, are ahead, in milliseconds.
func aheadOfTruth(f *trace.Frame) (own, set float64) {
	ahead := f.OwnClock.Sub(world.Time(f.At))
	return world.Milliseconds(ahead), world.Milliseconds(ahead + f.ClockSetBy)
}

// onlyKeepsTime reports whether a node has no machinery but the clock that the others go by, which nothing sets.
func onlyKeepsTime(m *figure.Moment, id node.ID) bool {
	averaged := node.SyncMethod(m.Scenario.Values().Word(node.ClockSync.All())) == node.Berkeley
	return m.Uses(node.Clocks) && !averaged && m.Scenario.Layout().ClockOf(id) == id && m.Meter.Trace.Machinery[id] == 0
}

// worstClocks cuts a list of nodes down to as many as there is room for. The truest clocks have the least to show.
func worstClocks(m *figure.Moment, nodes []node.ID, room int) []node.ID {
	for len(nodes) > room {
		truest, least := 0, math.Inf(1)
		for i, id := range nodes {
			var off float64
			if s, ok := m.Screen(id); ok {
				own, set := aheadOfTruth(s.Frame)
				off = max(math.Abs(own), math.Abs(set))
			}
			// Of equals, the clock that the others go by says the least.
			if off < least || off == least && !onlyKeepsTime(m, nodes[truest]) {
				truest, least = i, off
			}
		}
		nodes = slices.Concat(nodes[:truest], nodes[truest+1:]) // The list may be the scenario's own.
	}
	return nodes
}

// clockScales are the farthest that the ruler and the chart reach. All the nodes share them.
func clockScales(s *figure.Screen) (ruler, chart float64) {
	const least = 10
	ruler, chart = least, least
	for _, id := range s.Scenario.View().Shown() {
		if other, ok := s.Screen(id); ok {
			own, set := aheadOfTruth(other.Frame)
			ruler = max(ruler, own, -own, set, -set)
		}
		clockErrors(s, id, func(_ world.Instant, ahead float64) { chart = max(chart, ahead, -ahead) })
	}
	return figure.RoundUp(ruler), figure.RoundUp(chart)
}

func clockErrors(s *figure.Screen, id node.ID, visit func(at world.Instant, ahead float64)) {
	t, step := s.Meter.Trace, world.Instant(clockSampling)
	for at := max(s.At.Add(-clockHistory)/step+1, 0) * step; at < s.At+step; at += step {
		if i, ok := t.FrameAt(id, min(at, s.At)); ok {
			visit(min(at, s.At), world.Milliseconds(t.Frames.At(i).ClockError))
		}
	}
}

func drawClock(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	ruler, chart := clockScales(s)
	own, set := aheadOfTruth(s.Frame)
	color := c.NodeColor(s.Node)

	words := r.CutTop(rowHeight)
	reading := func(text string, mark func(render.Point)) {
		mark(render.Pt(words.X+5, words.Center().Y))
		words.CutLeft(15)
		c.TextIn(words.CutLeft(render.Small.Width(text)+10), render.Left, text, render.Small, c.Theme.Text)
	}
	unset := func(at render.Point) {
		c.Disc(at, 5, c.Theme.Panel)
		c.Ring(at, 4.5, render.Solid(1.5), color)
	}
	reading(c.Number("own %+.0f ms", own, 1), unset)
	setting := "not moved"
	if s.Frame.ClockSetBy != 0 {
		setting = c.Number("set to %+.0f ms", set, 1)
	}
	reading(setting, func(at render.Point) { c.Disc(at, 5, color) })

	rail := r.CutTop(32).Inset(6, 0)
	on := func(ahead float64) render.Point {
		return render.Pt(rail.Center().X+rail.W/2*render.Px(ahead/ruler), rail.Y+9)
	}
	c.Line(on(-ruler), on(ruler), render.Solid(1), c.RailColor())
	c.Line(on(0).Add(render.Pt(0, -8)), on(0).Add(render.Pt(0, 8)), render.Solid(1.5), c.Theme.Muted)
	c.Text(on(0).Add(render.Pt(0, 16)), render.Center, "true time", render.Small, c.Theme.Muted)
	c.Text(on(-ruler).Add(render.Pt(-6, 16)), render.Left, "behind", render.Small, c.Theme.Muted)
	c.Text(on(ruler).Add(render.Pt(6, 16)), render.Right, "ahead", render.Small, c.Theme.Muted)
	if move := on(set).Sub(on(own)); move.Len() > 18 {
		tip := on(set).Sub(move.Scale(6 / move.Len()))
		c.Line(on(own), tip, render.Solid(1.5), color)
		symbols.Arrowhead(c, tip, move, 7, color)
	}
	unset(on(own))
	c.Disc(on(set), 5, color)

	r.CutTop(4)
	if s.Node == s.Scenario.Layout().ClockOf(s.Node) {
		return
	}
	const roomForBoth = 420
	switch latest, found := latestExchange(s.Moment, s.Node); {
	case found && r.W >= roomForBoth:
		drawExchange(c, r.Column(0, 2, panelGap), latest)
		drawClockChart(c, s, r.Column(1, 2, panelGap), chart)
	case found && !clocksDrift(s):
		drawExchange(c, r, latest)
	default:
		drawClockChart(c, s, r, chart)
	}
}

// clocksDrift reports whether the node's error changes by itself, which only the chart can show.
func clocksDrift(s *figure.Screen) bool {
	drift := func(id node.ID) float64 {
		if !id.IsPlayer() {
			return 0
		}
		return s.Scenario.Values().Number(scenario.ClockDrift.For(int(id)))
	}
	return drift(s.Node) != drift(s.Scenario.Layout().ClockOf(s.Node))
}

// drawClockChart plots the error against the reference clock, with the present at the right.
func drawClockChart(c *figure.Canvas, s *figure.Screen, r render.Rect, scale float64) {
	label := r.CutLeft(render.Small.Width("±0000 ms") + 6)
	c.Text(render.Pt(label.X, label.Center().Y-8), render.Left, "error", render.Small, c.Theme.Muted)
	c.Text(render.Pt(label.X, label.Center().Y+8), render.Left, clockScaleWords(scale), render.Small, c.Theme.Muted)
	c.Box(r, 3, c.Theme.Field)
	band := r.Inset(3, 3)
	c.Line(render.Pt(band.X, band.Center().Y), render.Pt(band.Right(), band.Center().Y), render.Solid(1), c.Theme.Border)
	clockErrors(s, s.Node, func(at world.Instant, ahead float64) {
		x := band.Right() - band.W*render.Px(s.At.Sub(at))/render.Px(clockHistory)
		c.LineTo(render.Pt(x, band.Center().Y-band.H/2*render.Px(ahead/scale)))
	})
	c.Stroke(render.Solid(1.5), c.NodeColor(s.Node))
}

func clockScaleWords(milliseconds float64) string {
	if milliseconds >= 1000 {
		return figure.Number("±%.0f s", milliseconds/1000, 1)
	}
	return figure.Number("±%.0f ms", milliseconds, 1)
}

// exchange is a question about the time and its answer, in true time.
type exchange struct {
	asker, answerer    node.ID
	asked, read, heard world.Instant
}

// latestExchange is the latest whole one between a node and the one whose clock it follows.
func latestExchange(m *figure.Moment, id node.ID) (e exchange, found bool) {
	method := node.SyncMethod(m.Scenario.Values().Word(node.ClockSync.All()))
	e.asker, e.answerer = id, m.Scenario.Layout().ClockOf(id)
	if method == node.Berkeley {
		e.asker, e.answerer = e.answerer, e.asker
	}
	var answer node.Message
	packets := &m.Meter.Trace.Packets
	for i, oldest := packets.After(m.At)-1, packets.After(m.At.Add(-clockHistory)); i >= oldest; i-- {
		switch p := packets.At(i); {
		case !p.Sync || p.Copy || p.Resend:
		case answer != nil:
			if p.From == e.asker && p.To == e.answerer && node.Answers(answer, p.Body) {
				e.asked = p.Sent
				return e, true
			}
		case p.From == e.answerer && p.To == e.asker && !p.Lost && p.Delivered() <= m.At && method.IsReading(p.Body):
			answer, e.read, e.heard = p.Body, p.Sent, p.Delivered()
		}
	}
	return e, false
}

// drawExchange draws the way there and back as it was and, dashed, as the asker takes it to have been.
func drawExchange(c *figure.Canvas, r render.Rect, e exchange) {
	there, back := world.Milliseconds(e.read.Sub(e.asked)), world.Milliseconds(e.heard.Sub(e.read))
	caption := r.CutBottom(rowHeight - 2)
	lines := words.Exchange(there, back)
	line := cmp.Or(render.Small.FirstThatFits(caption.W, lines[:]...), lines[len(lines)-1])
	c.TextIn(caption, render.Left, line, render.Small, c.Theme.Text)

	const halfLine = 8
	asks, answers := fmt.Sprintf(words.Asks, e.asker), e.answerer.String()
	names := r.CutLeft(max(render.Small.Width(asks), render.Small.Width(answers)) + 6)
	c.Box(r, 3, c.Theme.Field)
	span := r.Inset(10, halfLine)
	c.Text(render.Pt(names.X, span.Y), render.Left, asks, render.Small, c.NodeColor(e.asker))
	c.Text(render.Pt(names.X, span.Bottom()), render.Left, answers, render.Small, c.NodeColor(e.answerer))
	for _, y := range [...]render.Px{span.Y, span.Bottom()} {
		c.Line(render.Pt(r.X, y), render.Pt(r.Right(), y), render.Solid(1), c.Theme.Border)
	}
	asked, heard := render.Pt(span.X, span.Y), render.Pt(span.Right(), span.Y)
	assumed := render.Pt(span.Center().X, span.Bottom())
	read := assumed
	if there != back {
		read.X = span.X + span.W*render.Px(there/(there+back))
	}
	if read.Sub(assumed).Len() > 2 {
		c.Path(symbols.GhostStroke, c.Theme.Muted, asked, assumed, heard)
		c.Line(read, assumed, render.Solid(3), c.Theme.Wrong)
	}
	c.Line(asked, read, render.Solid(1.5), c.NodeColor(e.asker))
	c.Line(read, heard, render.Solid(1.5), c.NodeColor(e.answerer))
	symbols.Arrowhead(c, heard, heard.Sub(read), 7, c.NodeColor(e.answerer))
	c.Disc(asked, 3, c.NodeColor(e.asker))
	c.Disc(read, 3, c.NodeColor(e.answerer))
}
