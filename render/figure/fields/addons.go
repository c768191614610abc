package fields

// What the add-ons put on a player's screen.

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// drawGrowth draws what attribute scaling has added, in a paler shade under the normal size: a longer paddle, a wider reach,
// or larger targets on the shooter's own screen.
func drawGrowth(b *board, s *screen) {
	for p := range b.players {
		avatar, at, color := &s.Frame.Sights[p], s.Picture.Figures[p].Pos, b.Theme.Players[p]
		switch {
		case avatar.Growth == 0:
		case b.stage.Has(world.Paddles):
			half := world.Vec{X: b.stage.Avatar.X, Y: avatar.Growth.Of(b.stage.Avatar.Y)}
			symbols.Body(b.Canvas, b.rect(world.Box{Center: at, Half: half}), b.Theme.Field.Mix(color, 0.55))
		case b.stage.Has(world.Contested):
			b.halo(at, avatar.Growth.Of(b.stage.Reach)-b.stage.Ball.X, color)
		case s.Node == node.Of(p):
			for target := range b.players {
				if target != p && !s.Frame.Sights[target].Out {
					b.halo(s.Picture.Figures[target].Pos, avatar.Growth.Of(b.stage.Avatar.X), b.Theme.Players[target])
				}
			}
		}
	}
}

func (b *board) halo(pos world.Vec, radius float64, color render.Color) {
	b.Disc(b.point(pos), b.length(radius), color.Fade(0.14))
	b.Ring(b.point(pos), b.length(radius), render.Solid(1), color.Fade(0.5))
}

// drawAddOns draws over the entities of a player's own screen.
func drawAddOns(b *board, s *screen) {
	if !s.Node.IsPlayer() {
		return
	}
	me, values := s.Node.Player(), s.Scenario.Values()
	for _, w := range s.Meter.WindUps.Between(s.Frame.At, s.Frame.At) {
		if w.Player == me && !s.Frame.Sights[me].Out {
			symbols.WindUp(b.Canvas, b.outline(world.Avatar, s.Picture.Figures[me].Pos), w.WindUp, b.Theme.Players[me])
		}
	}
	if technique.HasAddOn(values, technique.Assistance, me) {
		drawLeads(b, s)
	}
}

// drawLeads marks where aim help would send a shot at each opponent, by the same sum that aims it.
func drawLeads(b *board, s *screen) {
	for p := range b.players {
		sight, color := &s.Frame.Sights[p], b.Theme.Players[s.Node]
		if node.Of(p) == s.Node || sight.Out || s.Frame.Sights[s.Node].Out {
			continue
		}
		led := technique.Lead(b.stage, sight.Entity, s.Frame.At.Sub(sight.Moment), s.Frame.RoundTrip)
		from, at := b.point(s.Picture.Figures[p].Pos), b.point(led)
		if s.Apart(led, sight.Pos) {
			b.Line(from, at, render.Solid(1), color.Fade(0.5))
			symbols.Crosshair(b.Canvas, at, color)
		}
	}
}

// drawLagMeter draws a phone's signal bars and the round trip. A bar goes out for each step that the round trip exceeds. It
// lies under the game, clear of a paddle and of the score.
func drawLagMeter(b *board, s *screen, roundTrip time.Duration) {
	if !s.Node.IsPlayer() || b.lens.Bare || !technique.HasAddOn(s.Scenario.Values(), technique.Exposure, s.Node.Player()) {
		return
	}
	steps := [...]time.Duration{math.MaxInt64, 300 * time.Millisecond, 150 * time.Millisecond, 60 * time.Millisecond}
	color := b.Theme.Right
	if roundTrip > steps[1] {
		color = b.Theme.Wrong
	} else if roundTrip > steps[2] {
		color = b.Theme.Warn
	}
	words := figure.Number("%.0f ms", world.Milliseconds(roundTrip), 1)
	plate := render.Rect{W: render.Small.Width(words) + 36, H: 21}
	plate.X, plate.Y = b.well.X+0.125*b.well.W, b.well.Y+4
	if plate.Right() > b.well.Center().X-22*render.Px(b.players) {
		plate.Y += 28
	}
	if _, free := b.placer.First(plate); !free {
		return
	}
	b.Box(plate, 5, b.Theme.Panel)
	for i, step := range steps {
		bar, lit := render.Rect{X: plate.X + 6 + 5*render.Px(i), W: 3, H: 4 + 3*render.Px(i)}, color
		bar.Y = plate.Bottom() - 4 - bar.H
		if roundTrip > step {
			lit = b.Theme.Border
		}
		b.Box(bar, 1, lit)
	}
	b.Text(render.Pt(plate.X+30, plate.Center().Y), render.Left, words, render.Small, color)
}
