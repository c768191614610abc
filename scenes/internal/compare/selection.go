package compare

import (
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runcache"
)

const gridID = "grid"

// selection lets the pointer and the keyboard choose a cell, and ask for something to be done with it.
type selection struct {
	*Cells
	// opened says that the focus has yet to be put, once the batch from before has left the screen.
	opened bool
	before *runcache.Batch
	// compact says that the scene is shown a pane at a time.
	compact bool
	// steered says that the grid has offered itself to the keyboard on this frame, and struck is what it got.
	steered bool
	struck  host.Keys
	// forLab is a cell that the user has asked to see in the Lab.
	forLab *scenario.Scenario
}

// update takes in the runs on screen. The focus stays with its cell, wherever that has moved to.
func (sel *selection) update() {
	g := &sel.grid
	var focused string
	if sel.focus < len(g.cells) {
		focused = g.cells[sel.focus].id
	}
	sel.readGrid()
	if sel.opened && g.batch != sel.before {
		sel.opened, sel.before, focused = false, nil, ""
		if i := sel.Scenario().Values().Int(scenario.Focus.All()) - 1; i >= 0 && i < len(g.cells) {
			focused = g.cells[i].id
		}
	}
	sel.focus = slices.IndexFunc(g.cells, func(cell cell) bool { return cell.id == focused && cell.refusal == "" })
	if sel.focus < 0 {
		sel.focus = g.MostTelling()
	}
	sel.Focus(sel.focus)
	sel.linkFocus()
}

// steer makes the focused cell the grid's one stop for Tab. The keys are obeyed once the grid has been drawn.
func (sel *selection) steer(r render.Rect) {
	const keys = host.KeyEnter | host.KeyLeft | host.KeyRight | host.KeyUp | host.KeyDown
	name := sel.grid.cells[sel.focus].name + ". " + sel.focusHint(true)
	sel.struck, sel.steered = sel.UI.Figure(gridID, r, name, keys).Keys, true
	// No game takes the arrows here, so they also work after a click.
	if held, struck := sel.UI.Keys.Free(); !held.Has(host.KeyCommand) && !sel.UI.Hidden.Has(kit.Handles) {
		sel.struck |= struck & keys &^ host.KeyEnter
	}
}

// obey moves the focus to the next cell that runs, the way that an arrow points.
func (sel *selection) obey() {
	columns, struck := len(sel.grid.columns), sel.struck
	sel.steered, sel.struck = false, 0
	var down, across int
	switch {
	case struck.Has(host.KeyEnter):
		sel.enlarge()
		return
	case struck.Has(host.KeyLeft):
		across = -1
	case struck.Has(host.KeyRight):
		across = 1
	case struck.Has(host.KeyUp):
		down = -1
	case struck.Has(host.KeyDown):
		down = 1
	default:
		return
	}
	row, column := sel.focus/columns+down, sel.focus%columns+across
	for ; row >= 0 && row < len(sel.grid.rows) && column >= 0 && column < columns; row, column = row+down, column+across {
		if sel.grid.Runs[row*columns+column] != nil {
			sel.focus = row*columns + column
			return
		}
	}
}

// linkFocus keeps the focus in the scenario, and so in the link, unless it is where it would be anyway.
func (sel *selection) linkFocus() {
	key, wanted := scenario.Focus.All(), setting.Number(float64(sel.focus+1))
	given := sel.Scenario().Values().Get(key)
	if !sel.opened && given != wanted && (given.Word != setting.Auto || sel.focus != sel.grid.MostTelling()) {
		sel.Editor.Set(key, wanted)
	}
}

// focusOnMethod moves along whichever side of the grid compares the methods of convergence, if one does.
func (sel *selection) focusOnMethod(method setting.Value) (compared bool) {
	g, columns := &sel.grid, len(sel.grid.columns)
	if column := slices.Index(g.Across.Values, method); column >= 0 {
		sel.focus += column - sel.focus%columns
	} else if row := slices.Index(g.Down.Values, method); row >= 0 {
		sel.focus = row*columns + sel.focus%columns
	}
	return g.Varies(converge.MethodSetting.All())
}

func (sel *selection) openInLab() { sel.forLab = sel.Focused().Scenario.PausedAt(sel.Playhead.At()) }

// enlarge shows more of the focused cell: on a small screen in its own pane, and otherwise in the Lab.
func (sel *selection) enlarge() {
	if sel.compact {
		sel.Switcher.ShowPane(cellPane)
	} else {
		sel.openInLab()
	}
}
