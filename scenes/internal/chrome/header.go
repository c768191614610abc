package chrome

import (
	"cmp"
	"slices"

	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/address"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Header is the row of tabs and buttons at the top.
type Header struct {
	*Bar
	// Tab names the one on screen.
	Tab              string
	Offer            *Offer
	CanUndo, CanRedo bool
	// CrowdedOut are the tabs for which it had no room.
	CrowdedOut []setting.Choice
}

// Action is something that the header offers, or the menu where the header has no room.
type Action struct {
	Command     Command
	Label, help string
	icon        kit.Icon
}

// The Moves have an icon in the header, and the Actions a word.
var (
	Moves   = []Action{{Undo, "Undo", "Undo (Ctrl+Z)", kit.IconUndo}, {Redo, "Redo", "Redo (Ctrl+Shift+Z)", kit.IconRedo}}
	Actions = []Action{
		{Command: Share, Label: "Share", help: "A link, a slide, an animation, the data, or a frame for a course page."},
		{Command: Present, Label: "Present", help: "Full screen, large text and clicker keys."},
	}
)

// Draw cuts the header from the top of the page.
func (h *Header) Draw(page *render.Rect) {
	list, theme := h.UI.List, h.UI.Theme
	height := max(46, h.UI.ControlHeight(kit.RowHeight)+4)
	r := page.CutTop(height)
	h.drawBand(r, r.Bottom())
	r = r.Inset(10, 7)
	if h.UI.In.Device.Touch {
		r = r.Inset(-4, -5)
	}

	var tabsWidth, actionsWidth render.Px
	for _, tab := range address.Tabs {
		tabsWidth += kit.ButtonWidth(tab.Label) + 2
	}
	icon := max(r.H, 36)
	for _, action := range Actions {
		actionsWidth += kit.ButtonWidth(action.Label) + buttonGap
	}
	actionsWidth += 3*icon + 2*buttonGap

	const nameWidth = 90
	spelled := r.W >= tabsWidth+actionsWidth
	if !spelled {
		actionsWidth = icon
	}
	buttons := r.CutRight(actionsWidth)
	if r.W >= markWidth+tabsWidth {
		h.drawMark(r.CutLeft(markWidth).Center())
	}
	if r.W >= nameWidth+tabsWidth {
		name := r.CutLeft(nameWidth)
		list.TextIn(name, render.Left, "Lag Lab", render.Font{Size: 18, Weight: render.Strong}, theme.Text)
	}
	h.drawTabs(&r)

	spare := r.Inset(14, 0)
	if o := h.Offer; o != nil {
		o.draw(h.Bar, o.place(h.Bar, &spare, page))
	}
	last := buttons.CutRight(icon)
	if spelled {
		h.drawActions(&buttons, icon)
		h.drawHelpButton("help", last)
	} else {
		h.iconButton("menu", last, kit.IconMenu, "Menu", kit.Normal, Menu)
	}
	if h.Pace.slow() {
		h.drawSlowNotice(spare, last)
	}
}

// Look is that of a command's button.
func (h *Header) Look(command Command) kit.Look {
	if command == Undo && !h.CanUndo || command == Redo && !h.CanRedo {
		return kit.Disabled
	}
	return kit.Normal
}

func (h *Header) drawActions(r *render.Rect, icon render.Px) {
	for _, move := range Moves {
		// They appear with the first change, and then stay where they are.
		if box, look := r.CutLeft(icon), h.Look(move.Command); h.CanUndo || h.CanRedo {
			h.iconButton(string(move.Command), box, move.icon, move.help, cmp.Or(look, kit.Quiet), move.Command)
		}
		r.CutLeft(buttonGap)
	}
	for _, action := range Actions {
		box := r.CutLeft(kit.ButtonWidth(action.Label))
		r.CutLeft(buttonGap)
		if h.UI.Button(string(action.Command), box, action.Label, kit.Normal) {
			h.Ask(action.Command)
		}
		h.UI.Hint(box, action.help)
	}
}

// drawTabs squeezes the tabs where the header is narrow. Those that still do not fit are left to the menu.
func (h *Header) drawTabs(r *render.Rect) {
	tight := func(tab setting.Choice) render.Px { return max(render.Value.Width(tab.Label)+10, kit.TouchSize) }
	spare := r.W
	for _, tab := range address.Tabs {
		spare -= tight(tab)
	}
	h.CrowdedOut = h.CrowdedOut[:0]
	for _, tab := range slices.Backward(address.Tabs) {
		if spare < 0 && tab.Name != h.Tab {
			h.CrowdedOut, spare = slices.Insert(h.CrowdedOut, 0, tab), spare+tight(tab)
		}
	}
	share := spare / render.Px(len(address.Tabs)-len(h.CrowdedOut))
	for _, tab := range address.Tabs {
		if slices.Contains(h.CrowdedOut, tab) {
			continue
		}
		box := r.CutLeft(min(kit.ButtonWidth(tab.Label)+2, tight(tab)+share))
		if h.UI.Tab(tab.Name, box, tab.Label, h.Tab == tab.Name) {
			h.Ask(Command(tab.Name))
		}
		h.UI.Hint(box, tab.Help)
	}
}
