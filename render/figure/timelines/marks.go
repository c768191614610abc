package timelines

// What happened on the lanes: keys, corrections, rollbacks and events.

import (
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
)

// quiet is how much of the panel's colour is mixed into the marks that are not lit.
const quiet = 0.45

func (l *lanes) keyPoint(stroke *trace.Stroke) render.Point {
	owner := node.Of(stroke.Player)
	return l.point(owner, stroke.At).Add(render.Pt(0, 10*l.outwards(owner)))
}

func drawKeys(c *figure.Canvas, l *lanes, pick *picker) {
	// A stroke is filed under the tick that read it.
	until := min(l.Axis.To().Add(l.Scenario.TickLength()+network.LongestWait), l.Meter.Until())
	for i, stroke := range l.Meter.Trace.Strokes.Between(l.Axis.From, until) {
		if owner := node.Of(stroke.Player); l.has(owner) && stroke.At <= l.Axis.To().Add(l.Scenario.TickLength()) {
			at, color := l.keyPoint(stroke), c.NodeColor(owner)
			if l.Lit == nil || l.Lit.Chain.Key != *stroke {
				color = color.Mix(c.Theme.Panel, quiet)
			}
			symbols.Key(c, at, stroke.Keys, color)
			pick.offer(explain.AboutKey, i, at, at, markReach)
		}
	}
}

func drawCorrections(c *figure.Canvas, l *lanes, pick *picker) {
	// A run of small corrections is sampled, or it would read as a thick lane.
	var small [node.MaxNodes]sampler
	spacing := l.Axis.Duration(16)
	for i, fix := range l.Meter.Trace.Corrections.Between(l.Axis.From.Add(-spacing), l.until) {
		size := render.Px(4.5)
		if l.Meter.Size(fix) < measure.Noticeable {
			size = 3
			if !small[fix.Node].admits(fix.At, spacing) {
				continue
			}
		}
		if at := l.point(fix.Node, fix.At); l.has(fix.Node) {
			symbols.CorrectionMark(c, at, size, c.Theme.Wrong.Mix(c.Theme.Panel, quiet/2))
			pick.offer(explain.AboutCorrection, i, at, at, markReach-4.5+size)
		}
	}
}

// arcOf is where a rollback's arc starts, and where it lands: at the frame that first showed the restored tick.
func (l *lanes) arcOf(r *trace.Rollback) (from, to render.Point, rise render.Px) {
	back := time.Duration(r.Depth()+1) * l.Scenario.TickLength()
	from, to = l.point(r.Node, r.At), l.point(r.Node, r.At.Add(-back))
	return from, to, min(6+(from.X-to.X)/6, l.highestArc) * l.outwards(r.Node)
}

func drawRollbacks(c *figure.Canvas, l *lanes, pick *picker) {
	const longest = 2 * time.Second
	var crowd [node.MaxNodes]sampler
	// The more there are, the lower and paler each is. Counting a whole run's keeps that from changing as they scroll by.
	log, height, paleness := &l.Meter.Trace.Rollbacks, render.Px(0.7), float32(quiet)
	if kept := l.Meter.Until() - l.Meter.Trace.From; float64(log.End()-log.First())*float64(l.Axis.Span) > 12*float64(kept) {
		height, paleness = 0.45, 0.62
	}
	for i, r := range l.Meter.Trace.Rollbacks.Between(l.Axis.From, min(l.Axis.To().Add(longest), l.Meter.Until())) {
		from, to, rise := l.arcOf(r)
		if l.has(r.Node) && to.X < l.Axis.Left+l.Axis.Width && crowd[r.Node].admits(r.At, l.Axis.Duration(12)) {
			symbols.RollbackArc(c, from, to, rise*height, 1, c.Theme.Wrong.Mix(c.Theme.Panel, paleness))
			top := from.Lerp(to, 0.5).Add(render.Pt(0, rise*height))
			pick.offer(explain.AboutRollback, i, top, top, markReach)
			pick.offer(explain.AboutRollback, i, from, from, markReach)
		}
	}
}

// drawEvents marks a guess where it first showed, and its verdict where that came. A guess that no frame showed has none.
func drawEvents(c *figure.Canvas, l *lanes, pick *picker, from, to world.Instant) {
	// What took a revoked event's place comes at the same instant, and must not hide its cross.
	drawVerdicts(c, l, pick, from, to, false)
	drawVerdicts(c, l, pick, from, to, true)
}

func drawVerdicts(c *figure.Canvas, l *lanes, pick *picker, from, to world.Instant, revoked bool) {
	t := l.Meter.Trace
	for i, v := range t.Verdicts.Between(from, min(to, l.Meter.Until())) {
		if revoked != (v.Status == node.Revoked) {
			continue
		}
		unseen := revoked && !l.Meter.TakenBack(v) || l.settledAtOnce(i)
		if unseen || !l.has(v.Node) || !v.Event.Kind.Disputable() {
			continue
		}
		at, reach := l.point(v.Node, v.At), eventReach
		if revoked {
			reach = crossReach
			guess := l.point(v.Node, measure.Guessed(t, v)).Add(render.Pt(7, 0))
			if guess.X < at.X {
				c.Line(guess, at, render.Solid(3), c.Theme.Panel)
				c.Line(guess, at, symbols.TakenBackStroke, c.Theme.Wrong)
			}
		}
		// The plate hides a correction at the same place, which would make a third symbol of the two.
		c.Disc(at, 6.5, c.Theme.Panel)
		opacity := float32(1 - quiet)
		if revoked || l.Lit != nil && l.Lit.Subject.At == v.At {
			opacity = 1
		}
		symbols.Verdict(c, at, 5.5, &v.Event, v.Status, opacity)
		pick.offer(explain.AboutEvent, i, at, at, reach)
	}
}

// settledAtOnce reports whether a verdict is a guess that the same tick confirmed or revoked.
func (l *lanes) settledAtOnce(i int) bool {
	guess := l.Meter.Trace.Verdicts.At(i)
	for j, v := range l.Meter.Trace.Verdicts.Between(guess.At, guess.At) {
		if guess.Status == node.Predicted && j > i && v.Node == guess.Node && v.Event.EventID == guess.Event.EventID {
			return true
		}
	}
	return false
}
