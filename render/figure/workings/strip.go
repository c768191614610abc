package workings

import (
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/symbols"
	"github.com/laglab/laglab/render/labels"
)

const stripHeight, narrowestStrip, captionHeight render.Px = 58, 620, 19

// strip is a row of numbered cells, with the newest on the right, over a line that names their stretches.
type strip struct {
	*figure.Canvas
	cells, captions render.Rect
	pitch           render.Px
	// first and last are the numbers in sight, and every one that step divides is written.
	first, last, step int
	placer            labels.Placer
}

// newStrip has room for the cells that are in doubt, and for some settled ones before them.
func newStrip(c *figure.Canvas, s *figure.Screen, r render.Rect, last int, inDoubt func(*node.Workings) int) *strip {
	const lately, settled, roundTo = 2 * time.Second, 3, 4
	const widest, tallest render.Px = 40, 52
	// The most that it has lately needed changes seldom, so the cells keep their size.
	most := 0
	for frame := range figure.Frames(s.Meter, s.Node, s.At.Add(-lately), s.At.Add(lately)) {
		most = max(most, inDoubt(frame.Workings))
	}
	count := min(max((most+most/4+settled+roundTo)/roundTo*roundTo, int(r.W/widest)), node.KeysRemembered)
	r.CutTop(2)
	r = r.CutTop(min(r.H, tallest+captionHeight))
	st := &strip{Canvas: c, captions: r.CutBottom(captionHeight), pitch: r.W / render.Px(count)}
	st.cells, st.first, st.last = r, max(last-count+1, 1), last
	st.step = 1
	if render.Small.Width(c.Number("%.0f", float64(last), 1))+6 > st.pitch {
		const apart = 64
		st.step = int(figure.RoundUp(max(float64(apart/st.pitch), 5)))
	}
	st.placer.Within = st.captions
	return st
}

// place is the room of some cells, as far as they are in sight.
func (st *strip) place(first, last int) render.Rect {
	first = max(first, st.first)
	gap := min(st.pitch/6, 3)
	x := st.cells.Right() - render.Px(st.last+1-first)*st.pitch + gap
	return render.Rect{X: x, Y: st.cells.Y, W: render.Px(last+1-first)*st.pitch - gap, H: st.cells.H}
}

// look is how a cell is drawn. One that is not filled is empty, like a thing that has yet to count.
type look struct {
	color  render.Color
	fill   float32
	stroke render.Stroke
}

func (st *strip) settled() look {
	return look{st.Theme.Field.Mix(st.Theme.Right, 0.55), 0.2, render.Solid(1)}
}

// cell draws one, with the keys that it holds. Its number is in it where every number has room, and otherwise under it.
func (st *strip) cell(number int, keys world.Keys, l look) {
	const roomForKeys = 11
	box := st.place(number, number)
	face := box
	digits := face.CutBottom(render.Small.LineHeight())
	if st.step > 1 {
		box = face
	}
	st.Box(box, min(box.W/4, 5), st.Theme.Field.Mix(l.color, l.fill))
	st.Outline(box, min(box.W/4, 5), l.stroke, l.color)
	ink := st.Theme.Text
	if l.stroke.Dash > 0 {
		ink = st.Theme.Muted
	}
	if keys != 0 && box.W >= roomForKeys {
		symbols.Key(st.Canvas, face.Center().Add(render.Pt(0, (box.H-face.H)/10)), keys, ink)
	} else if keys != 0 {
		st.Disc(face.Center(), min(box.W/3, 2), ink)
	}
	text, at := st.Number("%.0f", float64(number), 1), digits.Center()
	if half := render.Small.Width(text) / 2; number%st.step == 0 && at.X-half >= st.cells.X && at.X+half <= st.cells.Right() {
		if st.step > 1 {
			ink = st.Theme.Muted
		}
		st.Text(at, render.Center, text, render.Small, ink)
	}
}

// name underlines some cells and writes under them, unless an earlier name has taken the room.
func (st *strip) name(first, last int, text string, color render.Color) {
	span, width := st.place(first, last), render.Label.Width(text)
	if span.W <= 0 {
		return
	}
	st.Box(render.Rect{X: span.X, Y: st.captions.Y + 2, W: span.W, H: 2}, 1, color)
	const apart = 4
	at := func(x render.Px) render.Rect {
		x = max(min(x-apart, st.captions.Right()-width-2*apart), st.captions.X)
		return render.Rect{X: x, Y: st.captions.Y + 5, W: width + 2*apart, H: captionHeight - 5}
	}
	if box, free := st.placer.First(at(span.Center().X-width/2), at(span.X), at(span.Right()-width)); free {
		st.Text(box.Center(), render.Center, text, render.Label, color)
	}
}
