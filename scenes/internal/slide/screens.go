package slide

import (
	"fmt"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/scenes/internal/runview"
)

const nameHeight render.Px = 26

var storyFont = render.Font{Size: 17}

// screens are what some machines see, with their key.
type screens struct {
	*runview.View
	nodes []node.ID
	// told says that the slide has room to tell what happened.
	told bool
}

// grid is some screens in rows. Each cell is a field under its name.
type grid struct {
	columns, rows int
	cell          render.Point
}

func (g grid) size() render.Point {
	return render.Pt(render.Px(g.columns)*(g.cell.X+gap)-gap, render.Px(g.rows)*(g.cell.Y+gap)-gap)
}

// arrange finds the grid with the largest fields in some room.
func (sc screens) arrange(room render.Point) (best grid) {
	// Screens side by side are easier to compare, so another row must be well worth it.
	const worthARow, leastLanes = 1.3, 110
	s, words := sc.Scenario(), nameHeight+sc.CaptionsHeight()
	for columns := len(sc.nodes); columns > 0; columns-- {
		if len(sc.nodes) == 3 && columns == 2 {
			continue // A server belongs between its players.
		}
		g := grid{columns: columns, rows: (len(sc.nodes)-1)/columns + 1}
		cell := render.Rect{W: room.X, H: room.Y}.Row(0, g.rows, gap).Column(0, columns, gap)
		field := render.Pt(cell.W, fields.Height(s, cell.W))
		if fields.HasLanes(s) && cell.H-words >= leastLanes {
			field.Y = min(field.Y, cell.H-words)
		}
		g.cell = field.Scale(min(max(cell.H-words, 1)/field.Y, 1)).Add(render.Pt(0, words))
		if best.columns == 0 || g.cell.X > best.cell.X*worthARow {
			best = g
		}
	}
	return best
}

// notesHeight is that of the key and the story. An animation tells one story after another, and its fields must stay
// where they are, so this does not depend on the words.
func (sc screens) notesHeight(width render.Px) render.Px {
	const longStory = 200 // letters
	key := keyOf(sc.View)
	height := key.Size(width).Y + gap
	if sc.told {
		height += render.Px(int(longStory*storyFont.Size/2/width)+1)*storyFont.LineHeight() + gap
	}
	return height
}

// height is the most that they have a use for.
func (sc screens) height(width render.Px) render.Px {
	return sc.arrange(render.Pt(width, width)).size().Y + sc.notesHeight(width)
}

// draw puts the notes under the fields or beside them, whichever leaves those larger. It returns the width of a field.
func (sc screens) draw(r render.Rect) render.Px {
	const sideWidth, worthASide = 250, 1.1
	under, beside := sc.arrange(render.Pt(r.W, r.H-sc.notesHeight(r.W))), sc.arrange(render.Pt(r.W-sideWidth, r.H))
	if size := beside.size(); beside.cell.X > under.cell.X*worthASide && r.W > 2*sideWidth && sc.told {
		r = render.Around(r.Center(), r.W, size.Y)
		sc.drawGrid(r.CutLeft(size.X), beside)
		r.CutLeft(2 * gap)
		r.CutTop(nameHeight)
		key := keyOf(sc.View)
		legends.Draw(&sc.Canvas, r.CutBottom(key.Size(r.W).Y), &key)
		sc.drawStory(r)
		return beside.cell.X
	}
	size := under.size()
	r.CutTop((r.H - size.Y - sc.notesHeight(r.W)) / 2)
	sc.drawGrid(render.Around(r.CutTop(size.Y).Center(), size.X, size.Y), under)
	r.CutTop(gap)
	drawKey(sc.View, r.CutTop(keyHeight(sc.View, r.W)))
	r.CutTop(gap)
	sc.drawStory(r)
	return under.cell.X
}

func (sc screens) drawGrid(r render.Rect, g grid) {
	c := &sc.Canvas
	for i, id := range sc.nodes {
		field, name := r.Row(i/g.columns, g.rows, gap).Column(i%g.columns, g.columns, gap), id.String()
		if id.IsPlayer() {
			name = fmt.Sprintf("%s sees", id)
		}
		c.TextIn(field.CutTop(nameHeight), render.Left, name, render.Heading, c.NodeColor(id))
		if captions := field.CutBottom(sc.CaptionsHeight()); !captions.Empty() {
			fields.DrawCaptions(c, captions.Inset(0, 2), new(sc.Readable()), id)
		}
		fields.Draw(c, field, &sc.Moment, id, sc.Lens(field))
	}
}

func (sc screens) drawStory(r render.Rect) {
	if !sc.told || !sc.Narrator.Told {
		return
	}
	font, gist := storyFont, sc.Narrator.Story.Gist
	if font.Height(gist, r.W) > r.H {
		font = render.Small
	}
	sc.Canvas.Paragraph(r, gist, font, sc.UI.Theme.Text)
}

// keyOf explains the marks on the fields. What a real player sees has none.
func keyOf(v *runview.View) (key legends.Legend) {
	if v.Scenario().View().Detail() != scenario.DetailGame {
		key = v.Legend.OfField()
	}
	return key
}

func keyHeight(v *runview.View, width render.Px) render.Px {
	key := keyOf(v)
	return key.Size(width).Y
}

func drawKey(v *runview.View, r render.Rect) {
	key := keyOf(v)
	legends.Draw(&v.Canvas, render.Around(r.Center(), key.Size(r.W).X, r.H), &key)
}
