//go:build !js

package window

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/laglab/laglab/model/xslices"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

// platform is a desktop window, whose input is polled from Ebiten. When the window loses the focus, the system releases
// its keys.
type platform struct {
	events  *events
	keys    keyPoller
	device  host.Device
	focused bool
}

func open(e *events, _ func()) (*platform, error) {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return nil, noDisplay()
	}
	ebiten.SetWindowTitle("Lag Lab")
	ebiten.SetWindowSize(firstSize(monitor.Size()))
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	p := &platform{events: e}
	p.readTheme()
	return p, nil
}

func noDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return fmt.Errorf("%w (no monitor was found)", host.ErrNoDisplay)
	}
	if display := os.Getenv("DISPLAY"); display != "" {
		return fmt.Errorf("%w (DISPLAY is %q, which could not be opened)", host.ErrNoDisplay, display)
	}
	return fmt.Errorf("%w (DISPLAY is not set)", host.ErrNoDisplay)
}

// firstSize is the largest of the usual window sizes that leaves room on the monitor for a title bar and a task bar.
func firstSize(monitorWidth, monitorHeight int) (width, height int) {
	const barsHeight = 100
	for _, size := range [...]struct{ width, height int }{{1920, 1080}, {1600, 900}, {1440, 810}} {
		if size.width < monitorWidth && size.height+barsHeight <= monitorHeight {
			return size.width, size.height
		}
	}
	if monitorWidth <= 0 || monitorHeight <= 0 {
		return 1280, 720
	}
	return min(1280, monitorWidth), min(720, monitorHeight)
}

// measure returns the window's size in device pixels, and how many of them make a logical pixel.
func (*platform) measure(logicalWidth, logicalHeight float64) (width, height, density float64) {
	density = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	return math.Round(logicalWidth * density), math.Round(logicalHeight * density), density
}

func (p *platform) poll(now time.Time, density float32) {
	pollMouse(p.events, density)
	p.keys.poll(p.events, now)
	if files := ebiten.DroppedFiles(); files != nil {
		go func() {
			all := readDropped(files)
			p.events.drop(all[0], all[1:]...)
		}()
	}
}

// describe tells what a desktop lets a program know, which is only its theme.
func (p *platform) describe() (device host.Device, fullScreen bool) {
	// On Linux asking starts another program, so it is done only when the user comes back from elsewhere.
	focused := ebiten.IsFocused()
	if focused && !p.focused {
		p.readTheme()
	}
	p.focused = focused
	return p.device, ebiten.IsFullscreen()
}

func (p *platform) readTheme() {
	p.device.PrefersLight = ebiten.SystemColorMode() == ebiten.ColorModeLight
}

// woke is never true, because a window that is out of sight still has frames.
func (*platform) woke() bool { return false }

func (*platform) setFullScreen(on bool) { ebiten.SetFullscreen(on) }

// show tells nobody of the controls: Ebiten has no way to reach a desktop's screen reader.
func (p *platform) show(_ *host.Input, out *host.Output, _ time.Time) {
	p.keys.box = xslices.Find(out.Controls, func(c host.Control) bool { return c.State.Has(host.Editing) })
}

// pollMouse also covers touch screens, whose first finger a desktop reports as the mouse.
func pollMouse(e *events, density float32) {
	x, y := ebiten.CursorPositionF()
	at := render.Pt(float32(x)/density, float32(y)/density)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		e.point(at, false) // in case the last click ended during this frame too
		e.point(at, true)
	}
	e.point(at, inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) > 0)

	// Ebiten counts notches of the wheel, or tens of pixels on a Mac.
	step := render.Px(100)
	if runtime.GOOS == "darwin" {
		step = 10
	}
	x, y = ebiten.Wheel()
	e.scroll(render.Pt(float32(-x), float32(-y)).Scale(step))
}
