package kit

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// Segmented is a row of radio buttons, with none selected if selected is -1. It returns the selection, and whether
// the user changed it on this frame.
func (ui *UI) Segmented(id string, r render.Rect, items []Item, selected int) (choice int, changed bool) {
	theme := ui.Theme
	ui.targets.add(target{id: id, rect: r, owner: id, keys: arrowKeys | host.KeyHome | host.KeyEnd})
	ui.plate(r, controlRadius, theme.Field, theme.Border)
	ui.focusRing(id, r, controlRadius)

	choice = moveAmong(items, selected, ui.Keys.meantFor(id))
	row := snap(r).Inset(segmentInset, segmentInset)
	layout := layOutSegments(items, row.W, ui.ControlHeight(0))
	for i := range items {
		item := &items[i]
		cell, part := row.CutLeft(layout.width(item)), id+"/"+item.key()
		var t touch
		if !item.Disabled {
			t = ui.Pointer.sense(target{id: part, rect: cell.Inset(0, -segmentInset), owner: id}, host.CursorHand)
		}
		if t.clicked {
			choice = i
		}
		radio := ui.Reader.describe(part, host.RoleRadio, cell.Inset(0, -segmentInset), item.Title, item.value(i == selected))
		radio.Group, radio.Help = id, item.Detail

		font, ink := render.Font{Size: layout.font.Size}, theme.Muted
		switch {
		case i == selected:
			font, ink = layout.font, theme.Text
			ui.plate(cell, controlRadius-2, theme.AccentSoft, theme.Accent)
		case t.hovered:
			ink = theme.Text
			ui.List.Box(snap(cell), controlRadius-2, ui.lit(theme.Field, t))
		}
		whole := ui.caption(cell.Inset(segmentPadding/2, 0), render.Center, item.Title, font, ink)
		switch {
		case !ui.hint.byFocus:
			ui.explain(cell, item.Title, whole, item.Detail)
		case i == selected: // the focus is on the whole row
			ui.explain(r, item.Title, whole, item.Detail)
		}
	}
	return choice, choice != selected
}

// Tabs is a named Segmented or, where that would be cramped, a Dropdown.
func (ui *UI) Tabs(id string, r render.Rect, name string, items []Item, selected int) (choice int, changed bool) {
	width, finger := snap(r).W-2*segmentInset, ui.ControlHeight(0)
	if render.Px(len(items))*finger > width || layOutSegments(items, width, finger).cramped {
		choice, _ = ui.Dropdown(id, r, name, items, selected)
	} else {
		choice, _ = ui.Segmented(id, r, items, selected)
		ui.Reader.Name(id, name)
	}
	return choice, choice != selected
}

const segmentInset, segmentPadding render.Px = 3, 6

// segmentLayout gives each segment a share of the row, plus its title's width times stretch.
type segmentLayout struct {
	font    render.Font
	share   render.Px
	stretch float32
	// narrowest is the least that a title counts as, so that a finger can hit a short one.
	narrowest render.Px
	// cramped says that some title or finger lacks room.
	cramped bool
}

func (s segmentLayout) width(item *Item) render.Px {
	return s.share + s.stretch*max(s.font.Width(item.Title), s.narrowest)
}

// layOutSegments prefers equal segments, then ones sized by their titles, then a smaller font, then shortened titles.
func layOutSegments(items []Item, width, leastSegment render.Px) segmentLayout {
	count, narrowest := render.Px(len(items)), leastSegment-2*segmentPadding
	var total render.Px
	for _, font := range [...]render.Font{render.Value, render.Label} {
		var widest, padded render.Px
		total = 0
		for i := range items {
			w := font.Width(items[i].Title)
			widest, total, padded = max(widest, w), total+w, padded+max(w, narrowest)
		}
		if count*(widest+2*segmentPadding) <= width {
			return segmentLayout{font: font, share: width / count}
		}
		if padded+count*2*segmentPadding <= width {
			return segmentLayout{font: font, share: (width - padded) / count, stretch: 1, narrowest: narrowest}
		}
	}
	stretch := clamp((width-count*segmentPadding)/max(total, 1), 0, 1)
	return segmentLayout{font: render.Label, share: (width - total*stretch) / count, stretch: stretch, cramped: true}
}
