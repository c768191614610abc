package lab

import (
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// sidebar holds the presets and the settings. They come from the settings table, and are listed again only when what
// they show changes.
type sidebar struct {
	*runview.View
	view, listed sidebarView
	controls     []controls.Control
}

// sidebarView is all that the list of controls depends on.
type sidebarView struct {
	listing
	more  bool
	query string
	// alone says that the toolbar and the links are out of sight, so that it needs their controls too.
	alone bool
	// The choices that say which player, direction and role the scoped settings under "More settings" are for.
	player, direction, role int
}

// listing is what the values of controls depend on: a scenario, and how many of its timed changes are in force.
type listing struct {
	scenario *scenario.Scenario
	changes  int
}

func listingOf(v *runview.View) (now listing, at world.Instant) {
	s, at := v.Scenario(), v.Playhead.At()
	if v.Editor.Timing() {
		at = v.Playhead.NextChange()
	}
	return listing{s, len(s.Changes().UpTo(at))}, at
}

// lister lists the sidebar's controls.
type lister struct {
	controls.Lister
	sidebar *sidebar
}

const sidebarPadding, rowHeight render.Px = 14, 32

// draw fills a panel beside the views, with the search and the way to more settings always in sight.
func (sb *sidebar) draw(r render.Rect) {
	sb.UI.Panel(r)
	r = r.Inset(0, gap)
	row := sb.UI.ControlHeight(rowHeight)
	sb.drawSearch(r.CutTop(row).Inset(sidebarPadding, 0))
	r.CutTop(2)
	var foot render.Rect
	if sb.view.query == "" {
		foot = r.CutBottom(row).Inset(sidebarPadding, 0)
		r.CutBottom(gap / 2)
	}
	column := sb.UI.Scroll.Begin("settings", r).Inset(sidebarPadding, 0)
	sb.drawControls(&column, false)
	column.CutTop(4)
	sb.UI.Scroll.End(column)
	if !foot.Empty() {
		sb.drawMoreButton(foot)
	}
}

// drawSheet fills the sheet of a small screen.
func (sb *sidebar) drawSheet(column *render.Rect) {
	row := func() render.Rect {
		column.CutTop(gap)
		return column.CutTop(sb.UI.ControlHeight(rowHeight))
	}
	sb.drawSearch(row())
	more := sb.view.more
	if more && sb.view.query == "" {
		sb.drawMoreButton(row())
	}
	sb.drawControls(column, true)
	if !more && sb.view.query == "" {
		sb.drawMoreButton(row())
	}
}

func (sb *sidebar) drawSearch(r render.Rect) {
	if query := sb.UI.SearchBox("search", r, "Search settings and presets", sb.view.query); query != sb.view.query {
		sb.search(query)
	}
}

func (sb *sidebar) search(query string) {
	sb.view.query = query
	sb.toTop()
}

func (sb *sidebar) toTop() {
	sb.UI.Scroll.ToTop("settings")
	sb.UI.Scroll.ToTop("sheet")
}

func (sb *sidebar) drawMoreButton(r render.Rect) {
	label := "More settings"
	if sb.view.more {
		label = "Back to the main settings"
	}
	if more := sb.UI.Disclosure("more", r, label, sb.view.more); more != sb.view.more {
		sb.view.more, sb.Editor.FromNow = more, false
		sb.toTop()
	}
}

func (sb *sidebar) drawControls(column *render.Rect, alone bool) {
	now, at := listingOf(sb.View)
	sb.view.listing, sb.view.alone = now, alone
	if sb.view != sb.listed {
		list := lister{sb.Controls.List(now.scenario.ValuesAt(at)), sb}
		if !alone {
			list.Omit = func(key setting.Key) bool { return key != network.Latency.All() && inSight(now.scenario, key) }
		}
		switch {
		case sb.view.query != "":
			list.found(sb.view.query)
		case sb.view.more:
			list.more()
		default:
			list.main()
		}
		sb.controls, sb.listed = list.Controls, sb.view
	}
	for _, control := range sb.controls {
		control(column)
	}
}
