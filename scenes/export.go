package scenes

import (
	"cmp"
	"errors"
	"io"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/address"
	"github.com/laglab/laglab/scenes/internal/export"
	"github.com/laglab/laglab/scenes/internal/learn"
	"github.com/laglab/laglab/scenes/internal/measuring"
	"github.com/laglab/laglab/scenes/internal/slide"
)

// StepFigure draws the picture of a lesson's step alone, in the light theme. With outcome, it is the one that follows
// the answer to the step's question.
func StepFigure(place lessons.Place, outcome bool, size render.Point) *render.List {
	c := camera{newPage(Options{}, nil), slide.Panels{slide.Scene}, size, 1}
	c.framing = address.Framing{Theme: render.Light.Name}
	c.begin(0)
	c.tabs.Teach(place)
	if course, is := c.tabs.Shown().(*learn.Learn); is {
		course.StageOnly = true
		if outcome {
			course.Reveal()
		}
	}
	c.shoot(0)
	shot, _ := c.shoot(0)
	return shot.Picture
}

// Export describes a file made from the app, with no display.
type Export struct {
	// Extension chooses the format: ".png", ".svg", ".gif", ".toml", ".csv" or ".json".
	Extension string
	// Window is what a picture is laid out for, and Scale is the pixels of an image to each of the window's. Left
	// at zero, they are 1280 by 720, and 1.
	Window render.Point
	Scale  float32
	// Panel lists what a picture shows, such as "a,server,b". It is a slide, but for "scene" and "window", which are
	// screenshots. Empty means all the pictures.
	Panel string
	// Progress, if not nil, is told the share that is done of each part of the work. It can cancel the rest.
	Progress func(done float64) (goOn bool)
}

// Write makes the file from what the app would open with.
func (e Export) Write(w io.Writer, opts Options) error {
	format := export.Named(e.Extension)
	if format == nil {
		return errors.New("no format has the extension " + e.Extension)
	}
	e.Scale = cmp.Or(e.Scale, 1)
	order := export.Order{Format: format, Scenario: opts.Scenario, Scale: e.Scale, Progress: e.Progress}
	if !format.Pictures && opts.Scenario != nil {
		return order.Write(w)
	}
	p := newPage(opts, nil)
	if err := p.start(opts); err != nil {
		return export.Refuse("link: %w", err)
	}
	if p.tabs.Studying() && format != export.PNG && format != export.SVG {
		return export.Refuse("a study has to be played, so its link holds nothing to save as %s; use PNG or SVG", format.Label)
	}
	p.ui.Waiting = e.Progress
	if measure, is := p.tabs.Shown().(*measuring.Measure); is {
		p.ui.Begin(&host.Input{}, &render.Dark)
		measure.Settle()
		if progress := measure.Page().Progress(); progress.Refusal != nil {
			return export.Refuse("%w", progress.Refusal)
		} else if !progress.Finished() {
			return export.ErrCancelled
		}
		order.Table = measure.Page().Table()
	}
	panels, err := slide.Parse(e.Panel, slide.Offered(p.tabs))
	if err != nil {
		return export.Refuse("%w", err)
	}
	c := newCamera(p, panels, cmp.Or(e.Window, smallLaptop))
	c.aim()
	order.Scenario = p.tabs.Shown().Scenario()
	if format.Pictures {
		return c.write(w, order)
	}
	return order.Write(w)
}
