package mirror

import (
	"fmt"
	"strings"
	"syscall/js"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/typing"
)

// codeArea is the one part of the mirror that is seen: a text area, under a copy of its lines whose letters are unseen.
// The copy wraps as the text does, so it can number the lines, dim the comments and mark a fault. Its rules are in the
// page's style sheet.
type codeArea struct {
	frame, lines, input js.Value
	// These are what the elements hold.
	shown  []string
	look   host.CodeLook
	rect   render.Rect
	zoom   float32
	marked js.Value
	// escaped says that the last key was Escape, after which Tab moves on.
	escaped bool
}

func newCodeArea(input js.Value) *codeArea {
	a := &codeArea{frame: document.Call("createElement", "div"), lines: document.Call("createElement", "div"), input: input}
	page := document.Call("createElement", "div")
	a.frame.Set("className", "code")
	a.lines.Call("setAttribute", "aria-hidden", "true")
	for _, aid := range [...]string{"autocorrect", "autocomplete"} {
		input.Call("setAttribute", aid, "off")
	}
	page.Call("append", input, a.lines)
	a.frame.Call("append", page)
	return a
}

// copyLines rewrites the lines that lie between those at each end that are as they were.
func (a *codeArea) copyLines(text string) {
	was, now := a.shown, strings.Split(text, "\n")
	a.shown = now
	first := 0
	for first < min(len(was), len(now)) && was[first] == now[first] {
		first++
	}
	for was, now = was[first:], now[first:]; min(len(was), len(now)) > 0 && was[len(was)-1] == now[len(now)-1]; {
		was, now = was[:len(was)-1], now[:len(now)-1]
	}
	children := a.lines.Get("children")
	for range was {
		children.Call("item", first).Call("remove")
	}
	next := children.Call("item", first)
	for _, line := range now {
		row, comment := document.Call("createElement", "div"), document.Call("createElement", "span")
		split := typing.CommentStart(line)
		comment.Set("textContent", line[split:])
		row.Call("append", line[:split], comment)
		a.lines.Call("insertBefore", row, next)
	}
	a.mark()
}

func (a *codeArea) mark() {
	if a.marked.Truthy() {
		a.marked.Set("className", "")
	}
	a.marked = a.lines.Get("children").Call("item", a.look.Marked-1)
	if a.marked.Truthy() {
		a.marked.Set("className", "marked")
	}
}

// show places the area. Its text is always 16 px and then scaled, since a phone zooms in on any that is smaller.
func (a *codeArea) show(c *host.Control, zoom float32, focused bool) {
	if *c.Code == a.look && c.Rect == a.rect && zoom == a.zoom {
		return
	}
	moved := c.Code.Marked != a.look.Marked
	a.look, a.rect, a.zoom = *c.Code, c.Rect, zoom
	l, frame := &a.look, a.look.Frame
	own := 16 / l.Font.Size // of the area's pixels to one of the picture's
	outline := func(r render.Rect) string {
		return fmt.Sprintf("M%f %fh%fv%fh%fz", (r.X-frame.X)*own, (r.Y-frame.Y)*own, r.W*own, r.H*own, -r.W*own)
	}
	a.frame.Get("style").Set("cssText", fmt.Sprintf(
		"left:%fpx;top:%fpx;width:%fpx;height:%fpx;transform:scale(%f);clip-path:path(evenodd,'%s%s');color-scheme:%s;"+
			"--row:%fpx;--gutter:%fpx;--margin:%fpx;--text:%s;--muted:%s;--wrong:%s;--mark:%s;--veil:%s;--selected:%s",
		frame.X*zoom, frame.Y*zoom, frame.W*own, frame.H*own, zoom/own, outline(c.Rect), outline(l.Cover.Intersect(c.Rect)),
		l.Theme.Name, l.LineHeight()*own, host.CodeGutter*own, host.CodeMargin*own, css(l.Theme.Text), css(l.Theme.Muted),
		css(l.Theme.Wrong), css(l.MarkColor()), css(l.Theme.Field.Fade(0.3)), css(l.Theme.Accent.Fade(0.3))))
	a.mark()
	if moved && !focused && a.marked.Truthy() {
		a.frame.Set("scrollTop", a.marked.Get("offsetTop").Float()-float64(frame.H*own)/2)
	} else if top := a.lines.Get("children").Call("item", l.Top-1); top.Truthy() {
		a.frame.Set("scrollTop", top.Get("offsetTop"))
	}
}

func css(c render.Color) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }

// handleCode gives Tab and Enter their meanings in code.
func (n *node) handleCode(kind string, event js.Value) {
	a := n.area
	switch kind {
	case "focusout":
		a.escaped = false
	case "dragover": // Otherwise the browser would leave the page for a file that is dropped here.
		if event.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
			event.Call("preventDefault")
		}
	case "beforeinput": // A phone's keyboard does not name its keys.
		if event.Get("inputType").String() == "insertLineBreak" {
			n.replaceKey(event, typing.Enter)
		}
	case "keydown":
		switch key, shift := event.Get("key").String(), event.Get("shiftKey").Bool(); {
		case key == "Shift":
		case key != "Tab" || event.Get("ctrlKey").Bool() || event.Get("isComposing").Bool():
			a.escaped = key == "Escape"
		case a.escaped:
		case shift:
			n.replaceKey(event, typing.ShiftTab)
		default:
			n.replaceKey(event, typing.Tab)
		}
	}
}

// replaceKey makes an edit in place of the browser's, by the one means that its Undo follows.
func (n *node) replaceKey(event js.Value, rule func(code string, from, to int) typing.Edit) {
	event.Call("preventDefault")
	n.readText()
	text, s := n.markup.value, n.selection
	edit := rule(text, min(s.Anchor, s.Caret), max(s.Anchor, s.Caret))
	if edit.Text == text[edit.From:edit.To] {
		return
	}
	n.setSelection(host.Selection{Anchor: edit.From, Caret: edit.To})
	document.Call("execCommand", "insertText", false, edit.Text)
	if edit.Selects {
		n.element.Set("selectionStart", unitsBefore(text, edit.From))
	}
}

// IsCode reports whether an element is part of a text area of code, which takes the pointer itself.
func IsCode(element js.Value) bool { return codeFrame(element).Truthy() }

// Scrolls reports whether an element is part of a text area of code that has more than it can show.
func Scrolls(element js.Value) bool {
	frame := codeFrame(element)
	return frame.Truthy() && frame.Get("scrollHeight").Int() > frame.Get("clientHeight").Int()
}

func codeFrame(element js.Value) js.Value {
	if element.Get("closest").IsUndefined() {
		return js.Null()
	}
	return element.Call("closest", ".code")
}
