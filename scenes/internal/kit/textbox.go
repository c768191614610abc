package kit

import (
	"time"
	"unicode"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

const (
	textPadding render.Px = 6
	blinkPeriod           = time.Second
)

// TextField is a row with a label and a text box. It returns the text on the frame that the user commits a new one.
func (ui *UI) TextField(id string, r render.Rect, label, value, help string) (text string, committed bool) {
	const gap, leastWidth = 10, 96
	row := r
	box := row.CutRight(clamp(r.W-render.Body.Width(label)-gap, min(leastWidth, r.W), r.W*0.6))
	row.CutRight(gap)
	ui.explain(r, label, ui.caption(row, render.Left, label, render.Body, ui.Theme.Text), help)

	return ui.textBox(id, box, label, value, help)
}

// CloseTextBox drops the text of a box that is open, for a value that has changed under it.
func (ui *UI) CloseTextBox(id string) {
	for _, e := range [...]*editor{&ui.editor, &ui.leftEditor} {
		if e.owner == id {
			e.owner = ""
		}
	}
}

// SearchBox is a text box that says what it is for while it is empty. It returns its text as that is typed.
func (ui *UI) SearchBox(id string, box render.Rect, label, value string) (text string) {
	text, _ = ui.textBox(id, box, label, value, "")
	if text == "" && ui.editor.owner != id {
		ui.caption(box.Inset(padding, 0), render.Left, label, render.Body, ui.Theme.Muted)
	}
	return text
}

func (ui *UI) textBox(id string, box render.Rect, label, value, help string) (text string, committed bool) {
	text, committed = ui.edit(id, id, box, value)
	t := ui.Pointer.sense(target{id: id, rect: box, owner: id, keys: host.KeyEnter}, host.CursorText)
	ui.describeTextbox(id, box, label, text).Help = help
	if ui.editor.owner == id {
		ui.editor.draw(&ui.painter, box)
		return text, committed
	}
	edge := ui.Theme.Border
	if t.hovered {
		edge = ui.firmBorder()
	}
	ui.plate(box, controlRadius-2, ui.Theme.Field, edge)
	ui.focusRing(id, box, controlRadius-2)
	if !ui.caption(box.Inset(textPadding, 0), render.Left, text, render.Value, ui.Theme.Text) {
		ui.Hint(box, text)
	}
	return text, committed
}

func (ui *UI) describeTextbox(id string, box render.Rect, label, text string) *host.Control {
	c := ui.Reader.describe(id, host.RoleTextbox, box, label, text)
	if e := &ui.editor; e.owner != "" && e.boxID == id {
		c.State, c.Selection = host.Editing, host.Selection{Anchor: e.anchor, Caret: e.caret}
	}
	return c
}

// edit opens, runs and closes the text box of a widget, and returns the text to show. A text that was left as it was
// is not committed, since it may be a rounded form of the value.
func (ui *UI) edit(owner, boxID string, box render.Rect, value string) (text string, committed bool) {
	e, in := &ui.editor, ui.In
	if left := &ui.leftEditor; left.owner == owner {
		return left.text, left.text != left.original
	}
	keys := ui.Keys.struck
	if edit := &in.Action; edit.Verb == host.Edit && edit.ID == boxID {
		if e.owner != owner {
			*e = editor{owner: owner, boxID: boxID, original: value}
		}
		e.replace(edit.Text, edit.Selection)
		ui.Keys.taken = allKeys
	} else if e.owner != owner {
		typedDigit := in.Typed != "" && unicode.IsDigit(rune(in.Typed[0])) && !ui.In.Held.Has(host.KeyCommand)
		entered := ui.Keys.meantFor(owner).Has(host.KeyEnter)
		if ui.Keys.id != owner || ui.modal() || !typedDigit && !entered && ui.Pointer.clicked != boxID {
			return value, false
		}
		*e = editor{owner: owner, boxID: boxID, original: value, text: value, caret: len(value)}
		ui.Keys.taken = allKeys
		if !typedDigit {
			e.drawn = true
			return value, false
		}
	} else if ui.Pointer.captured == boxID {
		e.caret, e.idle = e.offsetAt(in.Pointer.X-box.X-textPadding), 0
		if in.Pressed && !ui.In.Held.Has(host.KeyShift) {
			e.anchor = e.caret
		}
	}
	e.drawn = true
	e.typeIn(in, keys)
	switch {
	case keys.Has(host.KeyEscape):
		e.owner = ""
		return value, false
	case keys.Has(host.KeyEnter):
		e.owner = ""
		return e.text, e.text != e.original
	}
	return e.text, false
}

// leaveEditor closes the text box on a press elsewhere or on Tab. That happens before any widget runs, so that another
// box can open on the same frame; the owner then collects the text.
func (l *layers) leaveEditor(k *Keys, p *Pointer) {
	e := &l.editor
	l.leftEditor.owner = ""
	if e.owner != "" && (k.tabbed || p.in.Pressed && p.captured != e.boxID) {
		e.insert(p.in.Typed)
		l.leftEditor, e.owner = *e, ""
	}
}

func (e *editor) draw(p *painter, box render.Rect) {
	const markHeight = 18
	theme := p.Theme
	p.plate(box, controlRadius-2, theme.Field, theme.Accent)
	inside := snap(box).Inset(textPadding, 0)
	first, end := e.window(inside.W)
	xOf := func(offset int) render.Px {
		return inside.X + render.Value.Width(e.text[first:clamp(offset, first, end)])
	}
	y := inside.Center().Y
	if from, to := e.selection(); from < to {
		selection := render.Rect{X: xOf(from) - 1, Y: y - markHeight/2, W: xOf(to) - xOf(from) + 2, H: markHeight}
		p.List.Box(selection, 2, theme.Accent.Fade(0.3))
	} else if e.blinksOn() {
		p.List.Box(render.Rect{X: round(xOf(e.caret)), Y: y - markHeight/2 + 1, W: 1, H: markHeight - 2}, 0, theme.Text)
	}
	p.List.Text(render.Pt(inside.X, y), render.Left, e.text[first:end], render.Value, theme.Text)
}
