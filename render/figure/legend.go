package figure

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/render"
)

// entry is one symbol of a legend.
type entry struct {
	words string
	shown bool
	width render.Px
	draw  func(c *Canvas, at render.Point)
}

// LegendRow is the height of one row of a legend.
const LegendRow render.Px = 20

const (
	smallSymbol, wideSymbol render.Px = 14, 22
	afterSymbol, afterWords render.Px = 6, 16
)

// Legend is a list of symbols with their meanings.
type Legend struct{ entries [8]entry }

// FieldLegend explains the symbols that a scenario's fields can show.
func FieldLegend(s *scenario.Scenario) Legend {
	guesses, events := s.Technique().Guesses, s.Game().HasBall()
	ghosts := ghostMeaning(s)
	return Legend{[8]entry{
		{"seen", true, smallSymbol, func(c *Canvas, at render.Point) { c.body(render.Around(at, 11, 11), c.Theme.Ball) }},
		{ghosts, ghosts != "", smallSymbol, func(c *Canvas, at render.Point) { c.ghost(render.Around(at, 9, 9), c.Theme.Ball) }},
		{"trail", true, wideSymbol, func(c *Canvas, at render.Point) {
			c.Line(at.Add(render.Pt(-9, 0)), at.Add(render.Pt(9, 0)), render.Solid(trailWidth), c.trailColor(c.Theme.Ball, 1))
		}},
		{"correction", guesses, wideSymbol, func(c *Canvas, at render.Point) {
			c.correctionArrow(at.Add(render.Pt(-10, 3)), at.Add(render.Pt(10, 3)), at.Add(render.Pt(0, -9)), 1)
		}},
		{"guessed hit", guesses && events, smallSymbol, func(c *Canvas, at render.Point) { c.event(at, 6, node.Predicted, 1) }},
		{"confirmed hit", events, smallSymbol, func(c *Canvas, at render.Point) { c.event(at, 6, node.Confirmed, 1) }},
		{"taken back", guesses && events, 2 * smallSymbol, func(c *Canvas, at render.Point) {
			c.Line(at.Add(render.Pt(-13, 0)), at.Add(render.Pt(0, 0)), takenBackStroke, c.Theme.Wrong)
			c.event(at.Add(render.Pt(8, 0)), 4, node.Revoked, 1)
		}},
	}}
}

func ghostMeaning(s *scenario.Scenario) string {
	authority, ball := s.Technique().Authority, s.Game().HasBall()
	switch mode := s.Values().Word(scenario.Ghost.All()); {
	case mode == scenario.GhostOff:
		return ""
	case mode == scenario.GhostOfOther:
		return "on the other’s screen now"
	case mode == scenario.GhostOfServer, mode == scenario.GhostOfDecider && authority == technique.ServerDecides:
		return "on the server now"
	case ball && authority != technique.PlayersDecide:
		return "true place now (owner’s paddle, server’s ball)"
	case ball:
		return "true place now (on the nearest player’s screen)"
	default:
		return "true place now (on its owner’s screen)"
	}
}

// Size is the room that the legend takes when its rows are at most so wide.
func (l *Legend) Size(width render.Px) render.Point {
	return l.flow(width, func(*entry, render.Point) {})
}

// Legend draws a legend in r, which wraps if r is narrow.
func (c *Canvas) Legend(r render.Rect, l *Legend) {
	l.flow(r.W, func(e *entry, at render.Point) {
		at = at.Add(render.Pt(r.X, r.Y+LegendRow/2))
		e.draw(c, at.Add(render.Pt(e.width/2, 0)))
		words := render.Rect{X: at.X + e.width + afterSymbol, Y: at.Y - LegendRow/2, H: LegendRow}
		words.W = r.Right() - words.X + 1
		c.TextIn(words, render.Left, e.words, render.Small, c.Theme.Muted)
	})
}

func (l *Legend) flow(width render.Px, place func(*entry, render.Point)) (size render.Point) {
	var at render.Point
	for i := range l.entries {
		e := &l.entries[i]
		if !e.shown {
			continue
		}
		w := e.width + afterSymbol + render.Small.Width(e.words)
		if at.X > 0 && at.X+w > width+0.5 {
			at = render.Pt(0, at.Y+LegendRow)
		}
		place(e, at)
		size = render.Pt(min(max(size.X, at.X+w), width), at.Y+LegendRow)
		at.X += w + afterWords
	}
	return size
}
