package compare

import (
	"slices"
	"time"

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

// lens looks at a cell's subject on a screen. The cells of a row that share a run share the camera too, so that a
// difference in place is a difference in the picture.
func (c *Compare) lens(r render.Rect, index int, viewer world.Player) figure.Lens {
	if c.survey.closeUp == closeUpOff {
		return figure.Lens{}
	}
	take := c.grid.cells[index].take
	var room [scenario.MaxColumns]*measure.Meter
	meters := room[:0]
	cells, _ := c.grid.row(index / len(c.grid.columns))
	for _, cell := range cells {
		if cell.take != nil && cell.take.Meter.Trace == take.Meter.Trace {
			meters = append(meters, &cell.take.Meter)
		}
	}
	screen, subject := node.Of(viewer), c.survey.subjects[index]
	center := figure.Follow(meters, screen, subject, c.cameraTime(index))
	// The scale is the same whatever the latency, so that a larger correction looks larger.
	stage := &take.Scenario.Game().Stage
	// A low cell shows less of the stage, or a ball would be a speck.
	const pixelsToAStage = 185
	extent := world.Vec{X: 0.5 * stage.Size.X, Y: world.Clamp(float64(r.H)/pixelsToAStage, 0.36, 0.54) * stage.Size.Y}
	return figure.CloseUpOf(r, stage, center, extent, figure.Spread(meters, screen, subject, c.Moment.At))
}

// cameraTime is the moment that a cell's camera looks at. In a run that is all about one dispute, it gets there early
// and stays a while, so that the dispute plays out in a still frame.
func (c *Compare) cameraTime(index int) world.Instant {
	const early, held = 150 * time.Millisecond, 150 * time.Millisecond
	const late, ramp = 350 * time.Millisecond, 500 * time.Millisecond
	at, dispute := c.Moment.At, c.survey.disputes[index]
	if dispute == 0 || c.survey.to.Sub(c.survey.from) < c.grid.base.Duration() {
		return at
	}
	outside := max(dispute.Add(-early).Sub(at), at.Sub(dispute.Add(late)), 0)
	hold := 1 - min(float64(outside)/float64(ramp), 1)
	return at + world.Instant(hold*float64(dispute.Add(held)-at))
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
	for _, text := range p.words {
		if render.Small.Fits(text, words.W) {
			c.Canvas.TextIn(words, render.Left, text, render.Small, color)
			break
		}
	}
	c.UI.Hint(r, c.Canvas.Join(p.words[0], ". Over the row’s timeline: the farthest that a correction moved it in one "+
		"frame, in percent of the field, and how long it was drawn away from where this machine had it. The bars show both."))
}

// drawTruth shows the screen of whoever decides a row's subject, through the same lens as its cells.
func (c *Compare) drawTruth(r render.Rect, row int) {
	_, first := c.grid.row(row)
	caption, moment, truth := r.CutBottom(captionHeight).Inset(1, 0), c.momentOf(first), c.survey.truths[row]
	c.drawField(r, first, truth, c.survey.viewers[0])

	text := "the server"
	if truth.IsPlayer() {
		text = c.Canvas.Join(truth.Player().String(), "’s screen")
	}
	if !moment.Scenario.HasServer() {
		text = c.Canvas.Join("no server; ", text)
	}
	who := text
	for _, v := range moment.Meter.Trace.Verdicts.Between(c.survey.from, moment.At) {
		if v.Node == truth && v.Status == node.Confirmed && v.Event.Kind.Disputable() {
			outcome := c.Canvas.Join(v.Event.Kind.String(), c.Canvas.Number(" at %.2f s", v.At.Seconds(), 0.01))
			text = c.Canvas.Join(c.Canvas.Join(who, ": "), outcome)
		}
	}
	if !render.Small.Fits(text, caption.W) {
		text = who
	}
	c.Canvas.TextIn(caption, render.Left, text, render.Small, c.UI.Theme.Muted)
}
