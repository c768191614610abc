// Package window shows an app with Ebiten: in a window on the desktop, and on a canvas in a browser. It turns the
// platform's events into a host.Input for each displayed frame, and draws the answer at the screen's own density.
package window

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/screen"
	"github.com/laglab/laglab/scenes/host"
)

// Run shows the app until its window is closed. Call it once, from the main goroutine. With no display it returns an
// error that wraps host.ErrNoDisplay.
func Run(app host.App) error {
	painter, err := screen.New()
	if err != nil {
		return err
	}
	g := &game{app: app, painter: painter}
	if g.platform, err = open(&g.events, g.catchUp); err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // The picture covers the screen.
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "Lag Lab", X11InstanceName: "laglab"})
}

// game is an app as Ebiten wants it.
type game struct {
	app      host.App
	painter  *screen.Painter
	platform *platform
	events   events

	size      render.Point // in logical pixels
	pixels    image.Point  // the size in device pixels, as of the last frame
	density   float32      // device pixels to a logical pixel
	lastFrame time.Time
	in        host.Input
	out       *host.Output
	drawn     drawn
	rest      rest
}

var cursorShapes = map[host.Cursor]ebiten.CursorShapeType{
	host.CursorArrow: ebiten.CursorShapeDefault,
	host.CursorHand:  ebiten.CursorShapePointer,
	host.CursorText:  ebiten.CursorShapeText,
	host.CursorDrag:  ebiten.CursorShapeEWResize,
}

// Update runs one frame of the app.
func (g *game) Update() error {
	g.frame()
	return nil
}

// catchUp hands the app all the input that waits for a frame, when there may never be another.
func (g *game) catchUp() {
	for g.out != nil && g.events.behind() {
		g.frame()
	}
}

func (g *game) frame() {
	now := time.Now()
	g.platform.poll(now, g.density)
	g.in = g.events.take()
	g.in.Size = g.size
	g.in.Device, g.in.FullScreen = g.platform.describe()
	// Time passes for the app only while it can be seen.
	if !g.platform.woke() && !g.lastFrame.IsZero() {
		g.in.Elapsed = now.Sub(g.lastFrame)
	}
	g.lastFrame = now

	if g.rest.skips(&g.in, g.out != nil && g.out.Idle) {
		return
	}
	g.out = g.app.Frame(&g.in)

	if shape := cursorShapes[g.out.Cursor]; shape != ebiten.CursorShape() {
		ebiten.SetCursorShape(shape)
	}
	if g.out.Copy != "" {
		g.platform.copy(g.out.Copy)
	}
	if g.out.Save != nil {
		g.platform.save(*g.out.Save)
	}
	if g.out.Visit != "" {
		g.platform.visit(g.out.Visit)
	}
	if g.out.Pick {
		g.platform.pick(g.out.Several)
	}
	if g.out.FullScreen != host.NoChange {
		g.platform.setFullScreen(g.out.FullScreen == host.SwitchOn)
	}
	g.platform.show(&g.in, g.out, now)
}

// Draw draws the latest frame, unless dst holds it already. Ebiten then leaves the GPU alone, which spares a battery.
func (g *game) Draw(dst *ebiten.Image) {
	if g.out == nil || g.out.Picture == nil {
		return
	}
	scale := g.density * g.out.Scale()
	if g.drawn.replace(dst, g.out.Picture, scale) {
		g.rest.wake()
		g.painter.Draw(dst, g.out.Picture, scale)
	}
}

// DrawFinalScreen copies pixel for pixel. Just after a resize the two sizes can differ by one, and Ebiten's own stretch
// to fit would blur every letter.
func (g *game) DrawFinalScreen(final ebiten.FinalScreen, drawn *ebiten.Image, _ ebiten.GeoM) {
	g.pixels = final.Bounds().Size()
	final.DrawImage(drawn, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}

// LayoutF asks for one pixel for each of the device's.
func (g *game) LayoutF(logicalWidth, logicalHeight float64) (float64, float64) {
	width, height, density := g.platform.measure(logicalWidth, logicalHeight)
	// Ebiten gives a window's size in whole logical pixels, and its exact size only when it draws.
	if w, h := float64(g.pixels.X), float64(g.pixels.Y); math.Abs(w-width) <= density && math.Abs(h-height) <= density {
		width, height = w, h
	}
	width, height = max(width, 1), max(height, 1)
	g.size, g.density = render.Pt(float32(width/density), float32(height/density)), float32(density)
	return width, height
}

// Layout is required by ebiten.Game, though Ebiten calls LayoutF in its place.
func (*game) Layout(width, height int) (int, int) { return width, height }

// drawn is a copy of what was last drawn, since an app fills the same list again for each frame.
type drawn struct {
	on      *ebiten.Image // Ebiten makes a new, empty one when the size changes.
	scale   float32
	picture render.List
}

// replace takes a picture for the one on screen, and reports whether it is another.
func (d *drawn) replace(on *ebiten.Image, picture *render.List, scale float32) (changed bool) {
	if on == d.on && scale == d.scale && picture.Background == d.picture.Background &&
		slices.EqualFunc(picture.Ops, d.picture.Ops, sameOp) {
		return false
	}
	d.on, d.scale = on, scale
	d.picture.CopyFrom(picture)
	return true
}

func sameOp(a, b render.Op) bool {
	return a.Shape == b.Shape && a.Color == b.Color && a.Clip == b.Clip && a.Rect == b.Rect && a.Radius == b.Radius &&
		a.Stroke == b.Stroke && a.Text == b.Text && a.Font == b.Font && slices.Equal(a.Points, b.Points)
}
