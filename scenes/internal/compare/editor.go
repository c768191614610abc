package compare

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// editor chooses the rows and the columns, and the settings that all cells share.
type editor struct {
	*Cells
	shortcuts *shortcuts
	open      bool
	// The controls are listed again only when the scenario changes, or which latency the toolbar has.
	listed      *scenario.Scenario
	listedPeers bool
	controls    []controls.Control
}

const editorRow render.Px = 32

func (e *editor) row(column *render.Rect) render.Rect {
	return column.CutTop(e.UI.ControlHeight(editorRow))
}

func (e *editor) drawPanel(r render.Rect) {
	e.UI.Panel(r)
	column := e.UI.Scroll.Begin("editor", r.Inset(0, 4)).Inset(14, 0)
	e.draw(&column)
	e.UI.Scroll.End(column)
}

func (e *editor) draw(column *render.Rect) {
	if s := e.Scenario(); e.listed != s || e.listedPeers != e.peerLatencyRules() {
		list := e.Controls.List(s.ValuesAt(e.Playhead.NextChange()))
		e.list(&list)
		e.listed, e.listedPeers, e.controls = s, e.peerLatencyRules(), list.Controls
	}
	for _, draw := range e.controls {
		draw(column)
	}
	column.CutTop(margin)
}

func (e *editor) list(list *controls.Lister) {
	s := e.Scenario()
	rows, columns := s.Grid().Axes()
	e.listSide(list, down, rows)
	e.listSide(list, across, columns)
	list.Add(func(column *render.Rect) {
		column.CutTop(gap)
		if e.UI.Button("swap", e.row(column), "Swap rows and columns", kit.Normal) {
			setAxes(e.View, columns, rows)
		}
	})
	list.Heading("What each cell shows")
	list.Setting(scenario.Screen.All())
	list.Setting(scenario.CloseUp.All())
	if len(columns.Values) > 1 && columns.Key.Setting != scenario.Game {
		list.Setting(scenario.Overlay.All())
	}
	if columns.Key.Effect == setting.Drawn {
		list.Setting(scenario.Decider.All())
	}
	list.Add(func(column *render.Rect) {
		column.CutTop(gap)
		e.drawLegend(column.CutTop(e.legendHeight(column.W)))
	})
	list.Heading("The same in every cell")
	list.Add(func(column *render.Rect) {
		height := e.Canvas.Paragraph(*column, e.common, render.Small, e.UI.Theme.Muted)
		e.UI.Reader.Say("sameness", host.RoleParagraph, column.CutTop(height), e.common)
		column.CutTop(gap)
	})
	cells := s.Grid().Cells()
	offer := func(group scenario.Group) {
		for _, set := range group.Settings {
			varied := rows.Key == set.All() || columns.Key == set.All()
			matters := slices.ContainsFunc(cells, func(cell scenario.Cell) bool {
				return cell.Refusal == nil && cell.Scenario.Relevance().Applies(set)
			})
			inToolbar := set == network.Latency || set == network.PeerLatency && e.peerLatencyRules()
			if (set.Prominent || set == scenario.Seed || controls.Optional(group)) && matters && !varied && !inToolbar {
				list.Setting(set.All())
			}
		}
	}
	for _, group := range scenario.Groups {
		if !controls.Optional(group) {
			offer(group)
		}
	}
	for _, group := range scenario.Groups {
		if controls.Optional(group) {
			list.Folded(group.Title, controls.InUse(group, s), func() { offer(group) })
		}
	}
}

func (e *editor) listSide(list *controls.Lister, which side, axis scenario.Axis) {
	id, usual, other := sideSettings[which].Name, slices.Index(usualKeys, axis.Key), -1
	if usual < 0 {
		other = slices.Index(variables, axis.Key)
	}
	list.Heading(sideSettings[which].Label)
	list.Add(func(column *render.Rect) {
		if i, changed := e.UI.Segmented(id+"-usual", e.row(column), usualItems, usual); changed {
			e.setSide(which, usualAxis(usualKeys[i], e.Scenario()))
		}
		e.UI.Reader.Name(id+"-usual", sideSettings[which].Label)
		column.CutTop(4)
		if i, _ := e.UI.Dropdown(id+"-setting", e.row(column), "Another setting", variableItems, other); i != other {
			e.setSide(which, usualAxis(variables[i], e.Scenario()))
		}
		column.CutTop(margin)
	})
	if axis.Key.Unit != setting.Word {
		values, help := axis.List(), fmt.Sprintf("Values separated by commas, each %s.", axis.Key.Allowed())
		list.Add(func(column *render.Rect) {
			if text, committed := e.UI.TextField(id+"-values", e.row(column), "Values", values, help); committed {
				e.typeValues(which, axis.Key, text)
			}
		})
		return
	}
	toggles := func(items []kit.Item) {
		list.Toggles(id, items,
			func(i int) bool { return slices.Contains(axis.Values, setting.Chosen(items[i].Key)) },
			func(i int) { e.toggleValue(which, axis, setting.Chosen(items[i].Key)) })
	}
	if axis.Key.Setting != scenario.Technique {
		toggles(kit.Items(e.Scenario().Choices(axis.Key.Setting)))
		return
	}
	var common, rest []kit.Item
	restInUse := false
	for _, t := range technique.All {
		item := kit.Item{Key: t.Name, Title: t.Label, Detail: t.Help + " Category: " + string(t.Category) + "."}
		switch chosen := slices.Contains(axis.Values, setting.Chosen(t.Name)); {
		case !chosen && !t.Suits(&e.Scenario().Game().Stage) && !e.grid.Varies(scenario.Game.All()):
		case t.Group == technique.Common:
			common = append(common, item)
		default:
			rest, restInUse = append(rest, item), restInUse || chosen
		}
	}
	toggles(common)
	list.Folded("More techniques", restInUse, func() { toggles(rest) })
	list.Add(func(column *render.Rect) {
		column.CutTop(gap)
		e.shortcuts.draw("categories", e.row(column), "Four categories", "One row for each category of Toiviainen (2016). "+
			"Pessimistic waits and optimistic guesses; presence shows everything as of now, "+
			"and delay shows something late.", categories)
	})
}

func (e *editor) typeValues(which side, key setting.Key, text string) {
	axis, err := scenario.ParseAxis(key.String() + "=" + text)
	if err != nil {
		e.UI.Toast.Error(sideSettings[which].Label + ": " + err.Error() + ".")
		return
	}
	e.setSide(which, axis)
}

func (e *editor) toggleValue(which side, axis scenario.Axis, value setting.Value) {
	switch i := slices.Index(axis.Values, value); {
	case i < 0:
		axis.Values = append(slices.Clone(axis.Values), value)
	case len(axis.Values) == 1:
		e.UI.Toast.Error("That is the last one. Choose another first.")
		return
	default:
		axis.Values = slices.Delete(slices.Clone(axis.Values), i, i+1)
	}
	e.setSide(which, axis)
}

// setSide changes the rows or the columns. If the other side has that setting already, the two change places.
func (e *editor) setSide(which side, axis scenario.Axis) {
	var axes [2]scenario.Axis
	axes[down], axes[across] = e.Scenario().Grid().Axes()
	if other := &axes[1-which]; other.Key.Covers(axis.Key) || axis.Key.Covers(other.Key) {
		if other.Key == axis.Key {
			axis = *other
		}
		*other = axes[which]
	}
	axes[which] = axis
	setAxes(e.View, axes[down], axes[across])
}
