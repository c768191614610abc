package fields

import (
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// DrawMiniature fills r with some entities on a stage, squashed if need be, and returns the part that it took.
func DrawMiniature(c *figure.Canvas, r render.Rect, s *scenario.Scenario, entities []world.Entity) render.Rect {
	stage := &s.Game().Stage
	if !hasLanes(stage) {
		r = render.Around(r.Center(), min(r.W, r.H*render.Px(stage.Size.X/stage.Size.Y)), r.H)
	}
	c.Box(r, 3, c.Theme.Field)
	c.Outline(r, 3, render.Solid(1), c.Theme.Border)
	box := r.Inset(2, 2)
	scale := render.Pt(box.W/render.Px(stage.Size.X), box.H/render.Px(stage.Size.Y))
	small := board{Canvas: c, stage: stage, players: s.Players(), box: box, well: r, scale: scale}
	c.PushClip(r)
	defer c.PopClip()
	if stage.Track != nil {
		drawRoad(&small, stage.Track)
	}
	for _, wall := range stage.Walls {
		c.Box(small.rect(wall), 0, c.Theme.Field.Mix(c.Theme.Muted, 0.3))
	}
	for id := range entities {
		if e := &entities[id]; !e.Out {
			const least = 4
			body := small.outline(e.Kind, e.Pos)
			body = render.Around(body.Center(), max(body.W, least), max(body.H, least))
			symbols.Body(c, body, small.color(world.EntityID(id), e.Kind))
		}
	}
	return r
}
