package fields

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// Act is one part of a rollback.
type Act uint8

// The acts, in order.
const (
	Guessing Act = iota
	Restoring
	Replaying
	Converging
)

// ReplayStep is a place in a rollback. N counts ticks from the restored one or, while converging, frames from the first.
type ReplayStep struct {
	Act Act
	N   int
}

// DrawReplay draws one step of a rollback, in a close-up of what it changed.
func DrawReplay(c *figure.Canvas, r render.Rect, m *figure.Moment, rollback *trace.Rollback, step ReplayStep) {
	stage := &m.Scenario.Game().Stage
	center, extent := changedArea(rollback, stage)
	lens := CloseUp(r, stage, center, extent)
	// The place of the action matters more than filling the picture with the stage.
	lens.Bare, lens.Center = true, center
	if step.Act == Converging {
		later := *m
		later.At = min(rollback.At.Add(time.Duration(step.N)*m.Scenario.TickLength()), m.Meter.Until())
		Draw(c, r, &later, rollback.Node, lens)
		return
	}
	b := openBoard(c, r, m.Scenario, lens)
	defer b.close()
	if step.Act == Guessing {
		b.guess(rollback, step.N)
	} else {
		b.replay(rollback, step.N)
	}
}

// guess draws the first history, as far as a tick.
func (b *board) guess(r *trace.Rollback, n int) {
	for id, e := range r.Was.Frames[n] {
		b.LineTo(b.filmPath(r.Was.Frames[:n+1], world.EntityID(id))...)
		b.Stroke(render.Solid(symbols.TrailWidth), symbols.TrailColor(b.Canvas, b.color(world.EntityID(id), e.Kind), 1))
	}
	b.filmAt(r, &r.Was, n)
}

// replay draws the second history as far as a tick, over all of the first.
func (b *board) replay(r *trace.Rollback, n int) {
	for i := range r.Is.Frames[0] {
		id := world.EntityID(i)
		if !changed(r, i) {
			continue
		}
		b.faintCopy(id, &r.Was.Frames[r.Depth()][id], 1)
		symbols.WrongPath(b.Canvas, b.filmPath(r.Was.Frames[fork(r.Rollback, id):], id), 1)
		symbols.RedonePath(b.Canvas, b.filmPath(r.Is.Frames[:n+1], id), 1)
	}
	for i := range r.Was.Events {
		if e := &r.Was.Events[i]; e.Kind.Disputable() && statusIn(r, e, true) == node.Revoked {
			b.eventMark(e, statusIn(r, e, n == r.Depth()), 1)
		}
	}
	b.filmAt(r, &r.Is, n)
	if n > 0 {
		return
	}
	// The restore is a leap back, from where each thing had got to.
	for id, e := range r.Was.Frames[r.Depth()] {
		if from, to := b.point(e.Pos), b.point(r.Is.Frames[0][id].Pos); !e.Absent() && !r.Is.Frames[0][id].Absent() {
			b.leapBack(from, to)
		}
	}
}

func (b *board) leapBack(from, to render.Point) {
	const gap = 14
	if way := to.Sub(from); way.Len() > 3*gap {
		step := way.Scale(gap / way.Len())
		b.Line(from.Add(step), to.Sub(step.Scale(1.5)), render.Solid(1.5), b.Theme.Accent)
		symbols.Arrowhead(b.Canvas, to.Sub(step), way, 9, b.Theme.Accent)
	}
}

// filmAt draws one frame of a film, with the events up to it.
func (b *board) filmAt(r *trace.Rollback, film *node.Film, n int) {
	for i := range film.Events {
		if e := &film.Events[i]; e.Tick <= r.Restored+world.Tick(n) {
			if e.Kind == world.Hit || e.Kind == world.Miss {
				b.tracer(e, 1)
			}
			if e.Kind.Disputable() {
				b.eventMark(e, node.Predicted, 1)
			}
		}
	}
	drawEntities(b, film.Frames[n])
}

// changed reports whether an entity took another path in the replay.
func changed(r *trace.Rollback, id int) bool {
	for n, was := range r.Was.Frames {
		if is := &r.Is.Frames[n][id]; was[id].Pos != is.Pos || was[id].Out != is.Out {
			return true
		}
	}
	return false
}

// changedArea bounds both paths of whatever changed, and the events, with room around them.
func changedArea(r *trace.Rollback, stage *world.Stage) (center, extent world.Vec) {
	low, high := world.Vec{X: math.Inf(1), Y: math.Inf(1)}, world.Vec{X: math.Inf(-1), Y: math.Inf(-1)}
	include := func(p world.Vec) {
		low, high = world.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, world.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	for _, film := range [...]*node.Film{&r.Was, &r.Is} {
		for id := range film.Frames[0] {
			if id != int(r.Player) && !changed(r, id) {
				continue
			}
			for _, frame := range film.Frames {
				if !frame[id].Absent() {
					include(frame[id].Pos)
				}
			}
		}
		for _, e := range film.Events {
			include(e.Pos)
			if e.Kind.IsShot() {
				include(e.From)
			}
		}
	}
	room := stage.Avatar.Scale(2).Add(stage.Size.Scale(0.2))
	return low.Lerp(high, 0.5), high.Sub(low).Add(room)
}

// statusIn is Revoked for a guessed event that the finished replay lacks. The rest may still be guesses.
func statusIn(r *trace.Rollback, e *world.Event, judged bool) node.Status {
	for i := range r.Is.Events {
		judged = judged && r.Is.Events[i].EventID != e.EventID
	}
	if judged {
		return node.Revoked
	}
	return node.Predicted
}

// FilmstripHeight is the height that DrawFilmstrip needs.
const FilmstripHeight render.Px = 66

// DrawFilmstrip draws a cell for each tick of a rollback, as guessed and as replayed, filled as far as the step has come.
func DrawFilmstrip(c *figure.Canvas, r render.Rect, rollback *trace.Rollback, step ReplayStep) {
	depth := rollback.Depth()
	names, ticks := r.CutLeft(figure.Gutter), r.CutBottom(18)
	names.H = r.H
	c.TextIn(ticks, render.Left, figure.Number("saved tick %.0f", float64(rollback.Restored), 1), render.Small, c.Theme.Muted)
	now := rollback.Restored + world.Tick(depth)
	c.TextIn(ticks, render.Right, figure.Number("now %.0f", float64(now), 1), render.Small, c.Theme.Muted)

	guessed, replayed := depth, 0
	switch step.Act {
	case Guessing:
		guessed, replayed = step.N, -1
	case Replaying:
		replayed = step.N
	case Converging:
		replayed = depth
	case Restoring:
	}
	gap := min(r.W/render.Px(depth+1)/5, 3)
	for i, row := range [...]struct {
		name string
		film *node.Film
		done int
	}{{"Guess", &rollback.Was, guessed}, {"Replay", &rollback.Is, replayed}} {
		c.TextIn(names.Row(i, 2, 4), render.Left, row.name, render.Label, c.Theme.Muted)
		cells, discarded := r.Row(i, 2, 4), i == 0 && step.Act != Guessing
		for n := range depth + 1 {
			cell, color := cells.Column(n, depth+1, gap), c.Theme.Field
			switch {
			case n > row.done:
			case n == 0:
				color = c.Theme.Accent
			case discarded:
				color = c.Theme.Field.Mix(c.Theme.Wrong, 0.2)
			default:
				color = c.Theme.Field.Mix(c.Theme.Accent, 0.3)
			}
			c.Box(cell, 3, color)
			if n == row.done && !discarded && step.Act != Converging {
				c.Outline(cell, 3, render.Solid(2), c.Theme.Accent)
			}
		}
		named := cells.Column(0, depth+1, gap).Right()
		for _, e := range row.film.Events {
			if n := int(e.Tick - rollback.Restored); n <= row.done && e.Kind.Disputable() {
				at := cells.Column(n, depth+1, gap).Center()
				symbols.Verdict(c, at, 6, &e, statusIn(rollback, &e, discarded && replayed == depth), 1)
				// Each name stands before its mark, where there is room.
				if name := e.Kind.String(); at.X-12-render.Small.Width(name) > named {
					c.Text(at.Add(render.Pt(-12, 0)), render.Right, name, render.Small, c.Theme.Text)
				}
				named = at.X + 8
			}
		}
	}
}
