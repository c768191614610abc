package lab

import (
	"fmt"
	"strings"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/charts"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// tradeoff is the plot of jump against time off, with the words that were written for the same scenario.
type tradeoff struct {
	*runview.View
	screens *screens
	whole   *wholeRuns
	measurer
	plot            *measure.Tradeoff
	formula         []string
	summary, spoken string
}

func (to *tradeoff) measure(goOn func() bool) (done bool, refusal error) {
	return to.work(extentOf(to.View, to.extent), goOn, measure.NewTradeoffSurvey, func(survey *measure.Survey) {
		rule := converge.RuleFor(to.extent.scenario.Values(), setting.Own)
		to.plot, to.formula = measure.TradeoffOf(survey), rule.Formula()
		own := to.plot.Own
		to.summary = fmt.Sprintf("It jumps %.2g %% on average and %.2g %% at worst, and stays off for %.0f ms.",
			own.Jump.Value, own.Worst.Value, own.Off.Value)
		if r := survey.Results(0); r.Overall(measure.JumpLength, measure.Max).Valid {
			to.summary += fmt.Sprintf(" The worst jump is %s %s.",
				words.Reading(r.Overall(measure.JumpLength, measure.Max)), r.Unit(measure.JumpLength))
		}
		to.spoken = speakTradeoff(to.plot)
	})
}

// speakTradeoff is the plot for a screen reader: the two ends of each curve.
func speakTradeoff(t *measure.Tradeoff) string {
	var text strings.Builder
	text.WriteString("Jump against time off.")
	for _, sweep := range t.Sweeps {
		for _, i := range [...]int{0, len(sweep.Values) - 1} {
			fmt.Fprintf(&text, " With %s %s: %.1f %%, %.0f ms.",
				sweep.Setting.Name, sweep.Setting.Display(sweep.Values[i]), sweep.Prices[i].Jump.Value, sweep.Prices[i].Off.Value)
		}
	}
	return text.String()
}

func (to *tradeoff) draw(r render.Rect) {
	to.Narrator.Draw(r.CutBottom(to.Narrator.Height(r.W)))
	r.CutBottom(gap)
	const viewsShare = 0.3
	players, _ := splitShown(to.Moment.Scenario)
	to.screens.drawGrid(r.CutLeft(r.W*viewsShare), grid{nodes: players[:min(len(players), 2)], columns: 1})
	r.CutLeft(gap)
	to.UI.Scrolled("trade-off", r, to.panelHeight(r.W), to.drawPanel)
}

// From a width of formulaBeside on, the formula stands beside the plot.
const formulaBeside, formulaWidth, leastPlot render.Px = 680, 250, 220

func (to *tradeoff) panelHeight(width render.Px) render.Px {
	title := to.UI.ControlHeight(workingsTitle) + 2*gap
	if width >= formulaBeside {
		return title + max(leastPlot, to.formulaHeight(formulaWidth))
	}
	return title + leastPlot + 40 + to.formulaHeight(width-2*workingsPadding-2*margin)
}

func (to *tradeoff) formulaHeight(width render.Px) render.Px {
	height := render.Label.LineHeight() + 4*gap + render.Small.Height(to.summary, width)
	for _, line := range to.formula {
		height += render.Small.Height(line, width-2*gap) + 2
	}
	return height
}

func (to *tradeoff) drawPanel(r render.Rect) {
	c, wide := &to.Canvas, r.W >= formulaBeside
	if to.plot != nil && to.plot.Own.Jump.Valid {
		to.UI.Reader.Say("panel/tradeoff", host.RoleImage, r, to.spoken)
	}
	r, closed := to.whole.drawTitle(r, "Jump against time off", "close-tradeoff", "Close")
	if closed {
		to.Load(to.Scenario().Without(scenario.Tradeoff.All()))
	}
	switch {
	case to.plot == nil:
	case !to.plot.Own.Jump.Valid:
		const nothing = "Nothing is corrected in this run, so there is nothing to plot."
		to.UI.Reader.Say("tradeoff/empty", host.RoleParagraph, r, nothing)
		r.CutTop(c.Paragraph(r, nothing, render.Body, c.Theme.Text) + gap)
		r.W = min(r.W, 2*formulaWidth)
		drawShoveButtons(to.View, &r, "tradeoff/")
	case wide:
		side := r.CutRight(formulaWidth)
		r.CutRight(2 * gap)
		charts.DrawTradeoff(c, r, to.plot)
		to.drawFormula(side.CutTop(to.formulaHeight(side.W)))
		side.CutTop(gap)
		if to.Scenario().Technique().Shoves && side.H >= to.UI.ControlHeight(rowHeight) {
			drawShoveButtons(to.View, &side, "tradeoff/")
		}
	default:
		below := r.CutBottom(to.formulaHeight(r.W))
		charts.DrawTradeoff(c, r, to.plot)
		to.drawFormula(below)
	}
}

func (to *tradeoff) drawFormula(r render.Rect) {
	c := &to.Canvas
	to.UI.Reader.Say("tradeoff/formula", host.RoleParagraph, r, strings.Join(to.formula, "; ")+". "+to.summary)
	c.TextIn(r.CutTop(render.Label.LineHeight()+gap), render.Left, "In use, for my own avatar", render.Label, c.Theme.Text)
	box := r.CutTop(to.formulaHeight(r.W) - render.Label.LineHeight() - 2*gap - render.Small.Height(to.summary, r.W))
	c.Box(box, 6, c.Theme.Field)
	box = box.Inset(gap, gap)
	for _, line := range to.formula {
		box.CutTop(c.Paragraph(box, line, render.Small, c.Theme.Text) + 2)
	}
	r.CutTop(gap / 2)
	c.Paragraph(r, to.summary, render.Small, c.Theme.Muted)
}
