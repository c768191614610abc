package timelines

// The one story that is lit on the lanes.

import (
	"fmt"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/labels"
	"github.com/laglab/laglab/render/words"
)

const chainWidth render.Px = 2.5

func drawChain(c *figure.Canvas, l *lanes, pick *picker) {
	story, chain := l.Lit, &l.Lit.Chain
	for _, leg := range chain.Legs() {
		if leg.From != leg.To && l.has(leg.From) && l.has(leg.To) {
			offerLit(l, pick, &leg)
		}
	}
	for _, reaction := range story.Duel {
		drawReaction(c, l, reaction)
	}
	if p := &story.Packet; p.Body != nil {
		if from, to := l.flight(p); l.has(p.From) && l.has(p.To) {
			c.Line(from, to, render.Solid(chainWidth), c.Theme.Text)
			c.Disc(from, 3.5, c.Theme.Text)
			if p.Lost {
				symbols.Lost(c, to, 1)
			} else {
				symbols.Arrowhead(c, to, to.Sub(from), 9, c.Theme.Text)
			}
		}
		return
	}
	for _, leg := range chain.Legs() {
		if l.has(leg.From) && l.has(leg.To) {
			c.Line(l.point(leg.From, leg.Start), l.point(leg.To, leg.End), render.Solid(chainWidth), c.Theme.Text)
		}
	}
	if l.has(chain.From) && len(chain.Legs()) > 0 {
		c.Disc(l.point(chain.From, chain.Start), 3.5, c.Theme.Text)
	}
	switch end := l.point(chain.To, chain.End); {
	case !l.has(chain.To):
	case story.Rollback.Rollback != nil:
		from, to, rise := l.arcOf(&story.Rollback)
		symbols.RollbackArc(c, from, to, rise, 2, c.Theme.Wrong)
	case story.Subject.Topic == explain.AboutCorrection:
		symbols.CorrectionMark(c, end, 7, c.Theme.Wrong)
	default:
		c.Disc(end, 3.5, c.Theme.Text)
	}
}

// drawReaction thickens a player's lane from their first sight of the other to their shot.
func drawReaction(c *figure.Canvas, l *lanes, r explain.Reaction) {
	if id := node.Of(r.Player); l.has(id) {
		saw, tick := l.point(id, r.Saw), render.Pt(0, 6)
		c.Line(saw, l.point(id, r.Fired), render.Solid(4), c.NodeColor(id))
		c.Line(saw.Sub(tick), saw.Add(tick), render.Solid(2), c.NodeColor(id))
		l.placer.Avoid(render.Rect{X: saw.X, Y: saw.Y - 2, W: l.Axis.X(r.Fired) - saw.X, H: 4})
	}
}

// DrawLabels names the two ends of the lit story. Draw them last, so that the playhead does not strike them through.
func DrawLabels(c *figure.Canvas, s *Viewport, m *figure.Moment) {
	if s.Lit == nil || s.Lit.Packet.Body != nil {
		return
	}
	l, chain := layLanes(s, m), &s.Lit.Chain
	if chain.End <= m.At && chain.End >= s.Axis.From && chain.End <= s.Axis.To() {
		// The playhead often stands right on the story's event.
		c.PushClip(s.Axis.Band(s.Top, s.Height))
		drawEvents(c, l, new(picker), chain.End, chain.End)
		c.PopClip()
	}
	placeStory(c, l)
	for _, label := range l.placed {
		label.Draw(c.List)
	}
}

func placeStory(c *figure.Canvas, l *lanes) {
	story := l.Lit
	if story == nil || story.Packet.Body != nil {
		return
	}
	chain, color := &story.Chain, c.Theme.Text
	if story.Disputed || story.Rollback.Rollback != nil || story.Subject.Topic == explain.AboutCorrection {
		color = c.Theme.Wrong
	}
	// A label is beside an instant of a lane: on the given side if there is room, or else on the other.
	label := func(text string, id node.ID, at world.Instant, side render.Px, color render.Color) {
		if text == "" || !l.has(id) || at < l.Axis.From || at > l.Axis.To() {
			return
		}
		tag := labels.Tag(c.Theme, text, color)
		for _, side := range [...]render.Px{side, -side} {
			anchor := l.point(id, at)
			if r := &story.Rollback; side < 0 && r.Rollback != nil && r.Node == id {
				_, landing, _ := l.arcOf(r)
				anchor.X = min(anchor.X, landing.X)
			}
			if l.place(tag, render.Around(anchor, 18, 4), render.Pt(side, l.outwards(id))) {
				return
			}
		}
	}
	label(story.Outcome, chain.To, chain.End, 1, color)
	for _, r := range story.Duel {
		id := node.Of(r.Player)
		label(fmt.Sprintf(words.Sees, r.Player, r.Target), id, r.Saw, -1, c.NodeColor(id))
	}
	label(story.Opening, chain.From, chain.Start, -1, c.NodeColor(chain.From))
	for _, r := range story.Duel {
		if id := node.Of(r.Player); id != chain.From {
			label(fmt.Sprintf(words.Fires, r.Player), id, r.Fired, 1, c.NodeColor(id))
		}
	}
}
