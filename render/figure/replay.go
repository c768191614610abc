package figure

import (
	"math"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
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

// Replay draws one step of a rollback, in a close-up of what it changed.
func (c *Canvas) Replay(r render.Rect, m *Moment, rollback *trace.Rollback, step ReplayStep) {
	stage := &m.Scenario.Game().Stage
	center, extent := changedArea(rollback, stage)
	lens := CloseUp(r, stage, center, extent)
	lens.Bare = true
	if step.Act == Converging {
		later := *m
		later.At = min(rollback.At.Add(time.Duration(step.N)*m.Scenario.TickLength()), m.Meter.Until())
		c.FieldThrough(r, &later, rollback.Node, lens)
		return
	}
	c.replayOn(r, m, rollback, step, lens)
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
			if include(e.Pos); e.Kind.IsShot() {
				include(e.From)
			}
		}
	}
	room := stage.Avatar.Scale(2).Add(stage.Size.Scale(0.2))
	return low.Lerp(high, 0.5), high.Sub(low).Add(room)
}

// FilmstripHeight is the height that Filmstrip needs.
const FilmstripHeight render.Px = 66

// Filmstrip draws a cell for each tick of a rollback, as guessed and as replayed, filled as far as the step has come.
func (c *Canvas) Filmstrip(r render.Rect, rollback *trace.Rollback, step ReplayStep) {
	depth := rollback.Depth()
	names, ticks := r.CutLeft(Gutter), r.CutBottom(18)
	names.H = r.H
	c.TextIn(ticks, render.Left, c.Number("saved tick %.0f", float64(rollback.Restored), 1), render.Small, c.Theme.Muted)
	c.TextIn(ticks, render.Right, c.Number("now %.0f", float64(rollback.Restored)+float64(depth), 1), render.Small, c.Theme.Muted)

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
		for _, e := range row.film.Events {
			if n := int(e.Tick - rollback.Restored); n <= row.done && e.Kind.Disputable() {
				c.event(cells.Column(n, depth+1, gap).Center(), 6, statusIn(rollback, &e, discarded && replayed == depth), 1)
			}
		}
	}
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

func (c *Canvas) replayOn(render.Rect, *Moment, *trace.Rollback, ReplayStep, Lens) {}
