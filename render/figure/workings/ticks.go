package workings

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/rollback"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
)

// ticksKind draws a rollback player's ticks, each with the other's keys: confirmed, guessed, wrong and played again.
var ticksKind = kind{
	machinery: rollback.Ticks.Machinery, draw: drawTicks, height: stripHeight,
	title: func(s *figure.Screen) (full, brief string) {
		return words.Ticks(s.Scenario, s.Node, ticksIn(s.Frame.Workings), latestRollback(s))
	},
}

func ticksIn(w *node.Workings) *rollback.TickLog {
	if logs := rollback.Ticks.In(w); len(logs) > 0 {
		return &logs[0]
	}
	return &rollback.TickLog{}
}

// latestRollback is the one to mark, if any: it is marked for a few ticks, as its first is soon out of sight.
func latestRollback(s *figure.Screen) *trace.Rollback {
	return ownRollback(s, s.Frame.At.Add(-markedFor*s.Scenario.TickLength()), s.Frame.At)
}

const markedFor = 8 // ticks

func drawTicks(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	log := ticksIn(s.Frame.Workings)
	confirmed, present := int(log.Confirmed), int(log.Present)
	inDoubt := func(w *node.Workings) int { return int(ticksIn(w).Present-ticksIn(w).Confirmed) + markedFor }
	st := newStrip(c, s, r, present, inDoubt)
	var wrong, again int
	if back := latestRollback(s); back != nil {
		wrong, again = int(back.Restored)+1, int(back.Restored)+back.Depth()
	}
	for tick := st.first; tick <= st.last; tick++ {
		l, keys := st.settled(), *log.Keys.At(tick)
		if tick > confirmed {
			l = look{c.Theme.Field.Mix(c.Theme.Muted, 0.6), 0, render.Stroke{Width: 1, Dash: 3, Gap: 3}}
		}
		if tick > max(wrong, confirmed) && tick <= again {
			l.color, l.fill = c.Theme.Field.Mix(c.Theme.Accent, 0.7), 0.25
		}
		if tick == wrong {
			l = look{c.Theme.Wrong, 0.4, render.Solid(2)}
		}
		if s.Scenario.Players() > world.B+1 {
			keys = 0 // One player's keys would not say why a tick was wrong.
		}
		st.cell(tick, keys, l)
	}
	if wrong == 0 {
		st.name(confirmed+1, present, "guessed", c.Theme.Muted)
		st.name(1, confirmed, "confirmed", c.Theme.Right)
		return
	}
	st.name(wrong, again, "played again", c.Theme.Accent)
	st.name(wrong, wrong, "wrong", c.Theme.Wrong)
	st.name(1, min(confirmed, wrong-1), "confirmed", c.Theme.Right)
	st.name(max(confirmed, again)+1, present, "guessed", c.Theme.Muted)
}
