package lab

import (
	"cmp"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// rivals is the table of how a user's function did, against the built-in choices on the same run.
type rivals struct {
	*runview.View
	// of is the run on screen, and rivalry is empty if that does not call the function.
	of       extent
	function script.Function
	rivalry  measure.Rivalry
	// rows are in the rivalry's order, so the first is the run on screen.
	rows []rivalRow
	busy bool
	// asked is where the user wants to see more of it.
	asked Elsewhere
}

// Elsewhere is a tab that can show a rivalry.
type Elsewhere uint8

// The tabs.
const (
	Nowhere Elsewhere = iota
	InCompare
	InSweep
)

type rivalRow struct {
	measure.Rival
	measurer measurer
	// done says that the figures are those of its Scenario.
	done       bool
	results    *measure.Results
	figures    []string
	id, spoken string
}

// work measures until goOn says no. Old figures stay until there are new ones.
func (rv *rivals) work(f script.Function, goOn func() bool) {
	if rv.Busy() {
		return
	}
	now := extentOf(rv.View, rv.of)
	if !rv.Playing() || !now.scenario.Keyboards().Live() || rv.of.scenario == nil {
		now.scenario = rv.Focused().Scenario
	}
	if now != rv.of || f != rv.function {
		rv.list(now, f)
	}
	rv.busy = false
	begin := func(until world.Instant, s *scenario.Scenario) *measure.Survey {
		survey := measure.NewSurvey(until, s)
		survey.Only(rv.rivalry.Metrics...)
		return survey
	}
	for i := range rv.rows {
		switch row := &rv.rows[i]; {
		case i == 0:
			if results := rv.WholeResults(); results != nil && results != row.results && rv.Focused().Measured() == now.until {
				rv.fill(row, results)
			}
		case !row.done && !rv.busy:
			var refusal error
			row.done, refusal = row.measurer.work(extent{row.Scenario, now.until}, goOn, begin, func(s *measure.Survey) {
				rv.fill(row, s.Results(0))
			})
			if refusal != nil {
				rv.fill(row, nil)
				row.done = true
			}
			rv.busy = !row.done
		}
	}
}

// list keeps what was measured of a rival that is as it was, as all are while the user types.
func (rv *rivals) list(now extent, f script.Function) {
	rivalry := xslices.Find(measure.Rivalries(now.scenario), func(r measure.Rivalry) bool { return r.Function == f })
	before, sameEnd := rv.rows, now.until == rv.of.until
	if f != rv.function || !slices.Equal(rivalry.Metrics, rv.rivalry.Metrics) {
		before = nil // Their figures, and any survey that is under way, are of other metrics.
	}
	rv.of, rv.function, rv.rivalry, rv.rows = now, f, rivalry, nil
	played := func(s *scenario.Scenario) setting.Values {
		return s.Values().Only(func(key setting.Key) bool {
			return !scenario.IsViewing(key.Setting) && (key.Setting != scenario.MyCode || len(s.Mine()) > 0)
		})
	}
	for _, rival := range rv.rivalry.Rivals {
		row := xslices.Find(before, func(row rivalRow) bool { return row.Name == rival.Name })
		if row.Scenario == nil || !sameEnd || !played(row.Scenario).Equal(played(rival.Scenario)) {
			row.Rival, row.id, row.done = rival, "rival/"+rival.Name, false
		}
		rv.rows = append(rv.rows, row)
	}
}

func (rv *rivals) fill(row *rivalRow, results *measure.Results) {
	row.results, row.figures = results, nil
	var spoken []string
	for _, metric := range rv.rivalry.Metrics {
		figure := "–"
		if results != nil && results.Err() == nil {
			switch reading, unit := results.Overall(metric, measure.Mean), results.Unit(metric); {
			case !reading.Valid:
			case metric.InPercent() != nil: // It is a length. In metres, one decimal would make them all alike.
				figure = words.Length(reading.Value, unit)
			default:
				figure = words.Reading(reading) + " " + cmp.Or(shortUnits[unit], unit)
			}
		}
		row.figures, spoken = append(row.figures, figure), append(spoken, metric.Label+" "+figure)
	}
	row.spoken = row.Label + ": " + strings.Join(spoken, ", ")
}

// A column has room for a word.
var (
	shortUnits = map[string]string{"a minute": "/min", "bytes a second": "B/s"}
	headings   = map[string]string{
		"jump_pct": "Jump", "kink_pct": "Kink", "settle_ms": "Settles in", "offset_pct": "Off by",
		"jump_units": "Jump", "kink_units": "Kink", "offset_units": "Off by",
		"avatar_divergence_units": "Differ by", "correction_units": "Wrong by",
		"avatar_divergence_pct": "Differ by", "correction_pct": "Wrong by", "up_bytes_per_s": "Sent",
		"uneven_pct": "Uneven", "backsteps_per_min": "Backsteps", "response_ms": "Response", "corrections_per_min": "Corrections",
	}
)

const rivalLine render.Px = 23

// height is 0 if there is no table.
func (rv *rivals) height() render.Px {
	if len(rv.rows) == 0 {
		return 0
	}
	return rv.UI.ControlHeight(workingsTitle) + render.Px(len(rv.rows)+1)*rivalLine + 10
}

func (rv *rivals) draw(r render.Rect) {
	ui := rv.UI
	ui.Panel(r)
	r = r.Inset(workingsPadding, 4)
	rv.drawTitle(r.CutTop(ui.ControlHeight(workingsTitle)))
	metrics := rv.rivalry.Metrics
	names := slices.MaxFunc(rv.rows, func(a, b rivalRow) int { return len(a.Label) - len(b.Label) }).Label
	width := (r.W - max(render.Label.Width(names), render.Label.Width(lastGood)) - 2) / render.Px(len(metrics))
	line := r.CutTop(rivalLine)
	for _, metric := range slices.Backward(metrics) {
		cell := line.CutRight(width)
		ui.List.TextIn(cell, render.Right, cmp.Or(headings[metric.Name], metric.Label), render.Small, ui.Theme.Muted)
		ui.Hint(cell, metric.Help)
	}
	for i := range rv.rows {
		row, font, ink := &rv.rows[i], render.Small, ui.Theme.Text
		name, spoken := row.Label, row.spoken
		switch {
		case i > 0:
		case rv.Failure() == nil:
			font, ink = render.Label, ui.Theme.Right
		case rv.of.scenario.Code() == "":
			name, spoken, ink = "The example", "", ui.Theme.Muted
		default:
			name, spoken, ink = lastGood, "", ui.Theme.Muted
		}
		line = r.CutTop(rivalLine)
		ui.List.Line(render.Pt(line.X, line.Y), render.Pt(line.Right(), line.Y), render.Solid(1), ui.Theme.Grid)
		ui.Reader.Say(row.id, host.RoleParagraph, line, spoken)
		ui.List.TextIn(line, render.Left, name, font, ink)
		for _, figure := range slices.Backward(row.figures) {
			ui.List.TextIn(line.CutRight(width), render.Right, figure, font, ink)
		}
	}
}

const lastGood = "Mine, before"

func (rv *rivals) drawTitle(r render.Rect) {
	ui, title := rv.UI, "On the same run"
	if rv.Playing() && rv.Scenario().Keyboards().Live() {
		title = "Pause to measure"
	}
	cut := func(label string) render.Rect { return r.CutRight(kit.ButtonWidth(label) - gap) }
	button := func(id string, place render.Rect, label, help string, to Elsewhere) {
		if ui.Button(id, place, label, kit.Quiet) {
			rv.asked = to
		}
		ui.Hint(place, help)
	}
	if !ui.Hidden.Has(kit.Handles | kit.Settings | kit.Header) {
		r.W += workingsPadding - 2
		last := cut("Sweep")
		button("rivals/compare", cut("Compare"), "Compare", "Watch them side by side.", InCompare)
		button("rivals/sweep", last, "Sweep", "Plot them all against latency.", InSweep)
	}
	ui.List.TextIn(r, render.Left, title, render.Value, ui.Theme.Text)
	ui.Hint(r, "Means over the whole run and all its players. Less is better in each.")
}

// TakeRivalry returns, once, a rivalry that the user has asked to see in another tab.
func (l *Lab) TakeRivalry() (measure.Rivalry, Elsewhere) {
	asked := l.rivals.asked
	l.rivals.asked = Nowhere
	return l.rivals.rivalry, asked
}
