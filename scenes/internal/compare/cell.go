package compare

import (
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/host"
)

const captionHeight render.Px = 19

func (c *Compare) momentOf(index int) figure.Moment {
	take := c.grid.cells[index].take
	return figure.Moment{Scenario: take.Scenario, Meter: &take.Meter, At: c.Moment.At}
}

// drawField draws one screen of a cell, through the lens of a viewer.
func (c *Compare) drawField(r render.Rect, index int, screen node.ID, viewer world.Player) {
	moment, lens := c.momentOf(index), c.lens(r, index, viewer)
	c.Canvas.Spotlight(r, &moment, screen, lens, figure.Subject{ID: c.survey.subjects[index], Pen: c.pen(index)})
}

// pen picks the colour of a cell's column. A method keeps its own, whichever others stand beside it.
func (c *Compare) pen(index int) int {
	column := index % len(c.grid.columns)
	if across := c.grid.across; across.Key.Setting == converge.MethodSetting {
		name := across.Values[column].Word
		return slices.IndexFunc(across.Key.Choices, func(method setting.Choice) bool { return method.Name == name })
	}
	// Warp's red would make any other column look taken back, so it comes last.
	return [scenario.MaxColumns]int{0, 2, 3, 4, 5, 1}[column]
}

func (c *Compare) drawCell(r render.Rect, index int) {
	cell := &c.grid.cells[index]
	if cell.take == nil {
		c.drawReason(r, cell.refusal)
		return
	}
	if !r.Overlaps(c.Canvas.Clip()) {
		return
	}
	captions, viewers := r.CutBottom(captionHeight), c.survey.viewers
	for i, viewer := range viewers {
		field := r.Column(i, len(viewers), 2)
		c.drawField(field, index, node.Of(viewer), viewer)
		caption := captions.Column(i, len(viewers), 2).Inset(1, 0)
		if len(viewers) > 1 {
			const roomForWords = 300
			name := viewer.String()
			if caption.W >= roomForWords {
				name = c.Canvas.Join(name, " sees")
			}
			room := caption.CutLeft(render.Label.Width(name) + gap)
			c.Canvas.TextIn(room, render.Left, name, render.Label, c.UI.Theme.Players[viewer])
		}
		c.drawPrice(caption, &c.survey.prices[index][viewer], c.pen(index))
	}

	gesture := c.UI.Area(cell.id, r)
	// A row with nothing to correct has one cell, which stands for them all.
	row := index / len(c.grid.columns)
	focused := index == c.focus || c.survey.idle[row] != "" && c.focus/len(c.grid.columns) == row
	switch {
	case focused:
		c.Canvas.Outline(r, 6, render.Solid(1.5), c.UI.Theme.Accent)
		c.UI.Hint(r, "The story and the plot below are about this cell. Click again to open it in the Lab.")
	case gesture.Hovered:
		c.Canvas.Outline(r, 6, render.Solid(1), c.UI.Theme.Muted)
	}
	if gesture.Hovered {
		c.UI.SetCursor(host.CursorHand)
	}
	if gesture.Clicked && focused {
		c.openInLab()
	} else if gesture.Clicked {
		c.focus = index
	}
}

func (c *Compare) drawPrice(r render.Rect, p *price, pen int) {
	color := c.UI.Theme.Muted
	if p.jump >= measure.Noticeable {
		color = c.UI.Theme.Wrong
	}
	const wordsNeed, narrowestProfile, widestProfile = 152, 40, 110
	words := r
	if room := min(r.W-wordsNeed-gap, widestProfile); p.corrected && room >= narrowestProfile {
		c.Canvas.Profile(words.CutRight(room).Inset(2, 3), &p.profile, c.survey.peak, pen)
	}
	if p.undone[0] != "" && c.Moment.At >= p.undoneAt {
		c.drawFitting(words, p.undone[:], color)
		return
	}
	c.drawFitting(words, p.words[:], color)
	if p.pastLimit {
		c.UI.Hint(r, c.Canvas.Join(p.words[0], ". Tolerate lets corrections add up, and past its limit drops them all at once. "+
			"That can be a larger jump than any of Warp’s."))
		return
	}
	c.UI.Hint(r, c.Canvas.Join(p.words[0], ". Over the row’s timeline: the farthest that a correction moved it in one "+
		"frame, in percent of the field, and how long it was drawn away from where this machine had it. The bars show both."))
}
