package scenes_test

// Whether a step makes good use of its stage.

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// checkStage holds only the course to filling its stage: another author may ask for any mix of panels.
func (s student) checkStage(name string) {
	assert.LessOrEqual(s.t, len(s.playButtons()), 1, "%s has two play buttons: %s", name, s.playButtons())
	if s.place().Lesson.BuiltIn {
		assert.Less(s.t, s.emptyShare(), 1.0/3, "%s-%s leaves too much of its stage empty", s.name, name)
	}
}

func (s student) playButtons() (ids []string) {
	for _, c := range s.Out.Controls {
		if c.Role == host.RoleButton && (strings.HasPrefix(c.Label, "Play") || strings.HasPrefix(c.Label, "Pause")) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// emptyShare is how much of the room beside or above the text has nothing in it. Of a panel, only the title's row counts,
// and the box round what is drawn under that.
func (s student) emptyShare() float64 {
	const titleRow, stride = 26, 8 // A title's row is lowest on a phone.
	card, size := s.Control("learn/text").Rect, s.Out.Picture.Size
	top := size.Y
	var filled []render.Rect
	for _, c := range s.Out.Controls {
		if !strings.HasPrefix(c.ID, "stage/") && !strings.HasPrefix(c.ID, "pad/") {
			continue
		}
		panel := c.Rect
		if top = min(top, panel.Y); c.Role == host.RoleImage && panel.H > 2*titleRow {
			filled = append(filled, panel.CutTop(titleRow), s.drawnIn(c.Rect, panel).Inset(-stride, -stride))
		} else {
			filled = append(filled, panel)
		}
	}
	room := render.Rect{X: card.Right(), Y: top, W: size.X - card.Right(), H: size.Y - top}
	if card.W > size.X/2 {
		room = render.Rect{X: card.X, Y: top, W: card.W, H: s.Control("learn/map").Rect.Y - top}
	}
	if s.Has("learn/task/lines") && s.Control("learn/task/lines").Rect.X > room.X+room.W/3 {
		room.W = s.Control("learn/task/lines").Rect.X - room.X // An editor stands beside it.
	} else if s.Has("learn/task/lines") {
		room.H = s.Control("learn/task/lines").Rect.Y - 2*titleRow - room.Y
	}
	room = room.Inset(stride, stride)
	var empty, all float64
	for y := room.Y; y < room.Bottom(); y += stride {
		for x := room.X; x < room.Right(); x += stride {
			if all++; !slices.ContainsFunc(filled, func(r render.Rect) bool { return r.Contains(render.Pt(x, y)) }) {
				empty++
			}
		}
	}
	return empty / all
}

// drawnIn is the box round all that is drawn in the body of a panel, apart from the panel's own plate.
func (s student) drawnIn(panel, body render.Rect) render.Rect {
	low, high := render.Pt(body.Right(), body.Bottom()), render.Pt(body.X, body.Y)
	for _, op := range s.Out.Picture.Ops {
		if op.Rect.W >= panel.W-2 && op.Rect.H >= panel.H-2 {
			continue
		}
		corners := []render.Point{{X: op.Rect.X, Y: op.Rect.Y}, {X: op.Rect.Right(), Y: op.Rect.Bottom()}}
		if len(op.Points) > 0 {
			corners = op.Points
		}
		for _, p := range corners {
			if body.Contains(p) {
				low, high = render.Pt(min(low.X, p.X), min(low.Y, p.Y)), render.Pt(max(high.X, p.X), max(high.Y, p.Y))
			}
		}
	}
	return render.Rect{X: low.X, Y: low.Y, W: max(high.X-low.X, 0), H: max(high.Y-low.Y, 0)}
}
