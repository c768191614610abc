package sweeps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/experiment/sweep"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/render/figure/charts"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// question is all that the user has asked.
type question struct {
	plan sweep.Plan
	// charts are the figures on show. The plan holds every usual one too, so that another chart needs no new runs.
	charts  []sweep.Figure
	options setting.Values
	// order holds the places of the values along the bottom, from left to right.
	order []int
}

func (q *question) across() sweep.Axis { return q.plan.Axes[0] }

func (q *question) lines() sweep.Axis { return q.plan.Axes[1] }

func readQuestion(options setting.Values) (q question, err error) {
	across, err := sweep.ParseAxis(options.Word(Vary.All()))
	if err != nil {
		return q, fmt.Errorf("%s: %w", Vary.Name, err)
	}
	lines, err := sweep.ParseAxis(options.Word(Lines.All()))
	if err != nil {
		return q, fmt.Errorf("%s: %w", Lines.Name, err)
	}
	if q.charts, err = sweep.ParseFigures(options.Word(Metrics.All())); err != nil {
		return q, fmt.Errorf("%s: %w", Metrics.Name, err)
	}
	if err = cmp.Or(
		atMost(len(across.Values), maxPoints, "values of "+across.Key.String()),
		atMost(len(lines.Values), charts.MaxSeries, "lines"), atMost(len(q.charts), maxCharts, "metrics"),
	); err != nil {
		return q, err
	}
	q.plan = sweep.Plan{Axes: []sweep.Axis{across, lines}, Seeds: options.Int(sweep.Seeds.All())}
	q.plan.Thesis = sweep.FollowsThesis(options)
	q.plan.Figures = slices.Clone(sweep.Figures)
	for _, f := range q.charts {
		if q.column(f) < 0 {
			q.plan.Figures = append(q.plan.Figures, f)
		}
	}
	q.order = leftToRight(across)
	// Spelled out, a link stays the same question after a default has changed.
	q.options = setting.Values{}.
		With(Vary.All(), setting.Chosen(across.String())).With(Lines.All(), setting.Chosen(lines.String())).
		With(Metrics.All(), namesOf(q.charts)).With(sweep.Seeds.All(), options.Get(sweep.Seeds.All()))
	if q.plan.Thesis {
		q.options = q.options.Overlay(sweep.Opening())
	}
	return q, nil
}

func atMost(count, limit int, what string) error {
	if count > limit {
		return fmt.Errorf("%d %s are more than a chart’s limit of %d; use fewer, or a table from “laglab sweep”",
			count, what, limit)
	}
	return nil
}

func namesOf(figures []sweep.Figure) setting.Value {
	var names []string
	for _, f := range figures {
		names = append(names, f.Name)
	}
	return setting.Chosen(strings.Join(names, ","))
}

// leftToRight lists the places of an axis's values in the order in which they are drawn.
func leftToRight(axis sweep.Axis) []int {
	order := make([]int, len(axis.Values))
	for i := range order {
		order[i] = i
	}
	if axis.Numeric() {
		slices.SortFunc(order, func(a, b int) int { return cmp.Compare(axis.Values[a].Number, axis.Values[b].Number) })
	}
	return order
}

// lineName is what the key calls a line.
func (q *question) lineName(line int) string { return valueName(q.lines().Key, q.lines().Values[line]) }

func (q *question) lineNames() (names []string) {
	for line := range q.lines().Values {
		names = append(names, q.lineName(line))
	}
	return names
}

// valueName adds the setting's label to a value that would mean nothing alone.
func valueName(key setting.Key, value setting.Value) string {
	if key.Unit == setting.Word && len(key.Choices) > 2 {
		return key.Display(value)
	}
	return key.Phrase(controls.Label(key), value)
}

// column is where each row has a figure.
func (q *question) column(f sweep.Figure) int { return sweep.Find(q.plan.Figures, f.Name) }

// firstRuns are the scenarios at the start of the lines, but for those that are refused.
func firstRuns(plan sweep.Plan) (runs []*scenario.Scenario) {
	for line := range plan.Axes[1].Values {
		if s, err := plan.Scenario(line); err == nil {
			runs = append(runs, s)
		}
	}
	return runs
}

// acrossIsRecorded reports whether a recording takes the place of the setting along the bottom.
func (q *question) acrossIsRecorded() bool {
	key := q.across().Key
	if key.Setting == network.RoundTrip {
		key.Setting = network.Latency // A scenario keeps a round trip as its two halves.
	}
	for player := range q.plan.Base.Players() {
		if up, down := q.plan.Base.Recordings().On(player); up != nil || down != nil {
			return network.ReplacedByRecording(key.Setting) && q.plan.Base.Relevance().Of(key).Ignored()
		}
	}
	return false
}

// thesisApplies reports whether any line has a technique that the thesis sets otherwise than we do.
func (q *question) thesisApplies() bool {
	techniques := []setting.Value{setting.Chosen(q.plan.Base.Technique().Name)}
	for _, axis := range q.plan.Axes {
		if axis.Key.Setting == scenario.Technique {
			techniques = axis.Values
		}
	}
	return slices.ContainsFunc(techniques, func(v setting.Value) bool { return sweep.ThesisSets(v.Word) })
}

func (q *question) followsThesis() bool { return q.plan.Thesis && q.thesisApplies() }

// offered leaves out the settings that make no difference to any line.
func (q *question) offered() (items []kit.Item) {
	runs := firstRuns(q.plan)
	for _, item := range settingItems() {
		key, _ := scenario.Settings.Find(item.Key)
		matters := func(s *scenario.Scenario) bool {
			return s.Relevance().Applies(key.Setting) || key.Setting == network.RoundTrip
		}
		if key == q.across().Key || key != q.lines().Key && slices.ContainsFunc(runs, matters) {
			items = append(items, item)
		}
	}
	if key := q.across().Key; kit.IndexOf(items, key.String()) < 0 {
		items = slices.Insert(items, 0, kit.Item{Key: key.String(), Title: controls.Label(key), Group: scenario.Groups[0].Title})
	}
	return items
}

// suiting is the options for another base.
func (q *question) suiting(base *scenario.Scenario) setting.Values {
	options := q.options
	if base.Path() != nil && q.plan.Base.Path() == nil { // It has no keys to respond to, and no ball.
		options = options.With(Metrics.All(), setting.Chosen("avatar_divergence_units,correction_units,up_bytes_per_s"))
	}
	if q.lines().Key.Setting != scenario.Technique || base.Game() == q.plan.Base.Game() {
		return options
	}
	return options.With(Lines.All(), suitingLines(q.lines(), base))
}

func techniqueLines(names []string) setting.Value {
	return setting.Chosen(scenario.Technique.Name + "=" + strings.Join(names, ","))
}

// suitingLines lets the techniques of some lines that do not suit a game give way to two that suit most.
func suitingLines(lines sweep.Axis, base *scenario.Scenario) setting.Value {
	names := wordsOf(lines)
	count := len(names)
	names = slices.DeleteFunc(names, func(name string) bool { return !technique.Named(name).Suits(&base.Game().Stage) })
	for _, t := range [...]*technique.Technique{&technique.Prediction, &technique.Rollback} {
		if len(names) < count && t.Suits(&base.Game().Stage) && !slices.Contains(names, t.Name) {
			names = append(names, t.Name)
		}
	}
	return techniqueLines(names)
}

func wordsOf(axis sweep.Axis) (names []string) {
	for _, value := range axis.Values {
		names = append(names, value.Word)
	}
	return names
}
