package lab

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/runcache"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// pinned is a pinned run: on the same playhead as the one on screen, and measured to its end.
type pinned struct {
	*runview.View
	screens *screens
	whole   *wholeRuns
	// pin is the value that baseline was read from. Every edit reads it anew, so the scenario itself cannot tell.
	pin      string
	baseline *scenario.Scenario
	cache    runcache.Cache

	measurers [2]measurer
	results   [2]*measure.Results
	// unlike says how each of the two differs from the other.
	unlike [2]string
	rows   []differenceRow
}

const pinnedRun, currentRun = 0, 1

// pinThis keeps the run on screen to compare with: all of it, or as much as a person has played.
func pinThis(l *runview.View) {
	s := l.Scenario()
	if s.Keyboards().Live() {
		played := setting.Number(max(l.Playhead.At().Seconds(), scenario.Duration.Min))
		if cut, err := s.With(scenario.Duration.All(), played); err == nil {
			s = cut
		}
	}
	l.Load(l.Scenario().Without(scenario.Tradeoff.All()))
	l.Editor.Set(scenario.Pin.All(), s.AsPin())
}

func (pn *pinned) measure(goOn func() bool) (done bool, refusal error) {
	if pin := pn.Scenario().Values().Word(scenario.Pin.All()); pin != pn.pin {
		pn.pin, pn.baseline = pin, pn.Scenario().Baseline()
		pn.cache.Load(runcache.Order{
			Base: pn.baseline, Variants: []*scenario.Scenario{pn.baseline}, Brief: true, Limit: playback.LimitOf(pn.Scenario()),
		})
	}
	end := world.Instant(pn.baseline.Duration())
	done = pn.cache.Work(min(pn.Playhead.At(), end), goOn)
	refusal = pn.cache.Refusal()

	begin := func(until world.Instant, s *scenario.Scenario) *measure.Survey { return measure.NewSurvey(until, s) }
	for i, wanted := range [...]extent{{pn.baseline, end}, extentOf(pn.View, pn.measurers[currentRun].extent)} {
		ended, err := pn.measurers[i].work(wanted, goOn, begin, func(survey *measure.Survey) {
			pn.results[i] = survey.Results(0)
			pn.contrast()
		})
		done, refusal = done && ended, cmp.Or(refusal, err)
	}
	return done, refusal
}

func (pn *pinned) draw(r render.Rect) {
	const tableWidth = 390
	table := r.CutRight(min(tableWidth, r.W/2))
	r.CutRight(gap)
	story := r.CutBottom(pn.Narrator.Height(r.W))
	r.CutBottom(gap)
	key := pn.screens.cutLegend(&r)
	pn.drawBothRuns(r, r.W >= 640)
	pn.screens.drawLegend(key)
	pn.Narrator.Draw(story)
	pn.drawDifferences(table)
}

const bothRunsHeight render.Px = 330

func (pn *pinned) drawBothRuns(r render.Rect, withServers bool) {
	if shown := pn.cache.Shown(); shown != nil {
		run := shown.Runs[0]
		pinned := figure.Moment{Scenario: run.Scenario, Meter: &run.Meter, At: min(pn.Moment.At, shown.Until())}
		pn.drawRun(r.Row(0, 2, gap), "Pinned", pn.unlike[pinnedRun], &pinned, withServers)
	}
	pn.drawRun(r.Row(1, 2, gap), "Now", pn.unlike[currentRun], &pn.Moment, withServers)
}

// drawRun draws one run's screens side by side, under what sets it apart.
func (pn *pinned) drawRun(r render.Rect, name, unlike string, m *figure.Moment, withServers bool) {
	c := &pn.Canvas
	pn.UI.Panel(r)
	pn.UI.Reader.Say("run/"+name, host.RoleImage, r, name+": "+cmp.Or(unlike, "its screens"))
	r = r.Inset(gap, 4)
	title := r.CutTop(26).Inset(2, 0)
	title.CutLeft(c.Text(render.Pt(title.X, title.Center().Y), render.Left, name, render.Heading, c.Theme.Text).W + gap)
	if !c.TextIn(title, render.Left, unlike, render.Small, c.Theme.Accent) {
		pn.UI.Hint(title, unlike)
	}
	const abreast = 3
	var room [abreast]node.ID
	nodes := room[:0]
	for _, id := range m.Scenario.View().Shown() {
		if withServers && len(nodes) < abreast || id.IsPlayer() && len(nodes) < 2 {
			nodes = append(nodes, id)
		}
	}
	for i, id := range nodes {
		cell := r.Column(i, len(nodes), gap)
		label := render.Label.LineHeight() + 2
		field := min(fields.Height(m.Scenario, cell.W), cell.H-label-4)
		cell.CutTop((cell.H - label - field) / 3)
		c.TextIn(cell.CutTop(label).Inset(2, 0), render.Left, id.String(), render.Label, c.NodeColor(id))
		lens := pn.Lens(cell)
		lens.Zoom, lens.Bare = 0, cell.W < 200 // The two runs may be of different games.
		fields.Draw(c, cell.CutTop(field), m, id, lens)
	}
}

// differenceRow is one metric in words.
type differenceRow struct {
	metric            *measure.Metric
	id, label, spoken string
	figures           [3]string
	changed           bool
}

// contrast writes the table, once both runs have been measured.
func (pn *pinned) contrast() {
	if pn.results[pinnedRun] == nil || pn.results[currentRun] == nil {
		return
	}
	was, is := pn.measurers[pinnedRun].extent.scenario, pn.measurers[currentRun].extent.scenario
	pn.unlike = [...]string{strings.Join(words.Unlike(was, is), ", "), strings.Join(words.Unlike(is, was), ", ")}
	if pn.unlike == [2]string{} {
		pn.unlike[currentRun] = "the same so far; change a setting"
	}
	pn.rows = pn.rows[:0]
	for _, d := range measure.Contrast(pn.results[pinnedRun], pn.results[currentRun]) {
		row := differenceRow{metric: d.Metric, id: "difference/" + d.Metric.Name, label: d.Metric.Label}
		if d.Unit != "" {
			row.label += ", " + d.Unit
		}
		if d.Was.Scant() || d.Is.Scant() {
			row.label += " (few samples)"
		}
		row.figures, row.changed = [...]string{figureOf(d.Was), figureOf(d.Is), "–"}, true
		switch size := figureOf(measure.Reading{Value: math.Abs(d.By.Value), Valid: true}); {
		case !d.By.Valid:
		case size == figureOf(measure.Reading{Valid: true}):
			row.figures[2], row.changed = "same", false
		case d.By.Value > 0:
			row.figures[2] = "+" + size
		default:
			row.figures[2] = "−" + size
		}
		row.spoken = fmt.Sprintf("%s: pinned %s, now %s, change %s.", row.label, row.figures[0], row.figures[1], row.figures[2])
		pn.rows = append(pn.rows, row)
	}
}

// figureOf keeps about three digits, since a small difference is what the table is for.
func figureOf(r measure.Reading) string {
	switch size := math.Abs(r.Value); {
	case !r.Valid:
		return "–"
	case size < 0.005:
		return "0"
	case size < 9.995:
		return fmt.Sprintf("%.2f", r.Value)
	case size < 99.95:
		return fmt.Sprintf("%.1f", r.Value)
	default:
		return fmt.Sprintf("%.0f", r.Value)
	}
}

func (pn *pinned) drawDifferences(r render.Rect) {
	c := &pn.Canvas
	title, slide := "Whole runs, all players", pn.UI.Hidden.Has(kit.Handles)
	if slide { // It cannot be scrolled.
		title = "Figures that differ"
	}
	r, unpinned := pn.whole.drawTitle(r, title, "unpin", "Unpin")
	if unpinned {
		pn.Load(pn.Scenario().Without(scenario.Pin.All()))
		pn.whole.forget()
	}
	const figureWidth, line, scrollbar = 56, 23, 6
	cells := func(row render.Rect, figures [3]string, font render.Font, colors ...render.Color) (rest render.Rect) {
		for i := len(figures) - 1; i >= 0; i-- {
			c.TextIn(row.CutRight(figureWidth), render.Right, figures[i], font, colors[min(i/2, len(colors)-1)])
		}
		return row
	}
	heading := r.CutTop(line + 4)
	heading.CutRight(scrollbar)
	cells(heading, [...]string{"Pinned", "Now", "Change"}, render.Label, c.Theme.Muted)
	r.W += scrollbar
	column := pn.UI.Scroll.Begin("differences", r)
	column.CutRight(2 * scrollbar)
	for i := range pn.rows {
		d := &pn.rows[i]
		if !d.changed && slide {
			continue
		}
		height := render.Small.Height(d.label, column.W-3*figureWidth)
		row := column.CutTop(max(height+4, line))
		ink, change := c.Theme.Muted, c.Theme.Muted
		if d.changed {
			ink, change = c.Theme.Text, c.Theme.Accent
		}
		c.Line(render.Pt(row.X, row.Y), render.Pt(row.Right(), row.Y), render.Solid(1), c.Theme.Grid)
		pn.UI.Reader.Say(d.id, host.RoleParagraph, row, d.spoken)
		pn.UI.Hint(row, d.metric.Help)
		label := cells(row, d.figures, render.Small, ink, change)
		c.Paragraph(render.Around(label.Center(), label.W, height), d.label, render.Small, ink)
	}
	pn.UI.Scroll.End(column)
}
