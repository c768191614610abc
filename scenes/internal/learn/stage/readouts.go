package stage

// The panels that show figures: a tile, bars, and the parts of a delay.

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/readout"
)

// tile is one metric of the run.
type tile struct{ *part }

func (p tile) font() render.Font {
	return render.Font{Size: p.titleFont().Size * 1.625, Weight: render.Strong}
}

func (p tile) heights(render.Px) (least, most render.Px) {
	least = p.titleHeight() + p.font().Size + 10
	return least, least + 12
}

// players are all the players of a small game, and those of a crowd whose screens are on the stage.
func (p tile) players() (players node.Set) {
	const smallGame = 4
	count := p.Moment.Scenario.Players()
	for player := range count {
		shown := func(panel lessons.Panel) bool { return panel.Kind == lessons.View && panel.Node == node.Of(player) }
		if count <= smallGame || slices.ContainsFunc(p.staging.Panels, shown) {
			players = players.With(node.Of(player))
		}
	}
	return readout.AtLeastTwo(players)
}

// measuredPlayers leaves out of players those who have no figure, such as one who never presses a key, unless none has.
func (p tile) measuredPlayers(metric *measure.Metric) (measured node.Set) {
	players, results := p.players(), p.Focused().Results()
	for id := range players.All() {
		if results.Of(id.Player(), metric, measure.Mean).Valid {
			measured = measured.With(id)
		}
	}
	if p.Veiled || measured.Len() == 0 {
		return players
	}
	return measured
}

func (p tile) draw(slot *slot) {
	c, figures := &p.Canvas, p.Metrics.Figures(p.spec.Metric, p.measuredPlayers(p.spec.Metric))
	figures.MarkStaged()
	if p.Veiled {
		figures.Veil()
	}
	_, r := p.open(slot.rect, c.Theme.Text, figures.Said(":"))
	p.UI.Hint(slot.rect, p.spec.Metric.Help)
	r.CutBottom(gap)
	style := readout.FigureStyle{Letter: render.Value, Figure: p.font(), Unit: render.Body, Near: 5, Apart: 16}
	figures.Fit(&style, r.W)
	figures.Draw(c, r, style.Baseline(r), &style)
}

// bars sets figures side by side.
type bars struct{ *part }

const thickestBar render.Px = 34

// labelsWidth is the room for the labels to the left of the bars, or zero if they have to stand above them.
func (p bars) labelsWidth(width render.Px) (widest render.Px) {
	for _, bar := range p.spec.Bars {
		widest = max(widest, p.textFont().Width(bar.Label)+padding)
	}
	if widest > 0.5*width {
		return 0
	}
	return widest
}

func (p bars) heights(width render.Px) (least, most render.Px) {
	count, each := render.Px(len(p.spec.Bars)), p.textFont().LineHeight()+2
	if p.labelsWidth(width-2*padding) == 0 {
		each += 10
	}
	least = p.titleHeight() + count*each + gap
	return least, least + count*16
}

func (p bars) read(bar *lessons.Bar) (length float64, text string) {
	if p.Veiled {
		return 0, "?"
	}
	reading := p.figures.Read(bar.Figure)
	if reading.Valid {
		length = math.Abs(reading.Value)
	}
	return length, reading.Text
}

// draw draws figures to one scale, which starts at zero.
func (p bars) draw(slot *slot) {
	c, font := &p.Canvas, p.textFont()
	strong := render.Font{Size: font.Size, Weight: render.Strong}
	var longest float64
	var valuesWidth render.Px
	var said strings.Builder // They follow the title.
	for i := range p.spec.Bars {
		length, text := p.read(&p.spec.Bars[i])
		longest, valuesWidth = max(longest, length), max(valuesWidth, strong.Width(text)+gap)
		said.WriteString(". " + p.spec.Bars[i].Label + ": " + text)
	}
	_, r := p.open(slot.rect, c.Theme.Text, said.String())
	r.CutBottom(gap)
	labels := p.labelsWidth(r.W)
	for i := range p.spec.Bars {
		length, text := p.read(&p.spec.Bars[i])
		row, share := r.Row(i, len(p.spec.Bars), 0), render.Px(length/max(longest, world.Negligible))
		if labels == 0 {
			line := row.CutTop(min(font.LineHeight(), row.H-4))
			c.TextIn(line.CutRight(valuesWidth), render.Right, text, strong, c.Theme.Text)
			c.TextIn(line, render.Left, p.spec.Bars[i].Label, font, c.Theme.Text)
			c.Box(render.Rect{X: row.X, Y: row.Y, W: row.W * share, H: row.H * 0.6}, 3, c.Theme.Accent)
			continue
		}
		c.TextIn(row.CutLeft(labels), render.Left, p.spec.Bars[i].Label, font, c.Theme.Text)
		c.Line(render.Pt(row.X, row.Y), render.Pt(row.X, row.Bottom()), render.Solid(1), c.Theme.Border)
		bar := row.Inset(0, max(row.H*0.17, (row.H-thickestBar)/2))
		if p.Veiled {
			c.Box(bar, 3, c.Theme.Grid)
			c.TextIn(row, render.Center, text, strong, c.Theme.Text)
			continue
		}
		bar.W = row.CutLeft((row.W - valuesWidth) * share).W
		c.Box(bar, 3, c.Theme.Accent)
		row.CutLeft(gap - 1)
		c.TextIn(row, render.Left, text, strong, c.Theme.Text)
	}
}

// delay splits the wait for A's latest key into its parts.
type delay struct{ *part }

// route is the way of the latest of A's keys that a screen has shown, up to an instant.
func (p delay) route(until world.Instant) (chain explain.Chain, found bool) {
	answers := &p.Moment.Meter.Answers
	for i := answers.After(until) - 1; i >= answers.First(); i-- {
		if answer := answers.At(i); answer.Stroke.Player == world.A && node.Of(answer.Viewer) == p.spec.Node {
			return explain.Of(p.Moment.Meter).Route(answer), true
		}
	}
	return chain, false
}

// heights allows for another row of names, since other keys may have taken other ways.
func (p delay) heights(width render.Px) (least, most render.Px) {
	bar := render.Px(55)
	if chain, found := p.route(p.horizon()); found && !p.Veiled {
		bar = max(timelines.DelayBarHeight(width-2*padding, &chain), bar)
	}
	least = p.titleHeight() + bar + gap
	return least, least + thickestBar
}

func (p delay) draw(slot *slot) {
	c := &p.Canvas
	beside, r := p.open(slot.rect, c.Theme.Text, "")
	r.CutBottom(gap)
	chain, found := p.route(p.Moment.At)
	switch {
	case p.Veiled:
		p.placeholder(r, untilAnswered)
		return
	case !found:
		p.placeholder(r, "None of A’s keys has shown there yet.")
		return
	}
	total := figure.Number("%.0f ms", world.Milliseconds(chain.End.Sub(chain.Start)), 1)
	all := fmt.Sprintf("%s in all", total)
	p.UI.Reader.Say(p.id+"/total", host.RoleParagraph, beside, all)
	if p.titleFont().Fits(all, beside.W) {
		c.TextIn(beside, render.Right, all, p.titleFont(), c.Theme.Accent)
	} else if render.Value.Fits(total, beside.W) {
		c.TextIn(beside, render.Right, total, render.Value, c.Theme.Accent)
	}
	height := timelines.DelayBarHeight(r.W, &chain)
	thicker := min(max(r.H-height, 0), thickestBar)
	timelines.DrawDelayBar(c, render.Around(r.Center(), r.W, min(height+thicker, r.H)), &chain, thicker)
}
