package window

import (
	"errors"
	"syscall/js"
	"time"

	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/mirror"
)

// platform is a browser's page. It listens to the page itself, because Ebiten loses quick taps, key repeats, the unit
// of the wheel and drags that leave the page, and swallows the browser's own shortcuts.
type platform struct {
	*canvas
	*device
	events  *events
	pointer *pagePointer
	// picker is the hidden field through which a file is picked, once one has been.
	picker js.Value
}

var (
	page     = js.Global()
	document = page.Get("document")
)

// open calls leaving when the page is reloaded, closed or hidden, so that the last keys are not lost with it.
func open(e *events, leaving func()) (*platform, error) {
	element := document.Call("querySelector", "body > canvas")
	if element.IsNull() {
		return nil, host.ErrNoDisplay
	}
	c := newCanvas(element)
	for _, kind := range mirror.Events {
		listen(kind, func(event js.Value) {
			if action := c.mirror.Action(event); action.Verb != host.NoAction {
				e.act(action)
			}
		})
	}
	p := &platform{canvas: c, device: followDevice(e), events: e}
	p.EditsCode = true
	p.pointer = listenToPointer(c, p.device, e)
	keys := &pageKeys{canvas: c, events: e}
	keys.listenToKeys()
	listen("blur", func(event js.Value) {
		// The focus also moves between the app's own controls, and then the keys stay down.
		if event.Get("target").Equal(page) {
			keys.hold(0, 0)
			p.pointer.cancelPress()
		}
	})
	for _, name := range [...]string{"pagehide", "visibilitychange"} {
		listen(name, func(js.Value) { leaving() })
	}
	p.listenToDrops()
	return p, nil
}

func (p *platform) describe() (device host.Device, fullScreen bool) {
	p.Deaf = p.Embedded && !document.Call("hasFocus").Bool()
	// A laptop can have both a mouse and a touch screen. The layout follows the last used, but never under a press.
	if p.pointer.lastType != "" && !p.pointer.down && !p.events.behind() {
		p.Touch, p.pointer.lastType = p.pointer.lastType == "touch", ""
	}
	return p.Device, p.fullScreen
}

func (p *platform) show(in *host.Input, out *host.Output, now time.Time) {
	p.out = out
	p.mirror.Show(in, out, p.events.behind(), now)
}

// listen handles an event before any listener on the canvas does.
func listen(name string, handle func(event js.Value)) {
	page.Call("addEventListener", name, callback(handle), map[string]any{"capture": true, "passive": false})
}

// callback makes a function for the page to call with at most one argument.
func callback(call func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		call(append(args, js.Undefined())[0])
		return nil
	})
}

// create makes an element with some properties.
func create(tag string, properties map[string]any) js.Value {
	return page.Get("Object").Call("assign", document.Call("createElement", tag), properties)
}

// attempt returns what the browser throws, if anything.
func attempt(call func()) (thrown *js.Error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case js.Error:
			thrown = &failure
		default:
			panic(failure)
		}
	}()
	call()
	return nil
}

// await calls done with a promise's value, or with the reason why it failed.
func await(promise js.Value, done func(value js.Value, err error)) {
	var resolved, rejected js.Func
	settle := func(value js.Value, err error) {
		resolved.Release()
		rejected.Release()
		done(value, err)
	}
	resolved = callback(func(value js.Value) { settle(value, nil) })
	rejected = callback(func(why js.Value) { settle(js.Undefined(), errors.New(page.Call("String", why).String())) })
	promise.Call("then", resolved, rejected)
}

func (p *platform) copy(text string) {
	clipboard := page.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // as on a page that is served over plain HTTP
		p.events.copied(p.copySelection(text))
		return
	}
	await(clipboard.Call("writeText", text), func(_ js.Value, err error) {
		if err != nil {
			err = p.copySelection(text)
		}
		p.events.copied(err)
	})
}

// copySelection copies the old way, by selecting the text in a field that cannot be seen.
func (p *platform) copySelection(text string) error {
	field := create("textarea", map[string]any{"value": text, "readOnly": true}) // or a phone would show its keyboard
	field.Get("style").Set("cssText", "position: fixed; top: 0; opacity: 0")
	document.Get("body").Call("append", field)
	var copied bool
	p.mirror.Steer(func() {
		focused := document.Get("activeElement")
		field.Call("select")
		copied = document.Call("execCommand", "copy").Truthy()
		field.Call("remove")
		focused.Call("focus")
	})
	if !copied {
		return errors.New("the browser did not allow it")
	}
	return nil
}
