// Package readout shows what a run measures, and what its symbols mean.
package readout

import (
	"fmt"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// Metrics shows the figures of the focused run.
type Metrics struct {
	*playback.Playback
	// tiles keep their words from frame to frame, since the figures of a whole run seldom change.
	tiles map[*measure.Metric]*tile
}

// NewMetrics reads the figures of a playback.
func NewMetrics(pb *playback.Playback) Metrics { return Metrics{pb, map[*measure.Metric]*tile{}} }

const gap render.Px = 8

// AtLeastTwo adds A, and then B, to a set of players that has fewer. A figure means little with none beside it.
func AtLeastTwo(players node.Set) node.Set {
	for p := world.A; players.Len() < 2; p++ {
		players = players.With(node.Of(p))
	}
	return players
}

// Figures is a row of one metric's figures. Each player has their own: with unequal latencies, a mean is true of nobody.
type Figures struct {
	players  [world.MaxPlayers]node.ID
	readings [world.MaxPlayers]measure.Reading
	texts    [world.MaxPlayers]string
	count    int
	unit     string
	// over is the stretch that they cover.
	over    string
	sampled bool
	// scant holds the players whose figures have too few samples to be results.
	scant    node.Set
	staged   bool
	rejected words.Rejections
	// explained says that Draw found room for those.
	explained bool
}

// Figures reads a metric of the focused variant for some players.
func (mt *Metrics) Figures(metric *measure.Metric, players node.Set) Figures {
	results, old := mt.Focused().Results(), &mt.tile(metric).figures
	f := Figures{unit: results.Unit(metric), sampled: metric.Sampled(), over: mt.Measured()}
	for id := range players.All() {
		if !results.Concerns(id.Player(), metric) {
			continue
		}
		reading := results.Of(id.Player(), metric, measure.Mean)
		f.players[f.count], f.readings[f.count], f.texts[f.count] = id, reading, old.texts[f.count]
		if f.count >= old.count || reading != old.readings[f.count] {
			f.texts[f.count] = words.Reading(reading)
		}
		f.count++
		if reading.Scant() {
			f.scant = f.scant.With(id)
		}
	}
	if metric == measure.Upheld {
		f.rejected = rejectionsOf(results, players)
	}
	return f
}

// Veil hides the figures.
func (f *Figures) Veil() {
	for i := range f.texts {
		f.texts[i] = "?"
	}
	f.rejected = words.Rejections{}
}

// MarkStaged says that the figures are about a staged moment, whose few events are the very subject.
func (f *Figures) MarkStaged() { f.staged = true }

// caveat says in full what the row only hints at, in sentences to add to others.
func (f *Figures) caveat() string {
	if f.staged {
		return words.Caveat(0, f.rejected)
	}
	return words.Caveat(f.scant, f.rejected)
}

// drawAside fills what is left of the row: with why hits did not count, or else with what kind of figures these are.
func (f *Figures) drawAside(c *figure.Canvas, r render.Rect, baseline render.Px) {
	at, side, text := render.Pt(r.X, baseline-capsMiddle*render.Small.Size), render.Left, ""
	switch reasons := reasonsWithin(f.rejected, r.W); {
	case reasons != "" && !f.staged:
		at.X, side, text, f.explained = r.Right(), render.Right, reasons, true
	case f.scant != 0 && !f.staged:
		text = "too few samples"
	case f.scant != 0:
	case r.W > 0:
		text = fmt.Sprintf(words.Over, f.over)
		if longer := fmt.Sprintf(words.OnAverageOver, f.over); f.sampled && render.Small.Fits(longer, r.W) {
			text = longer
		}
	}
	if text != "" && render.Small.Width(text) <= r.W+slack {
		c.Text(at, side, text, render.Small, c.Theme.Muted)
	}
}

// Said is the figures in words, all of them, after a label.
func (f *Figures) Said(label string) string {
	for i, id := range f.players[:f.count] {
		label += fmt.Sprintf(" %s %s %s.", id, f.texts[i], f.unit)
	}
	return label + f.caveat()
}

// FigureStyle is how a row of figures is set.
type FigureStyle struct {
	Letter, Figure, Unit render.Font
	// Near is the space after a letter, and Apart that after a figure.
	Near, Apart render.Px
}

func (f *Figures) width(style *FigureStyle) render.Px {
	width := style.Unit.Width(f.unit) + style.Near - style.Apart
	for i, id := range f.players[:f.count] {
		width += style.Letter.Width(id.String()) + style.Near + style.Figure.Width(f.texts[i]) + style.Apart
	}
	return width
}

// Fit makes the row fit a width: by smaller figures, and then by leaving out the last players beyond two.
func (f *Figures) Fit(style *FigureStyle, width render.Px) {
	for _, smaller := range [...]render.Font{render.Heading, render.Value, render.Label} {
		if f.width(style) > width && smaller.Size < style.Figure.Size {
			style.Figure, style.Apart = smaller, min(style.Apart, 2*style.Near)
		}
	}
	for f.count > 2 && f.width(style) > width {
		f.count--
	}
}

// Draw writes the row on a baseline, from the left of r.
func (f *Figures) Draw(c *figure.Canvas, r render.Rect, baseline render.Px, style *FigureStyle) {
	write := func(text string, font render.Font, color render.Color, after render.Px) {
		if font.Width(text) <= r.W+slack {
			c.Text(render.Pt(r.X, baseline-capsMiddle*font.Size), render.Left, text, font, color)
		}
		r.CutLeft(font.Width(text) + after)
	}
	for i, id := range f.players[:f.count] {
		after := style.Apart
		if i == f.count-1 {
			after = style.Near
		}
		write(id.String(), style.Letter, c.NodeColor(id), style.Near)
		color := c.Theme.Text
		if f.scant.Has(id) && !f.staged {
			color = c.Theme.Muted
		}
		write(f.texts[i], style.Figure, color, after)
	}
	write(f.unit, style.Unit, c.Theme.Text, style.Near)
	f.drawAside(c, r, baseline)
}

// Baseline is the one that sets the figures in the middle of r.
func (s *FigureStyle) Baseline(r render.Rect) render.Px {
	return r.Center().Y + capsMiddle*s.Figure.Size
}

const (
	// capsMiddle is the height of the middle of a capital, as a share of the font's size.
	capsMiddle = 0.36
	// slack forgives the rounding of a row that is given exactly its width.
	slack = 0.01
)

// Measured says how much of the run the figures cover, such as "20 s".
func (mt *Metrics) Measured() string {
	seconds := mt.Focused().Measured().Seconds()
	if seconds < 10 {
		return mt.Canvas.Number("%.2g s", seconds, 0.1)
	}
	return mt.Canvas.Number("%.0f s", seconds, 1)
}

func rejectionsOf(results *measure.Results, players node.Set) (all words.Rejections) {
	for id := range players.All() {
		for why, n := range results.Rejections(id.Player()) {
			all[why] += n
		}
	}
	return all
}

// reasonsWithin says as much as fits a width.
func reasonsWithin(r words.Rejections, width render.Px) string {
	if r == (words.Rejections{}) {
		return ""
	}
	for named := len(r); named > 0; named-- {
		if text := r.List(named); render.Small.Width(text) <= width {
			return text
		}
	}
	return render.Small.FirstThatFits(width, r.Briefly())
}
