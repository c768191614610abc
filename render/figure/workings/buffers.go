package workings

import (
	"fmt"
	"slices"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
)

// buffersKind draws each buffer as a tank, beside the level that it has had lately. A dashed line is its set length.
var buffersKind = kind{machinery: node.Buffers.Machinery, draw: drawBuffers, height: 4 * rowHeight}

func drawBuffers(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	var room [node.MaxNodes]int
	shown := room[:0]
	for i, buffer := range node.Buffers.In(s.Frame.Workings) {
		fits := render.Px(len(shown)+1)*2*rowHeight <= r.H+1
		if fits && (!buffer.From.IsPlayer() || slices.Contains(s.Scenario.View().Shown(), buffer.From)) {
			shown = append(shown, i)
		}
	}
	for row, i := range shown {
		drawBuffer(c, s, r.Row(row, len(shown), 0), i)
	}
}

func drawBuffer(c *figure.Canvas, s *figure.Screen, r render.Rect, index int) {
	now, color := node.Buffers.In(s.Frame.Workings)[index], c.NodeColor(s.Node)
	name := now.What
	if now.From.IsPlayer() {
		name, color = fmt.Sprintf(words.PlayersOwn, now.From, name), c.NodeColor(now.From)
	}
	text, ink := words.BufferLevel(now), c.Theme.Text
	if now.Dry {
		text, ink = "ran dry", c.Theme.Warn
		if now.Holds > 0 || s.Frame.Steps == 0 {
			text = "filling"
		}
	}
	line := r.CutTop(rowHeight)
	c.TextIn(line.CutRight(render.Small.Width(text)+1), render.Right, text, render.Small, ink)
	c.TextIn(line, render.Left, fmt.Sprintf(words.BufferCount, name, now.Count), render.Small, c.Theme.Muted)

	r.CutBottom(2)
	// Snapshots can come a little early, and keys can pile up to twice the length.
	top := max(now.Length*3/2, s.Scenario.TickLength())
	if now.From.IsPlayer() {
		top = 2 * now.Length
	}
	level := func(d time.Duration) render.Px { return r.H * render.Px(min(float64(d)/float64(top), 1)) }
	tank := r.CutRight(16)
	r.CutRight(4)
	c.Box(tank, 3, c.Theme.Field)
	c.Box(render.Rect{X: tank.X, Y: tank.Bottom() - level(now.Holds), W: tank.W, H: level(now.Holds)}, 2, color)
	if !now.Dry {
		ink = c.RailColor()
	}
	c.Outline(tank, 3, render.Solid(1.25), ink)
	c.Box(r, 3, c.Theme.Field)
	drawBufferHistory(c, s, r, index, level, color)
	y := r.Bottom() - level(now.Length)
	c.Line(render.Pt(r.X, y), render.Pt(tank.Right(), y), render.Stroke{Width: 1, Dash: 3, Gap: 3}, c.Theme.Muted)
}

// drawBufferHistory plots the level up to now, and shades the frames on which the buffer was dry.
func drawBufferHistory(
	c *figure.Canvas, s *figure.Screen, r render.Rect, index int, level func(time.Duration) render.Px, color render.Color,
) {
	const lately = 1500 * time.Millisecond
	a := figure.Axis{From: s.Frame.At.Add(-lately), Span: lately, Left: r.X, Width: r.W}
	left := r.X
	for frame := range figure.Frames(s.Meter, s.Node, a.From, s.Frame.At) {
		x := a.X(frame.At)
		if index < len(node.Buffers.In(frame.Workings)) {
			then := &node.Buffers.In(frame.Workings)[index]
			if then.Dry {
				c.Box(render.Rect{X: left, Y: r.Y, W: x - left + 1, H: r.H}, 0, c.Theme.Field.Mix(c.Theme.Warn, 0.45))
			}
			c.LineTo(render.Pt(x, r.Bottom()-level(then.Holds)))
		}
		left = x
	}
	c.Stroke(render.Solid(1.5), color)
}
