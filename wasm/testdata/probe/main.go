//go:build js

// Command probe stands in for the app in the browser tests. It shows a fixed picture, and reports the input it gets.
package main

import (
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
	if err := window.Run(bridge.Connect(p), window.Options{}); err != nil {
		log.Fatal(err)
	}
}

// probe lists, as a control each, the frames whose input differs from that of the frame before.
type probe struct {
	last host.Input
	out  host.Output
}

func (p *probe) open(link string) {
	if link == "refused" {
		return
	}
	p.out.Link, p.out.Zoom, p.out.Picture = link, 1, screentest.Specimen(&render.Dark)
	switch link {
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
	p.out.Copy, p.out.Cursor = "", host.CursorArrow
	if strings.Contains(in.Typed, "c") {
		p.out.Copy = "<copied> & é"
	}
	if in.Down {
		p.out.Cursor = host.CursorHand
	}
	if in.Elapsed = 0; *in != p.last {
		p.last = *in
		p.report(*in)
	}
	return &p.out
}

func (p *probe) report(in host.Input) {
	var failure string
	if in.CopyErr != nil {
		failure, in.CopyErr = fmt.Sprint(in.CopyErr), nil
	}
	if in.Dropped != nil && in.Dropped.Err != nil {
		failure, in.Dropped.Err = fmt.Sprint(in.Dropped.Err), nil
	}
	text, err := json.Marshal(in)
	if err != nil {
		log.Fatal(err)
	}
	p.out.Controls = append(p.out.Controls,
		host.Control{ID: "input", Label: failure, Value: string(text), Rect: render.Rect{X: 10, Y: 20, W: 30, H: 40}})
}
