package kit

import (
	"time"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/typing"
)

// CodeBox is a text box of many numbered lines. Its zero value is ready to use.
type CodeBox struct {
	// Top, unless it is 0, is the line that the next Draw scrolls to.
	Top int

	listing listing
	look    host.CodeLook
	// undo holds the text as it was before each burst of typing in a window. A browser keeps its own.
	undo, redo []string
	// seen is what was last scrolled to.
	seen struct{ caret, marked int }
}

const codeHelp = "Tab indents. To move on, press Escape and then Tab."

// Draw fills r, which should have the theme's Field behind it, and marks a line unless that is 0. It returns the text as
// the user has left it on this frame.
func (b *CodeBox) Draw(ui *UI, id string, r render.Rect, label, text string, marked int) string {
	b.look = host.CodeLook{Frame: r, Font: codeFont(r.W), Marked: marked, Top: b.Top, Theme: ui.Theme}
	b.Top = 0
	column := ui.Scroll.Begin(id+"/lines", r)
	b.listing.set(text, &b.look)
	text = b.edit(ui, id, render.Pt(column.X, column.Y), text)
	b.listing.set(text, &b.look)

	e, page := &ui.editor, column.CutTop(r.H)
	if !ui.In.Device.EditsCode {
		page.H = max(b.listing.height(), r.H)
		column.Y = page.Bottom()
		b.listing.draw(&ui.painter, page)
		if e.owner == id {
			b.listing.drawSelection(&ui.painter, page, e)
		}
		b.reveal(ui, page, id)
	}
	ui.Pointer.sense(target{id: id, rect: page, owner: id, keys: host.KeyEnter}, host.CursorText)
	c := ui.describeTextbox(id, page, label, text)
	c.Help, c.Code = codeHelp, &b.look
	ui.Scroll.End(column)
	if e.owner != id {
		ui.focusRing(id, r.Inset(2, 2), controlRadius-2)
	}
	return text
}

// CodeHeight is the height at which a CodeBox shows all of a text.
func CodeHeight(text string, width render.Px) render.Px { return new(CodeListing).Set(text, width) }

// CodeListing is code that is only read. Its zero value is ready to use.
type CodeListing struct {
	listing listing
	look    host.CodeLook
}

// Set wraps a text to a width, and returns its height.
func (l *CodeListing) Set(text string, width render.Px) render.Px {
	l.look = host.CodeLook{Frame: render.Rect{W: width}, Font: codeFont(width)}
	l.listing.set(text, &l.look)
	return l.listing.height()
}

// Draw draws the text that was set, from the top of r.
func (l *CodeListing) Draw(ui *UI, id string, r render.Rect) {
	ui.Reader.Say(id, host.RoleCode, r, l.listing.text)
	l.listing.draw(&ui.painter, r)
}

func codeFont(width render.Px) render.Font {
	const narrow = 440
	if width < narrow {
		return render.Font{Size: render.MinTextSize, Weight: render.Mono}
	}
	return render.Font{Size: render.Body.Size, Weight: render.Mono}
}

// reveal scrolls to the caret when that moves, and to a new mark if nobody is typing.
func (b *CodeBox) reveal(ui *UI, page render.Rect, id string) {
	e, l := &ui.editor, &b.listing
	switch {
	case b.look.Top > 0:
		top := l.place(page, l.rowOfLine(b.look.Top))
		top.H = min(b.look.Frame.H, page.Bottom()-top.Y)
		ui.Scroll.IntoView(top)
	case e.owner == id && e.caret != b.seen.caret:
		ui.Scroll.IntoView(l.place(page, l.rowAt(e.caret)))
	case e.owner != id && b.look.Marked != b.seen.marked && b.look.Marked > 0:
		ui.Scroll.IntoView(l.place(page, l.rowOfLine(b.look.Marked)))
	}
	b.seen.caret, b.seen.marked = e.caret, b.look.Marked
}

// edit opens, runs and closes the box, whose first line starts at origin.
func (b *CodeBox) edit(ui *UI, id string, origin render.Point, text string) string {
	e, in, keys := &ui.editor, ui.In, ui.Keys.struck
	acted := in.Action.ID == id
	if e.owner != id {
		if !acted && (ui.modal() || ui.Pointer.captured != id && !ui.Keys.meantFor(id).Has(host.KeyEnter)) {
			return text
		}
		*e, ui.Keys.taken = editor{owner: id, boxID: id, code: true}, allKeys
		keys &^= host.KeyEnter
	}
	e.drawn = true
	if acted && in.Action.Verb == host.Edit {
		text = in.Action.Text
	}
	if text != e.text {
		e.load(text)
		b.listing.set(text, &b.look)
	}
	if ui.Pointer.captured == id {
		e.caret = b.listing.offsetAt(in.Pointer.Sub(origin))
		if in.Pressed && !in.Held.Has(host.KeyShift) {
			e.anchor = e.caret
		}
	}
	b.typeIn(e, in, keys)
	if keys.Has(host.KeyEscape) {
		e.owner = ""
	}
	return e.text
}

func (b *CodeBox) typeIn(e *editor, in *host.Input, keys host.Keys) {
	const pause = time.Second
	const lineKeys = host.KeyHome | host.KeyEnd
	switch {
	case in.Struck.Has(host.KeyUndo):
		e.travel(&b.undo, &b.redo)
		return
	case in.Struck.Has(host.KeyRedo):
		e.travel(&b.redo, &b.undo)
		return
	}
	before, paused := e.text, e.idle > pause || len(b.undo) == 0 || len(b.redo) > 0
	b.move(e, keys, in.Held.Has(host.KeyShift))
	e.typeIn(in, keys&^lineKeys)
	switch from, to := e.selection(); {
	case keys.Has(host.KeyEnter):
		e.apply(typing.Enter(e.text, from, to))
	case keys.Has(host.KeyTab) && in.Held.Has(host.KeyShift):
		e.apply(typing.ShiftTab(e.text, from, to))
	case keys.Has(host.KeyTab):
		e.apply(typing.Tab(e.text, from, to))
	}
	if e.text != before && paused {
		b.undo, b.redo = append(b.undo, before), nil
	}
}

// move takes the keys that go by rows.
func (b *CodeBox) move(e *editor, keys host.Keys, extend bool) {
	l := &b.listing
	row := l.rowAt(e.caret)
	switch step := direction(keys, host.KeyUp, host.KeyDown); {
	case step != 0:
		e.caret = l.offsetIn(row+step, l.xOf(row, e.caret))
	case keys.Has(host.KeyHome):
		e.caret = l.offsetIn(row, 0)
	case keys.Has(host.KeyEnd):
		e.caret = l.offsetIn(row, endless)
	default:
		return
	}
	if !extend {
		e.anchor = e.caret
	}
}

func (e *editor) apply(edit typing.Edit) {
	e.anchor, e.caret = edit.From, edit.To
	e.replaceSelection(edit.Text)
	if edit.Selects {
		e.anchor = edit.From
	}
}

// load takes another text, with the caret where that first differs.
func (e *editor) load(text string) {
	e.caret = len(text)
	for i := range text {
		if end := (&editor{text: text}).neighbour(i, 1); end > len(e.text) || text[i:end] != e.text[i:end] {
			e.caret = i
			break
		}
	}
	e.text, e.anchor = text, e.caret
}

// travel takes the latest text from one stack, and leaves the present one on the other.
func (e *editor) travel(from, to *[]string) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, e.text)
		e.load((*from)[last])
		*from = (*from)[:last]
	}
}
