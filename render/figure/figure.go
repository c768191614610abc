// Package figure has what all pictures of a run share: the moment that they show, the canvas, and the axis of time. The
// packages under it each draw one kind of picture, and every mark in them comes from the trace.
package figure

import (
	"fmt"
	"iter"
	"math"
	"strings"
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
)

// NameOf is an avatar's letter, or a thing's noun.
func NameOf(s *scenario.Scenario, frame *trace.Frame, id int) string {
	if frame.Sights[id].Kind == world.Avatar {
		return world.Player(id).String()
	}
	return s.Game().Noun(frame.Sights[id].Kind)
}

// Visible is the least distance that is worth a mark or a word, in percent of the field.
const Visible = 1.0

// Moment is a run, seen at one instant.
type Moment struct {
	Scenario *scenario.Scenario
	Meter    *measure.Meter
	At       world.Instant
	// Consequence is what an edit of a packet has changed about now, if that is to be shown.
	Consequence *explain.Consequence
}

// Screen is what a node shows at the moment, unless it has drawn no frame yet.
func (m *Moment) Screen(id node.ID) (Screen, bool) {
	s := Screen{Moment: m, Node: id, Stage: &m.Scenario.Game().Stage}
	i, ok := m.Meter.Trace.FrameAt(id, m.At)
	if ok {
		s.Frame, s.Picture = m.Meter.Trace.Frames.At(i), m.Meter.Pictures.At(i)
	}
	return s, ok
}

// Screen is what one node shows at a moment: the frame that it simulated, and the picture that it drew of that.
type Screen struct {
	*Moment
	Node    node.ID
	Stage   *world.Stage
	Frame   *trace.Frame
	Picture measure.Picture
}

// Drawn is where an entity is in the picture.
func (s *Screen) Drawn(id world.EntityID) world.Vec { return s.Picture.Figures[id].Pos }

// Turned is an entity with the heading that it has in the picture.
func (s *Screen) Turned(id world.EntityID) world.Entity {
	e := s.Frame.Sights[id].Entity
	if turn := s.Picture.Figures[id].Turn; turn != 0 {
		e.Aim = e.Aim.Turned(turn)
	}
	return e
}

// Apart reports whether two places differ by enough to be worth a mark.
func (s *Screen) Apart(a, b world.Vec) bool { return s.Stage.Percent(a.Sub(b)) >= Visible }

// Uses reports whether the run's technique has a kind of machinery.
func (m *Moment) Uses(machinery node.Machinery) bool {
	return m.Scenario.Technique().Machinery.Has(machinery)
}

// Frames are those of one node in a stretch of a run, each with its picture.
func Frames(m *measure.Meter, id node.ID, from, to world.Instant) iter.Seq2[*trace.Frame, measure.Picture] {
	return func(yield func(*trace.Frame, measure.Picture) bool) {
		for i, frame := range m.Trace.Frames.Between(from, min(to, m.Until())) {
			if frame.Node == id && !yield(frame, m.Pictures.At(i)) {
				return
			}
		}
	}
}

// Fade is 1 for what happens at the moment, and falls to 0 for what is as old as its life. It does so late,
// because the words beside a mark cannot fade with it.
func (m *Moment) Fade(at world.Instant, life time.Duration) float32 {
	return min(4*(1-float32(m.At.Sub(at))/float32(life)), 1)
}

// Canvas is a display list with the theme that its figures are drawn in.
type Canvas struct {
	*render.List
	Theme *render.Theme

	points  []render.Point
	numbers map[number]string
}

type number struct {
	format string
	value  float64
}

// Number formats a number that is rounded to a step, such as "%.0f ms" to 10. It never writes minus zero.
func Number(format string, value, step float64) string {
	return fmt.Sprintf(format, math.Round(value/step)*step+0)
}

// Number is the function Number for those that every frame writes, such as an axis's. It remembers the latest.
func (c *Canvas) Number(format string, value, step float64) string {
	const remembered = 512
	key := number{format, math.Round(value/step) * step}
	text, known := c.numbers[key]
	if !known {
		if c.numbers == nil || len(c.numbers) >= remembered {
			c.numbers = make(map[number]string)
		}
		text = Number(format, value, step)
		c.numbers[key] = text
	}
	return text
}

// NodeColor is the colour that stands for a node everywhere.
func (c *Canvas) NodeColor(id node.ID) render.Color {
	if id.IsPlayer() {
		return c.Theme.Players[id]
	}
	return c.Theme.Server
}

// EntityColor is an avatar's own, or that of the ball.
func (c *Canvas) EntityColor(id world.EntityID, kind world.Kind) render.Color {
	switch kind {
	case world.Avatar:
		return c.Theme.Players[id]
	case world.Block, world.Platform:
		return c.Theme.Ball.Mix(c.Theme.Field, 0.25)
	default:
		return c.Theme.Ball
	}
}

// RailColor is that of a line along which things travel, or of a gauge that holds them.
func (c *Canvas) RailColor() render.Color { return c.Theme.Border.Mix(c.Theme.Muted, 0.33) }

// PointOf is a direction on a stage as one on the screen.
func PointOf(v world.Vec) render.Point { return render.Pt(render.Px(v.X), render.Px(v.Y)) }

// RoundUp is the least of 1, 2 or 5 times a power of ten that is at least x.
func RoundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= x {
			return factor * power
		}
	}
	return 10 * power
}

// AwaitedOn is the nodes that a frame waits for.
func AwaitedOn(frame *trace.Frame) (nodes node.Set) {
	for _, w := range node.Waits.In(frame.Workings) {
		nodes = nodes.With(w.For)
	}
	return nodes
}

// Listed names some nodes, such as "B, C".
func Listed(nodes node.Set) string {
	var names []string
	for id := range nodes.All() {
		names = append(names, id.String())
	}
	return strings.Join(names, ", ")
}

// LineTo adds points to the path that the next Stroke draws.
func (c *Canvas) LineTo(points ...render.Point) { c.points = append(c.points, points...) }

// Stroke draws the path that LineTo made, and starts another.
func (c *Canvas) Stroke(s render.Stroke, color render.Color) {
	c.Path(s, color, c.points...)
	c.points = c.points[:0]
}

// LongestFlight is how far back to look for packets that are still on their way.
const LongestFlight = 12 * time.Second
