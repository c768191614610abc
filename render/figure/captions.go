package figure

import (
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

const captionLine render.Px = 16

const captionsPerRow = 3

func captionRows(s *scenario.Scenario) int {
	entities := int(s.Players())
	if s.Game().HasBall() {
		entities++
	}
	return (entities + captionsPerRow - 1) / captionsPerRow
}

// CaptionsHeight is the height that Captions needs.
func CaptionsHeight(s *scenario.Scenario) render.Px {
	if s.Technique().Guesses {
		return 2 * captionLine * render.Px(captionRows(s))
	}
	return captionLine * render.Px(captionRows(s))
}

// Captions says which moment each entity on a node's screen depicts and, for a guess, whether it is right. They stand
// still under the field, because words that fly with a ball cannot be read.
func (c *Canvas) Captions(r render.Rect, m *Moment, viewer node.ID) {
	frame, picture, ok := m.screen(viewer)
	if !ok {
		return
	}
	columns := min(len(frame.Sights), captionsPerRow)
	for i := range frame.Sights {
		// The ball's caption goes between the paddles', as the ball does.
		place := i
		if m.Scenario.Game().HasBall() && len(frame.Sights) == captionsPerRow {
			place = [...]int{0, 2, 1}[i]
		}
		cell := r.Row(place/columns, captionRows(m.Scenario), 0).Column(place%columns, columns, 2)
		align := render.Align(place % columns * 2 / (columns - 1))
		line := cell.CutTop(captionLine)
		c.caption(line, align, m, frame, world.EntityID(i))
		if m.Scenario.Technique().Guesses {
			verdict, color := c.verdict(m, frame, picture, world.EntityID(i))
			c.TextIn(cell, align, verdict, render.Small, color)
		}
	}
}

func (c *Canvas) caption(line render.Rect, align render.Align, m *Moment, frame *trace.Frame, id world.EntityID) {
	sight := &frame.Sights[id]
	name, when := "ball", c.when(m, frame, sight)
	if sight.Kind == world.Avatar {
		name = world.Player(id).String()
	}
	const space = 5
	nameWidth := render.Label.Width(name) + space
	if width := nameWidth + render.Small.Width(when); width <= line.W {
		line.CutLeft((line.W - width) * render.Px(align) / 2)
		c.Text(render.Pt(line.X, line.Center().Y), render.Left, name, render.Label, c.entityColor(id, sight.Kind))
		c.Text(render.Pt(line.X+nameWidth, line.Center().Y), render.Left, when, render.Small, c.Theme.Text)
	} else {
		c.TextIn(line, align, when, render.Small, c.entityColor(id, sight.Kind))
	}
}

// when calls anything within the frame's own tick "now".
func (c *Canvas) when(m *Moment, frame *trace.Frame, sight *trace.Sight) string {
	age := frame.At.Sub(sight.Moment)
	switch ms := world.Milliseconds(age.Abs()); {
	case age.Abs() < m.Scenario.TickLength() && sight.Decider == frame.Node,
		age.Abs() < m.Scenario.TickLength() && m.Scenario.Technique().Guesses, ms < 0.5:
		return "now"
	case age < 0:
		return c.Number("%.0f ms ahead", ms, 1)
	case ms >= 1000:
		return c.Number("%.1f s ago", ms/1000, 0.1)
	default:
		return c.Number("%.0f ms ago", ms, 1)
	}
}

// verdict compares a sight with the truth at the moment that it depicts: a gap that is only time is no mistake.
func (c *Canvas) verdict(m *Moment, frame *trace.Frame, picture *measure.Picture, id world.EntityID) (string, render.Color) {
	const visible = 0.5 // percent of the field
	sight, stage := &frame.Sights[id], &m.Scenario.Game().Stage
	if offset := stage.Percent(picture.Figures[id].Pos.Sub(sight.Pos)); offset > visible {
		return c.Number("drawn %.0f %% off", offset, 1), c.Theme.Wrong
	}
	if sight.Decider == frame.Node {
		return "decided here", c.Theme.Muted
	}
	truth, known := measure.Truth(m.Meter.Trace, id, sight)
	off := stage.Percent(sight.Pos.Sub(truth))
	switch {
	case sight.Kind == world.Avatar && m.Scenario.Technique().Interpolates:
		if frame.Stalled {
			return "no news: held", c.Theme.Warn
		}
		return "as reported", c.Theme.Muted
	case !known:
		return "a guess", c.Theme.Muted
	case off <= visible:
		return "guessed right", c.Theme.Muted
	default:
		return c.Number("wrong by %.0f %%", off, 1), c.Theme.Wrong
	}
}
