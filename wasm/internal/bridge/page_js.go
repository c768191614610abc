package bridge

import (
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"github.com/laglab/laglab/scenes/host"
)

var window = js.Global()

// Link is the part of the page's address after "#" or, if there is none, after "?", as the browser escapes it.
func Link() string { return linkIn(window.Get("location").Get("href").String()) }

// connected is an app that is joined to the page.
type connected struct {
	app     host.App
	address addressBar
	// entered is a link from the address bar that the app has yet to see.
	entered string
	frames  int
	out     *host.Output
	// controlsProperty is the getter of a state's controls.
	controlsProperty js.Value
}

// Connect returns an app that does what the given one does, and keeps the page in step with it.
func Connect(app host.App) host.App {
	c := &connected{app: app, out: new(host.Output)}
	c.address.replace, c.address.push = historyWriter("replaceState"), historyWriter("pushState")
	if !window.Get("top").Equal(window) {
		c.address.push = c.address.replace // A frame shares its history with the page around it.
	}
	c.address.arrive(Link())
	// The app's own writes raise no such event, so this is always the user's doing.
	listen("popstate", func(js.Value) {
		c.entered = Link()
		c.address.arrive(c.entered)
	})
	// A hidden tab has no more frames in which to catch up, and Ebiten answers a lost context by loading the page again.
	for _, name := range [...]string{"visibilitychange", "webglcontextlost"} {
		listen(name, func(js.Value) { c.address.flush(time.Now()) })
	}
	c.controlsProperty = js.ValueOf(map[string]any{
		"enumerable": true, "get": js.FuncOf(func(js.Value, []js.Value) any { return c.controls() }),
	})
	window.Set("laglab", map[string]any{"state": js.FuncOf(func(js.Value, []js.Value) any { return c.state() })})
	return c
}

func (c *connected) Frame(in *host.Input) *host.Output {
	if c.frames == 1 {
		// The first frame has been drawn, so the page can take its loading screen away.
		window.Call("dispatchEvent", window.Get("Event").New("laglab-ready"))
	}
	in.Link, c.entered = c.entered, ""
	c.out = c.app.Frame(in)
	c.frames++
	if strings.HasPrefix(c.out.Copy, "#") {
		c.out.Copy = in.Device.Address + c.out.Copy
	}
	c.address.show(c.out.Link, c.out.Place+"#"+strconv.Itoa(c.out.Entry), time.Now())
	return c.out
}

// state describes the latest frame. Scripts poll it, so its long list of controls is made only when that is read.
func (c *connected) state() js.Value {
	state := js.ValueOf(map[string]any{
		"frames": c.frames, "link": c.out.Link, "hash": c.out.Hash, "zoom": c.out.Scale(),
		"place": c.out.Place, "focus": c.out.Focus, "stale": c.out.Stale,
	})
	return window.Get("Object").Call("defineProperty", state, "controls", c.controlsProperty)
}

// controls lists those of the latest frame, with lengths in CSS pixels.
func (c *connected) controls() []any {
	zoom, controls := c.out.Scale(), make([]any, len(c.out.Controls))
	for i, control := range c.out.Controls {
		r := control.Rect
		controls[i] = map[string]any{
			"id": control.ID, "role": string(control.Role), "label": control.Label, "value": control.Value,
			"x": r.X * zoom, "y": r.Y * zoom, "w": r.W * zoom, "h": r.H * zoom,
		}
	}
	return controls
}

func listen(name string, handle func(event js.Value)) {
	window.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true})
}

func historyWriter(method string) func(link string) {
	return func(link string) {
		// A browser can refuse, as in a sandboxed frame. The app works without its address.
		defer func() {
			if refusal := recover(); refusal != nil {
				if _, fromBrowser := refusal.(js.Error); !fromBrowser {
					panic(refusal)
				}
			}
		}()
		window.Get("history").Call(method, nil, "", "#"+link)
	}
}
