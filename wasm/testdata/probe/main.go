//go:build js

// Command probe stands in for the app in the browser tests. It shows a fixed picture, and reports the input it gets.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"strings"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/screen/screentest"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/window"
	"github.com/laglab/laglab/wasm/internal/bridge"
)

func main() {
	p := new(probe)
	p.open(bridge.Link())
	if err := window.Run(bridge.Connect(p)); err != nil {
		log.Fatal(err)
	}
}

// probe lists, as a control each, the frames whose input differs from that of the frame before.
type probe struct {
	last host.Control
	out  host.Output
}

func (p *probe) open(link string) {
	if link == "refused" {
		return
	}
	p.out.Link, p.out.Zoom, p.out.Picture = link, 1, screentest.Specimen(&render.Dark)
	_, p.out.Place, _ = strings.Cut(link, "place=")
	switch link {
	case "gestures":
		for i, gestures := range []host.Gestures{host.ScrollsDown, host.Zooms, host.Holds} {
			column := render.Rect{X: render.Px(100 * i), W: 100, H: 300}
			p.out.Controls = append(p.out.Controls, host.Control{ID: "column", Rect: column, Gestures: gestures})
		}
	case "blank":
		p.out.Picture.Reset(screentest.Size, render.Dark.Page)
	case "crowd":
		p.out.Picture = screentest.Crowd(&render.Dark)
	case "zoom":
		p.out.Zoom = 1.5
	case "crash":
		panic("the probe was asked to crash")
	}
}

func (p *probe) Frame(in *host.Input) *host.Output {
	if in.Link != "" {
		p.open(in.Link)
	}
	p.out.Copy, p.out.Save, p.out.FullScreen, p.out.Cursor = "", nil, host.NoChange, host.CursorArrow
	for _, command := range in.Typed {
		p.obey(command, in)
	}
	if in.Down {
		p.out.Cursor = host.CursorHand
	}
	if p.out.Link == "crowd" || p.out.Link == "blank" { // A picture that stands still is not drawn again.
		p.out.Picture.Background.B ^= 1
	}
	p.report(*in)
	return &p.out
}

func (p *probe) obey(command rune, in *host.Input) {
	switch command {
	case 'c':
		p.out.Copy = "<copied> & é"
	case 'D':
		p.out.Save = &host.File{Name: "run é.png", Data: []byte("\x00\xff\r\n")}
	case 'F':
		p.out.FullScreen = host.SwitchOn
		if in.FullScreen {
			p.out.FullScreen = host.SwitchOff
		}
	case 'P':
		p.open("place=" + p.out.Place + "I")
	case 'R':
		text, err := window.NewStore().Load("note")
		p.out.Controls = append(p.out.Controls, host.Control{ID: "store", Value: fmt.Sprintf("%q, %v", text, err)})
	case 'W':
		err := window.NewStore().Save("note", strings.Repeat("é", 3))
		p.out.Controls = append(p.out.Controls, host.Control{ID: "store", Value: fmt.Sprint(err)})
	}
}

func (p *probe) report(in host.Input) {
	var failure string
	if err := cmp.Or(in.CopyErr, in.FullScreenErr); err != nil {
		failure, in.CopyErr, in.FullScreenErr = err.Error(), nil, nil
	}
	if in.Dropped != nil && in.Dropped.Err != nil {
		failure, in.Dropped.Err = fmt.Sprint(in.Dropped.Err), nil
	}
	in.Elapsed = 0
	text, err := json.Marshal(in)
	if err != nil {
		log.Fatal(err)
	}
	if c := (host.Control{ID: "input", Label: failure, Value: string(text)}); c != p.last {
		p.last, c.Rect = c, render.Rect{X: 10, Y: 20, W: 30, H: 40}
		p.out.Controls = append(p.out.Controls, c)
	}
}
