package kit

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

const (
	popupMaxWidth render.Px = 420
	popupInset    render.Px = 5  // between the popup's edge and its rows
	rowPadding    render.Px = 6  // above and below a row's text
	checkWidth    render.Px = 28 // at the right of a row, for the mark of the selection
	headingHeight render.Px = 28
)

// popup is the open list of a dropdown.
type popup struct {
	ui      *UI
	owner   string
	offered bool // its dropdown is on this frame
	anchor  render.Rect
	items   []Item

	selected, highlighted int
	reveal                bool // scroll to the highlighted item
}

// backdropID is the target behind a popup. It takes the press that closes it, so that the page does not.
const backdropID = "popup/backdrop"

func (p *popup) draw() {
	ui := p.ui
	if p.owner == "" {
		return
	}
	ui.Keys.id = p.owner
	ui.targets.add(target{id: backdropID, rect: ui.Screen(), scrolls: true})
	box := p.place(ui.Screen().Inset(screenMargin, screenMargin))
	ui.floatingPlate(box, ui.Theme.Panel, ui.firmBorder(), 1)
	ui.targets.add(target{id: p.owner + "/box", rect: box})

	listID, view, listed := p.owner+"/list", box.Inset(0, popupInset), p.listed()
	view.CutTop(p.drawGroupTabs(view))
	if at := p.highlighted; p.reveal && at >= 0 && at < len(p.items) {
		ui.Scroll.area(listID).reveal(p.heightOf(span{listed.first, at}, box.W), p.heightOf(span{listed.first, at + 1}, box.W),
			view.H)
	}
	p.reveal = false
	rest := ui.Scroll.Begin(listID, view)
	scrolls := p.heightOf(listed, box.W) > view.H
	for i := listed.first; i < listed.end; i++ {
		if p.startsGroup(i) {
			heading := rest.CutTop(headingHeight).Inset(padding, 0)
			heading.Y += 2
			ui.caption(heading, render.Left, p.items[i].Group, render.Label, ui.Theme.Accent)
		}
		p.drawOption(i, rest.CutTop(ui.ControlHeight(rowHeight(&p.items[i], box.W))), scrolls)
	}
	ui.Scroll.End(rest)
}

func (p *popup) drawOption(i int, row render.Rect, besideBar bool) {
	ui, theme := p.ui, p.ui.Theme
	item := &p.items[i]
	part, ink := p.owner+"/"+item.key(), theme.Muted
	option := ui.Reader.describe(part, host.RoleOption, row, item.Title, item.value(i == p.selected))
	option.Group, option.Help = p.owner, item.Detail
	if !item.Disabled {
		ink = theme.Text
		ui.Pointer.sense(target{id: part, rect: row}, host.CursorHand)
	}
	if i == p.highlighted {
		option.State = host.Highlighted
		highlight := row.Inset(popupInset, 0)
		if besideBar {
			highlight.CutRight(barWidth - popupInset)
		}
		ui.List.Box(highlight, controlRadius-2, theme.AccentSoft)
	}
	text := render.Rect{X: row.X + padding, Y: row.Y + rowPadding + (row.H-rowHeight(item, row.W))/2, W: textWidth(row.W)}
	if i == p.selected {
		ui.Icon(IconCheck, render.Pt(row.Right()-checkWidth+6, text.Y+render.Body.LineHeight()/2), theme.Accent)
	}
	title := render.Rect{X: text.X, Y: text.Y, W: text.W, H: render.Body.LineHeight()}
	text.Y += ui.List.Paragraph(text, item.Title, render.Body, ink)
	if item.tagFits(text.W) {
		ui.List.TextIn(title, render.Right, item.Tag, render.Small, theme.Accent)
	} else {
		text.Y += ui.List.Paragraph(text, item.Tag, render.Small, theme.Accent)
	}
	ui.List.Paragraph(text, item.Detail, render.Small, theme.Muted)
}

// place puts the list under its dropdown, or above it if it only fits there or has more room there.
func (p *popup) place(room render.Rect) render.Rect {
	const gap, leastHeight = 4, 120
	var widest render.Px
	for i := range p.items {
		item := &p.items[i]
		widest = max(widest, render.Body.Width(item.Title), render.Small.Width(item.Detail), render.Label.Width(item.Group))
	}
	anchor := snap(p.anchor)
	box := render.Rect{Y: anchor.Bottom() + gap}
	box.W = min(max(anchor.W, min(ceil(widest)+padding+checkWidth+4, popupMaxWidth)), room.W)
	box.H = p.heightOf(p.listed(), box.W)
	least := render.Px(leastHeight)
	if p.tabbed() {
		// It is as high as its longest group, so that the tabs stay where they are.
		box.W = min(max(box.W, popupMaxWidth), room.W)
		box.H = 0
		tabs := p.eachTab(box, func(group span, _ render.Rect) { box.H = max(box.H, p.heightOf(group, box.W)) })
		box.H, least = box.H+tabs, 2*leastHeight+tabs
	}
	box.H += 2 * popupInset
	below, above := room.Bottom()-box.Y, anchor.Y-gap-room.Y
	upwards := box.H > below && above > below
	box.H = min(box.H, max(below, above, least), room.H)
	if upwards {
		box.Y = anchor.Y - gap - box.H
	}
	box.X, box.Y = clamp(anchor.X, room.X, room.Right()-box.W), clamp(box.Y, room.Y, room.Bottom()-box.H)
	return box
}

// heightOf is the height of some items, with their headings.
func (p *popup) heightOf(items span, width render.Px) (height render.Px) {
	for i := items.first; i < items.end; i++ {
		if p.startsGroup(i) {
			height += headingHeight
		}
		height += p.ui.ControlHeight(rowHeight(&p.items[i], width))
	}
	return height
}

func (p *popup) startsGroup(i int) bool {
	return p.items[i].Group != "" && (i == 0 || p.items[i].Group != p.items[i-1].Group) && !p.tabbed()
}

// tagFits reports whether the tag has room on the title's line.
func (item *Item) tagFits(width render.Px) bool {
	return item.Tag != "" && render.Body.Width(item.Title)+padding+render.Small.Width(item.Tag) <= width
}

func textWidth(rowWidth render.Px) render.Px { return rowWidth - padding - checkWidth - 4 }

func rowHeight(item *Item, width render.Px) render.Px {
	width = textWidth(width)
	height := render.Body.Height(item.Title, width) + render.Small.Height(item.Detail, width) + 2*rowPadding
	if !item.tagFits(width) {
		height += render.Small.Height(item.Tag, width)
	}
	return height
}

// Dropdown shows the selected item's title, or its label if selected is -1, which makes it a menu. It returns the
// selection, and whether the user picked it on this frame, even if it was already selected.
func (ui *UI) Dropdown(id string, r render.Rect, label string, items []Item, selected int) (choice int, picked bool) {
	const openKeys = activateKeys | host.KeyUp | host.KeyDown
	p := &ui.popup
	t := ui.Pointer.sense(target{id: id, rect: r, owner: id, keys: openKeys}, host.CursorHand)
	choice = selected
	switch {
	case p.owner == id:
		if i := p.operate(items); i >= 0 {
			choice, picked = i, true
		}
	case len(items) > 0 && (t.clicked || ui.Keys.meantFor(id).Has(openKeys)):
		p.owner, p.highlighted, p.reveal = id, selected, true
		delete(ui.Scroll.areas, id+"/list")
	}
	if p.owner == id {
		p.offered, p.anchor, p.selected, p.items = true, r, selected, append(p.items[:0], items...)
	}

	text, value := label, ""
	if choice >= 0 && choice < len(items) {
		text, value = items[choice].Title, items[choice].Title
	}
	ui.Reader.describe(id, host.RoleCombobox, r, label, value).State = openerState(p.owner == id)
	ui.opener(id, r, text, ui.Theme.Field, t, p.owner == id)
	return choice, picked
}

// operate applies this frame's input to the open list, and returns the item that was picked, or -1.
func (p *popup) operate(items []Item) (picked int) {
	ui, keys := p.ui, p.ui.Keys.struck
	picked = -1
	p.turnGroups(keys)
	if next := moveAmong(items, p.highlighted, keys&^sidewaysKeys); next != p.highlighted {
		p.highlighted, p.reveal = next, true
	}
	for i := range items {
		if items[i].Disabled {
			continue
		}
		part := p.owner + "/" + items[i].key()
		if ui.Pointer.over.id == part && ui.Pointer.step != (render.Point{}) && !ui.In.Device.Touch {
			p.highlighted = i
		}
		if ui.Pointer.clicked == part || i == p.highlighted && keys.Has(activateKeys) {
			picked = i
		}
	}
	if picked >= 0 || keys.Has(activateKeys|host.KeyEscape) || ui.Keys.tabbed || ui.Pointer.captured == backdropID {
		p.owner = ""
	}
	return picked
}
