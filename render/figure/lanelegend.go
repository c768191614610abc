package figure

import (
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// TimelineLegend explains the symbols of the timeline.
func TimelineLegend(s *scenario.Scenario) Legend {
	guesses := s.Technique().Guesses
	return Legend{[8]entry{
		{"key down, up", true, wideSymbol, func(c *Canvas, at render.Point) {
			c.key(at.Add(render.Pt(-6, 0)), world.Up, c.Theme.Muted)
			c.key(at.Add(render.Pt(7, 0)), 0, c.Theme.Muted)
		}},
		{"its way to the screens", true, smallSymbol, func(c *Canvas, at render.Point) {
			c.Line(at.Add(render.Pt(-6, -5)), at.Add(render.Pt(6, 5)), render.Solid(routeWidth), c.Theme.Muted)
		}},
		{"correction", guesses, 10, func(c *Canvas, at render.Point) { c.correctionMark(at, 5, c.Theme.Wrong) }},
		{"lost", true, 10, func(c *Canvas, at render.Point) { c.lost(at, 1) }},
		{"waiting", true, smallSymbol, func(c *Canvas, at render.Point) { c.stall(at.X-7, at.X+7, at.Y) }},
	}}
}
