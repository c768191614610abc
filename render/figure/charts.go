package figure

import (
	"math"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// ErrorChart plots how far each player's screen is from its ghosts. The scale covers the worst error, in percent.
func (c *Canvas) ErrorChart(a *Axis, top, height render.Px, m *Moment, worst float64) {
	band, full := a.band(top, height).Inset(0, 3), min(5*math.Ceil(max(worst, 1)/5), 100)
	c.gutter(a, band.Bottom()-6, "Error", render.Label, c.Theme.Muted)
	if band.H > 2*render.Small.Size {
		c.gutter(a, band.Y+4, c.Number("%.0f %%", full, 1), render.Small, c.Theme.Muted)
	}
	c.frameBand(band)
	for _, id := range Trio {
		if id.IsPlayer() {
			c.curve(a, band, m, id, func(p *measure.Picture) float64 { return 1 - p.Error/full })
		}
	}
}

// Plotted is the entity whose position a scenario plots, if any.
func Plotted(s *scenario.Scenario) (id world.EntityID, ok bool) {
	switch s.Values().Word(scenario.Plot.All()) {
	case setting.Auto:
		return world.A.Avatar(), !s.Game().HasBall()
	case "a":
		return world.A.Avatar(), true
	case "b":
		return world.B.Avatar(), true
	case "ball":
		return s.Players().Avatar(), s.Game().HasBall()
	default:
		return 0, false
	}
}

// PositionChart plots where each node draws one entity, over time.
func (c *Canvas) PositionChart(a *Axis, top, height render.Px, m *Moment, id world.EntityID) {
	band, stage := a.band(top, height).Inset(0, 3), &m.Scenario.Game().Stage
	isAvatar := id < m.Scenario.Players().Avatar()
	vertical := isAvatar && !hasLanes(stage)
	c.frameBand(band)
	for _, viewer := range [...]node.ID{node.Server, node.Of(world.A), node.Of(world.B)} {
		c.curve(a, band, m, viewer, func(p *measure.Picture) float64 {
			if vertical {
				return p.Figures[id].Pos.Y / stage.Size.Y
			}
			return 1 - p.Figures[id].Pos.X/stage.Size.X
		})
	}

	high, low := "right", "left"
	if vertical {
		high, low = "top", "bottom"
	}
	c.gutter(a, band.Y+6, high, render.Small, c.Theme.Muted)
	c.gutter(a, band.Bottom()-7, low, render.Small, c.Theme.Muted)
}

// PositionLegend names the plotted entity, and says which curve is whose.
func (c *Canvas) PositionLegend(r render.Rect, s *scenario.Scenario, id world.EntityID) {
	title := "The ball"
	if id < s.Players().Avatar() {
		title = c.Join(c.Join(world.Player(id).String(), "’s "), s.Game().AvatarNoun)
	}
	legend := Legend{[8]entry{
		{"on A", true, wideSymbol, func(c *Canvas, at render.Point) { c.curveSample(at, node.Of(world.A)) }},
		{"on the server", true, wideSymbol, func(c *Canvas, at render.Point) { c.curveSample(at, node.Server) }},
		{"on B", true, wideSymbol, func(c *Canvas, at render.Point) { c.curveSample(at, node.Of(world.B)) }},
	}}
	titleWidth, legendWidth := render.Label.Width(title)+afterWords, legend.Size(math.MaxFloat32).X
	c.Box(render.Rect{X: r.X - 1, Y: r.Y, W: min(titleWidth+legendWidth+afterSymbol, r.W), H: r.H}, 0, c.Theme.Panel)
	c.TextIn(r.CutLeft(titleWidth), render.Left, title, render.Label, c.Theme.Text)
	if legendWidth <= r.W {
		c.Legend(r, &legend)
	}
}

func (c *Canvas) curveSample(at render.Point, id node.ID) {
	c.Line(at.Add(render.Pt(-9, 0)), at.Add(render.Pt(10, 0)), curveStroke(id), c.NodeColor(id))
}

func curveStroke(id node.ID) render.Stroke {
	switch id {
	case node.Server:
		return render.Solid(1)
	case node.Of(world.B):
		return secondStroke
	default:
		return render.Solid(secondStroke.Width)
	}
}

func (c *Canvas) frameBand(band render.Rect) {
	for _, y := range [...]render.Px{band.Y, band.Bottom()} {
		c.Line(render.Pt(band.X, y), render.Pt(band.Right(), y), render.Solid(1), c.Theme.Grid)
	}
}

// curve joins a node's frames. depth is 0 at the top of the band and 1 at its bottom.
func (c *Canvas) curve(a *Axis, band render.Rect, m *Moment, id node.ID, depth func(*measure.Picture) float64) {
	// Dashes are laid from a path's start, so each path starts at a fixed time, or they would crawl as the axis scrolls.
	piece, tick := world.Instant(a.Span/2), 2*m.Scenario.TickLength()
	start := max(a.From.Add(-tick)/piece*piece, 0)
	c.PushClip(band.Inset(0, -2))
	for i, frame := range m.Meter.Trace.Frames.Between(start, min(a.To().Add(tick), m.Meter.Until())) {
		if frame.Node != id {
			continue
		}
		point := render.Pt(a.X(frame.At), band.Y+band.H*render.Px(world.Clamp(depth(m.Meter.Pictures.At(i)), 0, 1)))
		c.points = append(c.points, point)
		if frame.At >= start+piece {
			c.flush(curveStroke(id), c.NodeColor(id))
			c.points, start = append(c.points, point), frame.At/piece*piece
		}
	}
	c.flush(curveStroke(id), c.NodeColor(id))
	c.PopClip()
}
