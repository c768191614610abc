package timeline

// The timeline's title, legend and buttons.

import (
	"math"

	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/charts"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/scenes/internal/kit"
)

const (
	titleWidth, plotsWidth render.Px = 136, 144
	undoWidth, zoomButton  render.Px = 82, 24
)

func (tl *Timeline) buttonsWidth() render.Px {
	width := plotsWidth + 2*tl.UI.ControlHeight(zoomButton)
	if len(tl.Scenario().Edits()) > 0 {
		width += undoWidth
	}
	return width
}

func (tl *Timeline) titleHeight() render.Px {
	return tl.UI.ControlHeight(zoomButton) + timelineTitle - zoomButton
}

// legend also says how much height the legend needs: none if it fits between the title and the buttons.
func (tl *Timeline) legend(width render.Px) (legend legends.Legend, height render.Px) {
	span := tl.Scenario().Values().Duration(scenario.Span.All())
	axis := figure.Axis{Span: span, Width: width - figure.Gutter - timelinePadding}
	legend, width = legends.OfTimeline(tl.Moment.Scenario, &axis), width-2*timelinePadding
	legend.Keep(tl.symbols.Marks())
	if legend.Size(math.MaxFloat32).X > width-titleWidth-tl.buttonsWidth() {
		height = legend.Size(width).Y
	}
	return legend, height
}

func (tl *Timeline) drawTitle(r *render.Rect) {
	c := &tl.Canvas
	legend, height := tl.legend(r.W)
	*r = r.Inset(timelinePadding, 0)
	title := r.CutTop(tl.titleHeight())
	title.CutTop(2)
	if buttons := title.CutRight(tl.buttonsWidth()); !tl.UI.Hidden.Has(kit.Handles) {
		tl.drawButtons(buttons)
	}
	room := title.CutLeft(titleWidth)
	c.TextIn(room, render.Left, render.Value.FirstThatFits(room.W, "Packets over time", "Packets"), render.Value, c.Theme.Text)
	if height == 0 {
		legends.Draw(c, render.Around(title.Center(), title.W, legends.RowHeight), &legend)
	} else {
		legends.Draw(c, r.CutTop(height), &legend)
	}
}

func (tl *Timeline) drawButtons(r render.Rect) {
	r = r.Inset(0, 2)
	if edits := tl.Scenario().Edits(); len(edits) > 0 {
		button := r.CutLeft(undoWidth)
		button.W -= 4
		if tl.UI.Button("undo-edit", button, "Undo edit", kit.Normal) {
			tl.Editor.SetEdits(edits[:len(edits)-1])
		}
		tl.UI.Hint(button, "Take back the last thing that was done to a packet or a link.")
	}
	if tl.UI.IconButton("zoom-in", r.CutRight(r.H), kit.IconPlus, "Zoom in. The wheel zooms; dragging pans.", kit.Quiet) {
		tl.zoom(1/zoomStep, tl.Moment.At)
	}
	if tl.UI.IconButton("zoom-out", r.CutRight(r.H), kit.IconMinus, "Zoom out", kit.Quiet) {
		tl.zoom(zoomStep, tl.Moment.At)
	}
	r.CutRight(4)
	tl.drawPlotButton(r.CutLeft(r.W*0.56), "positions", "Positions", false,
		"Plot a position over time, as each machine shows it. More settings chooses whose.")
	tl.drawPlotButton(r, "speeds", "Speeds", true,
		"Plot how fast it moves on each screen. A jump is a spike, and a kink is a step.")
}

// drawPlotButton shows a plot in place of the other, or hides it.
func (tl *Timeline) drawPlotButton(r render.Rect, id, label string, speed bool, help string) {
	_, plotted := tl.plotted()
	shown, look := plotted && tl.Moment.Scenario.View().PlotsSpeed() == speed, kit.Quiet
	if shown {
		look = kit.Selected
	}
	tl.UI.Hint(r, help)
	if !tl.UI.Button(id, r, label, look) {
		return
	}
	s := tl.Scenario().Without(scenario.PlotOf.All())
	if shown || !plotted {
		s = s.Without(scenario.Plot.All()) // Left to itself the plot may do what is wanted, and will suit the next game too.
	}
	var pairs []scenario.Pair
	switch unasked := charts.PlotsUnasked(tl.Moment.Scenario); {
	case shown && unasked:
		pairs = append(pairs, scenario.Word(scenario.Plot.All(), setting.Off))
	case shown:
	case speed:
		pairs = append(pairs, scenario.Word(scenario.PlotOf.All(), scenario.BelowSpeed))
	case !unasked && s.Values().Word(scenario.Plot.All()) == setting.Auto:
		pairs = append(pairs, scenario.Word(scenario.Plot.All(), "a"))
	}
	if s, err := s.WithAll(pairs...); err == nil {
		tl.Amend(s)
	}
}
