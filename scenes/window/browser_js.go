package window

import (
	"errors"
	"math"
	"syscall/js"
	"time"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// platform is Ebiten's canvas. It listens to the page itself, because Ebiten loses quick taps, key repeats, the unit
// of the wheel and drags that leave the page, and swallows the browser's own shortcuts.
type platform struct {
	events *events
	canvas js.Value

	// The canvas's size in device pixels, and how many of them make a CSS pixel.
	width, height, density float64

	held    host.Keys
	pointer render.Point
	down    bool
}

var (
	page     = js.Global()
	document = page.Get("document")
)

func open(e *events, _ Options) (*platform, error) {
	p := &platform{events: e, canvas: document.Call("querySelector", "body > canvas")}
	if p.canvas.IsNull() {
		return nil, host.ErrNoDisplay
	}
	p.canvas.Get("style").Set("touchAction", "none")
	p.followDensity()
	p.listenToPointer()
	p.listenToKeys()
	p.listenToDrops()
	return p, nil
}

// listen handles an event before any listener on the canvas does.
func listen(name string, handle func(event js.Value)) {
	page.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// followDensity keeps the canvas at one pixel for each of the device's. Ebiten sizes it by the devicePixelRatio that it
// read at the start, which blurs the picture after a zoom. So the canvas's width and height are made to ignore the
// value that they are given, and to take the right one.
func (p *platform) followDensity() {
	object := page.Get("Object")
	native := func(property string) js.Value {
		return object.Call("getOwnPropertyDescriptor", page.Get("HTMLCanvasElement").Get("prototype"), property)
	}
	width, height := native("width"), native("height")
	fit := js.FuncOf(func(js.Value, []js.Value) any {
		box := p.canvas.Call("getBoundingClientRect")
		p.density = page.Get("devicePixelRatio").Float()
		p.width = math.Round(box.Get("width").Float() * p.density)
		p.height = math.Round(box.Get("height").Float() * p.density)
		width.Get("set").Call("call", p.canvas, p.width)
		height.Get("set").Call("call", p.canvas, p.height)
		return nil
	})
	object.Call("defineProperty", p.canvas, "width", map[string]any{"get": width.Get("get"), "set": fit})
	object.Call("defineProperty", p.canvas, "height", map[string]any{"get": height.Get("get"), "set": fit})
	fit.Invoke()
}

// measure returns the canvas's size in device pixels, and how many of them make a CSS pixel.
func (p *platform) measure(_, _ float64) (width, height, density float64) {
	return p.width, p.height, p.density
}

// poll notices a move to a screen of another density, for which there is no event.
func (p *platform) poll(time.Time, float32) {
	if page.Get("devicePixelRatio").Float() != p.density {
		page.Call("dispatchEvent", page.Get("Event").New("resize"))
	}
}

// await calls done with a promise's value, or with the reason why it failed.
func await(promise js.Value, done func(value js.Value, err error)) {
	var resolved, rejected js.Func
	settle := func(value js.Value, err error) {
		resolved.Release()
		rejected.Release()
		done(value, err)
	}
	resolved = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settle(args[0], nil)
		return nil
	})
	rejected = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settle(js.Undefined(), errors.New(page.Call("String", args[0]).String()))
		return nil
	})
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
	field := document.Call("createElement", "textarea")
	field.Set("value", text)
	field.Set("readOnly", true) // or a phone would show its keyboard
	field.Get("style").Set("cssText", "position: fixed; top: 0; opacity: 0")
	document.Get("body").Call("append", field)
	field.Call("select")
	copied := document.Call("execCommand", "copy").Truthy()
	field.Call("remove")
	p.canvas.Call("focus")
	if !copied {
		return errors.New("the browser did not allow it")
	}
	return nil
}

func (p *platform) listenToDrops() {
	listen("drop", func(event js.Value) {
		event.Call("preventDefault")
		event.Call("stopPropagation")
		transfer := event.Get("dataTransfer")
		if transfer.Get("files").Length() == 0 {
			p.events.drop(&host.File{Err: errNotAFile})
			return
		}
		file := transfer.Get("files").Index(0)
		dropped := &host.File{Name: file.Get("name").String()}
		if entry := transfer.Get("items").Index(0).Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
			dropped.Err = errFolder
			p.events.drop(dropped)
			return
		}
		await(file.Call("slice", 0, host.MaxFileBytes+1).Call("arrayBuffer"), func(buffer js.Value, err error) {
			if dropped.Err = err; err == nil {
				dropped.Data = make([]byte, buffer.Get("byteLength").Int())
				js.CopyBytesToGo(dropped.Data, page.Get("Uint8Array").New(buffer))
			}
			p.events.drop(dropped)
		})
	})
}
