package controls

// Controls of the network as a whole: a typical connection, and changes during the run.

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

var ownConnection = kit.Item{Key: "own", Title: "Replay my connection…",
	Detail: "From a ping log or a table of round trips."}

// Connections adds the menu of typical connections for every link, headed by the offer to replay a recording.
func (c *Lister) Connections() { c.connections(network.Profile.All(), true) }

// connections names the one that the link matches, if any.
func (c *Lister) connections(key setting.Key, offersOwn bool) {
	ct, id := c.controls, key.String()
	items := slices.DeleteFunc(kit.Items(network.Profile.Choices),
		func(item kit.Item) bool { return item.Key == key.Default.Word })
	selected := -1
	if value, same := c.value(key); same {
		selected = kit.IndexOf(items, value.Word)
	}
	if offersOwn {
		items = slices.Insert(items, 0, ownConnection)
		if selected >= 0 {
			selected++
		}
	}
	c.Add(func(column *render.Rect) {
		switch i, picked := ct.UI.Dropdown(id, c.row(column), "Try a typical connection", items, selected); {
		case picked && items[i] == ownConnection:
			ct.askForFile()
		case picked:
			ct.Editor.Set(key, setting.Chosen(items[i].Key))
		}
	})
}

var timingItems = []kit.Item{
	{Key: "whole", Title: "Whole run", Detail: "A change holds from the start, in place of that setting’s timed changes."},
	{Key: "playhead", Title: "From now on", Detail: "A change to the network takes effect at the playhead."},
}

// TimingChoice adds the choice of when a change takes effect, unless a person plays, for whom that is always now.
func (c *Lister) TimingChoice() {
	ct := c.controls
	if ct.Scenario().Keyboards().Live() {
		return
	}
	c.Add(func(column *render.Rect) {
		const name = "What I change holds for"
		c.title(column, name, "To make the network change during the run, pause, choose “From now on”, and move a slider.")
		chosen := 0
		if ct.Editor.FromNow {
			chosen = 1
		}
		ct.Editor.FromNow = c.Choose("timing", name, column, timingItems, chosen) == 1
		column.CutTop(6)
	})
}

// Changes lists the latest timed changes, each with a button that takes it back.
func (c *Lister) Changes() {
	const listed = 6
	ct, all := c.controls, c.controls.Scenario().Changes()
	if len(all) == 0 {
		return
	}
	c.Heading("Changes during the run")
	if len(all) > listed {
		c.Note(fmt.Sprintf("The last %d of %d:", listed, len(all)))
	}
	for i := max(len(all)-listed, 0); i < len(all); i++ {
		change, id := all[i], fmt.Sprintf("change/%d", i)
		words := fmt.Sprintf("%.1f s: %s", change.At.Seconds(), change.Words())
		c.Add(func(column *render.Rect) {
			row := c.row(column)
			if ct.UI.IconButton(id, row.CutRight(row.H), kit.IconClose, fmt.Sprintf("Take back %s", words), kit.Quiet) {
				ct.Load(ct.Scenario().WithoutChange(change))
			}
			ct.UI.List.TextIn(row, render.Left, words, render.Small, ct.UI.Theme.Text)
		})
	}
}
