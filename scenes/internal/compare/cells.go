package compare

import (
	"slices"

	"github.com/laglab/laglab/model/comparison"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/playback"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// Cells are the runs of a comparison and their pictures, with no controls. They are counted row by row. The zero value
// is ready for Look.
type Cells struct {
	*runview.View
	grid  grid
	facts comparison.Analysis
	// partial says that the facts were taken before the runs had been simulated to their end.
	partial bool
	camera  camera
	plot    plot
	// focus is the cell that the story, the plot and the keyboard are about.
	focus int
	// preset is the one on show, or nil.
	preset *scenario.Preset

	// The facts in words: costs by cell and viewer, and by row why it has nothing to correct, if it has not.
	costs  [][2]caption
	idle   []idleness
	common string
}

// everyMethod names the one picture of a row with nothing to correct.
const everyMethod = "Every method"

type idleness struct{ verdict, why string }

// idles reports whether a row has nothing to correct.
func (c *Cells) idles(row int) bool { return c.idle[row].verdict != "" }

// Variants is the playback.Varier of a scene that shows a comparison's cells, and any other scenario alone.
func Variants(base *scenario.Scenario) []*scenario.Scenario {
	if base.Compares() {
		return variants(base)
	}
	return playback.Alone(base)
}

// Name says what sets a cell apart from the others.
func (c *Cells) Name(index int) string {
	g := &c.grid
	switch {
	case c.Overlaid():
		return g.rows[index/len(g.columns)].titles[0]
	case len(g.rows) == 1:
		return g.columns[index].titles[0]
	case len(g.columns) == 1:
		return g.rows[index].titles[0]
	default:
		return g.cells[index].name
	}
}

func variants(base *scenario.Scenario) (all []*scenario.Scenario) {
	for _, cell := range base.Grid().Cells() {
		all = append(all, cell.Scenario)
	}
	// Where every cell is refused, the playhead still needs a run to move along.
	if !slices.ContainsFunc(all, func(s *scenario.Scenario) bool { return s != nil }) {
		all = append(all, base.Alone())
	}
	return all
}

// stretch is the part of a run that the timelines, the plot and the cells' figures cover. It turns like a page, and
// does not scroll, so that it can be read while the run plays. The playhead stays in its middle half.
func stretch(s *scenario.Scenario, at world.Instant) (from, to world.Instant) {
	turn, end := world.Instant(s.Values().Duration(scenario.Span.All())), world.Instant(s.Duration())
	from = max(min(at/turn*turn-turn/2, end-2*turn), 0)
	return from, min(from+2*turn, end)
}

// Look takes this frame's runs from a view of a comparison. Their figures stop where the clip does.
func (c *Cells) Look(view *runview.View, end world.Instant) {
	c.View = view
	c.readGrid()
	from, to := stretch(c.grid.Base, c.Moment.At)
	c.analyse(c.grid.Base, from, min(to, max(end, c.Moment.At)))
	c.focus = c.grid.Base.Values().Int(scenario.Focus.All()) - 1
	if c.focus < 0 || c.focus >= len(c.grid.cells) {
		c.focus = c.grid.MostTelling()
	}
	c.Focus(c.focus)
	kind := scenario.BelowPosition
	if c.grid.Base.View().PlotsSpeed() {
		kind = scenario.BelowSpeed
	}
	c.plot.update(c, c.focus, kind)
}

func (c *Cells) readGrid() {
	if batch := c.Shown(); c.grid.batch != batch || c.grid.Base != batch.Base {
		c.grid, c.facts = newGrid(batch), comparison.Analysis{}
	}
}

// analyse measures a stretch of the runs as a scenario views them, unless that has been done.
func (c *Cells) analyse(s *scenario.Scenario, from, to world.Instant) {
	screen, closeUp := s.View().Looks()
	g, scope := &c.grid, comparison.Scope{
		Screen: screen, CloseUp: closeUp,
		From: from, To: to, Measured: min(to, c.grid.batch.Until()),
	}
	if scope == c.facts.Scope && c.partial == g.batch.Partial {
		return
	}
	c.partial = g.batch.Partial // Some facts are about the whole run.
	c.facts = comparison.Analyse(&g.Grid, scope)
	c.camera, c.plot.stale = newCamera(&g.Grid, &c.facts), true
	c.costs, c.idle, c.common = make([][2]caption, len(g.Runs)), make([]idleness, len(g.rows)), words.Common(&c.facts)
	for i, run := range g.Runs {
		if run == nil {
			continue
		}
		row, _ := g.Place(i)
		c.idle[row].verdict, c.idle[row].why = words.Idle(c.facts.Rows[row].Idle, run.Scenario.Technique(), c.facts.Viewers)
		for _, viewer := range c.facts.Viewers {
			cell := &c.facts.Cells[i]
			lines := words.Cost(run.Scenario, &cell.Costs[viewer], words.Subject(run.Scenario, cell.Subject))
			c.costs[i][viewer] = caption{lines, g.cells[i].name + ": " + lines[0], words.CostHelp(run.Scenario, &cell.Costs[viewer])}
		}
	}
}

// stagedMoment is the moment that the preset on show is about, if it is a staged one.
func (c *Cells) stagedMoment() (at world.Instant, staged bool) {
	if c.preset == nil {
		return 0, false
	}
	return c.preset.Moment, c.preset.Staged || c.preset.Mistake() != nil
}

// Size is how many rows and columns there are.
func (c *Cells) Size() (rows, columns int) { return len(c.grid.rows), len(c.grid.columns) }

// Viewers are the players whose screens a cell shows.
func (c *Cells) Viewers() []world.Player { return c.facts.Viewers }

// Refusal says why a cell makes no sense, if it does not. Such a cell has no field and no caption.
func (c *Cells) Refusal(index int) string { return c.grid.cells[index].refusal }

// Priced reports whether the cells differ in how they converge or by a mistake, which their captions tell apart.
func (c *Cells) Priced() bool {
	return (c.grid.ComparesMethods() || c.grid.Mistake != nil) && !c.Overlaid()
}
