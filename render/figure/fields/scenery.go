package fields

// What never moves: the court, the road, walls and depots, and the score over them.

import (
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

func drawScenery(b *board) {
	switch {
	case hasLanes(b.stage): // Its rails are under its dots.
	case b.stage.Has(world.Replayed): // It has no walls.
	case b.stage.Track != nil:
		drawRoad(b, b.stage.Track)
		if b.lens.Follow {
			drawFloor(b)
		}
	default:
		drawCourt(b)
	}
}

func drawCourt(b *board) {
	if b.lens.Zoom > 0 || b.box.X-b.well.X > 2*endZone || b.box.Y-b.well.Y > endZone {
		// What the picture has beside the stage would otherwise look like more of the field.
		rest := b.well
		for _, side := range [...]render.Rect{
			rest.CutLeft(max(b.box.X-b.well.X, 0)), rest.CutRight(max(b.well.Right()-b.box.Right(), 0)),
			rest.CutTop(max(b.box.Y-b.well.Y, 0)), rest.CutBottom(max(b.well.Bottom()-b.box.Bottom(), 0)),
		} {
			b.Box(side, 0, b.Theme.Grid.Fade(0.4))
		}
	}
	if b.stage.Mouth > 0 {
		b.Outline(b.box, b.length(b.stage.Corner), render.Solid(1.5), b.Theme.Field.Mix(b.Theme.Muted, 0.42))
		drawGoals(b)
	} else {
		b.Outline(b.box, 0, render.Solid(1), b.Theme.Border)
	}
	if b.lens.Follow || !b.stage.Has(world.SharedBall|world.Gravity) {
		drawFloor(b)
	}
	if middle, paint := b.box.Center(), b.Theme.Field.Mix(b.Theme.Muted, 0.24); b.stage.Has(world.SharedBall) {
		net := render.Stroke{Width: 1.25, Dash: b.box.H / 80, Gap: b.box.H / 36}
		b.Line(render.Pt(middle.X, b.box.Y), render.Pt(middle.X, b.box.Bottom()), net, paint)
		b.Ring(middle, b.box.H/7, render.Solid(1.25), paint)
	}
	drawDepots(b)
	for _, wall := range b.stage.Walls {
		b.placer.Spare(b.rect(wall))
		b.Box(b.rect(wall), 2, b.Theme.Field.Mix(b.Theme.Muted, 0.42))
	}
}

// floorPitch is the distance between the studs of a floor, in the field's units. They show when a camera moves.
const floorPitch = 12.5

func drawFloor(b *board) {
	const tightest = 20 // pixels; any closer, they would be a haze
	for y := floorPitch / 2; y < b.stage.Size.Y && b.length(floorPitch) >= tightest; y += floorPitch {
		drawStuds(b, y)
	}
}

func drawStuds(b *board, y float64) {
	size := render.Px(2.5)
	if b.lens.Follow {
		size = 4
	}
	from, to := b.point(world.Vec{X: floorPitch / 2, Y: y}), b.point(world.Vec{X: b.stage.Size.X, Y: y})
	b.Line(from, to, render.Stroke{Width: size, Gap: b.length(floorPitch)}, b.Theme.Field.Mix(b.Theme.Muted, 0.26))
}

// drawRail is the line that a dot runs on.
func drawRail(b *board, y float64) {
	b.Line(b.point(world.Vec{Y: y}), b.point(world.Vec{X: b.stage.Size.X, Y: y}), render.Solid(1.25), b.Theme.Border)
	if b.lens.Follow {
		drawStuds(b, y)
	}
}

func drawRoad(b *board, t *world.Track) {
	middle, half, radius := b.rect(t.Box), b.length(t.HalfWidth), b.length(t.Radius)
	outer, inner := middle.Inset(-half, -half), middle.Inset(half, half)
	kerb := b.Theme.Field.Mix(b.Theme.Muted, 0.42)
	b.Box(outer, radius+half, b.Theme.Field.Mix(b.Theme.Muted, 0.11))
	b.Box(inner, radius-half, b.Theme.Field)
	b.Outline(outer, radius+half, render.Solid(1.25), kerb)
	b.Outline(inner, radius-half, render.Solid(1.25), kerb)
	if half > 16 {
		dashes := render.Stroke{Width: 1.25, Dash: half / 4, Gap: half / 2.5}
		b.Outline(middle, radius, dashes, b.Theme.Field.Mix(b.Theme.Muted, 0.28))
	}

	const squares = 8
	side := 2 * half / squares
	for i := range squares {
		x := middle.Center().X - side*render.Px(i%2)
		b.Box(render.Rect{X: x, Y: inner.Bottom() + side*render.Px(i), W: side, H: side}, 0, kerb)
	}
}

func drawDepots(b *board) {
	for p, depot := range b.stage.Depots[:min(int(b.players), len(b.stage.Depots))] {
		box, color := b.rect(depot), b.Theme.Players[p]
		b.Box(box, 5, color.Fade(0.07))
		b.Outline(box, 5, render.Solid(1), b.Theme.Field.Mix(color, 0.45))
		if box.W >= 3*render.Label.Size && b.lens.Zoom <= 0 && !b.lens.Bare {
			b.write(depotLetter(b, world.Player(p)), render.Center, world.Player(p).String(), render.Label, color)
		}
	}
}

// depotLetter is at the side of the field, where nobody has to go, and away from its header.
func depotLetter(b *board, p world.Player) render.Point {
	depot := b.stage.Depots[p]
	box := b.rect(depot)
	at := render.Pt(box.X+10, box.Y+11)
	if depot.Center.X > b.stage.Size.X/2 {
		at.X = box.Right() - 10
	}
	if depot.Center.Y < b.stage.Size.Y/2 {
		at.Y = box.Bottom() - 11
	}
	return at
}

// drawScore puts it at the top of a court, and in the middle of a circuit.
func drawScore(b *board, score *world.Score) {
	if !b.stage.HasEvents() || b.lens.Bare || b.lens.Zoom > 0 && !b.lens.Follow || b.box.H < 4*render.Figure.Size {
		return
	}
	at := render.Pt(b.well.Center().X, b.well.Y+18)
	switch {
	case b.lens.Zoom > 0:
		// The stage scrolls under it, roads and walls too.
		b.Box(render.Around(at, 40*render.Px(b.players+1), 26), 6, b.Theme.Field)
	case b.stage.Track != nil:
		at = b.point(b.stage.Track.Center)
	case b.players > 2:
		at.Y = b.box.Y + max(9, b.box.H/14) // above the walls
	case len(b.stage.Walls) > 0:
		at.Y = b.box.Y + min(max(12, b.box.H/10), 18)
	}
	points := func(p world.Player) string { return b.Number("%.0f", float64(score[p]), 1) }
	if b.players == 2 {
		for p, align := range [...]render.Align{render.Right, render.Left} {
			outwards := render.Px(2*p - 1)
			at := at.Add(render.Pt(10*outwards, 0))
			at.X += outwards * (b.write(at, align, points(world.Player(p)), render.Figure, b.Theme.Muted) + 8)
			b.write(at, align, world.Player(p).String(), render.Label, b.Theme.Players[p])
		}
		return
	}
	const widest, narrowest = 40, 28
	step := min(b.box.W/render.Px(b.players), widest)
	if step < narrowest {
		return
	}
	at.X -= step * render.Px(b.players-1) / 2
	for p := range b.players {
		b.write(at.Add(render.Pt(-4, 0)), render.Right, p.String(), render.Label, b.Theme.Players[p])
		b.write(at.Add(render.Pt(-1, 0)), render.Left, points(p), render.Label, b.Theme.Muted)
		at.X += step
	}
}
