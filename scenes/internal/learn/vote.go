package learn

// A task for a room, which votes on a few of its values.

import (
	"slices"
	"strconv"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// ballot is at most six of the task's values, evenly spaced, with the solution among them. It waits for that to be known.
func (d dial) ballot() (values []setting.Value) {
	const most = 6
	t := d.task
	stride := (len(d.Values) + most - 1) / most
	solution, known := t.figures.Solution(t.step)
	if stride > 1 && !known && t.figures.Busy() {
		return nil
	}
	solves := func(value setting.Value) bool { return slices.Contains(solution.Values, value) }
	for i := max(slices.IndexFunc(d.Values, solves), 0) % stride; i < len(d.Values); i += stride {
		values = append(values, d.Values[i])
	}
	return values
}

// drawBallot numbers the choices. The lecturer can press the room's, to try it.
func (d dial) drawBallot(c *column) (pressed bool) {
	t := d.task
	font, theme, values := t.screen.body, t.ui.Theme, d.ballot()
	mark, columns := 2*font.Size, 2
	for _, value := range values {
		if mark+font.Width(d.Key.Display(value))+gap > (c.W-gap)/2 {
			columns = 1
		}
	}
	var row render.Rect
	var shown bool
	for i, value := range values {
		if i%columns == 0 {
			c.Space(6)
			row, shown = c.Take(font.Height(d.Key.Display(value), c.W-mark-gap) + 0.6*font.Size)
		}
		if !shown {
			continue
		}
		r, chosen, label := row.Column(i%columns, columns, gap), t.tried && value == d.value(), d.Key.Display(value)
		press := t.ui.Pressable("learn/choice/"+strconv.Itoa(i+1), r, label, kit.LookOf(chosen))
		if press.Activated {
			d.try(value)
			t.tried, pressed = true, true
		}
		if chosen {
			t.plate(r, theme.AccentSoft, theme.Accent)
		} else {
			t.plate(r, theme.Field, theme.Border)
		}
		t.ui.List.TextIn(r.CutLeft(mark), render.Center, strconv.Itoa(i+1), t.screen.strong, theme.Accent)
		t.ui.List.Paragraph(r.Inset(0, 0.3*font.Size), label, font, theme.Text)
	}
	return pressed
}
