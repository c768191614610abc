package slide

import (
	"math"
	"slices"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/workings"
	"github.com/laglab/laglab/scenes/internal/readout"
	"github.com/laglab/laglab/scenes/internal/runview"
	"github.com/laglab/laglab/scenes/internal/tabs"
)

// layout puts screens or charts side by side, and under them the bands: panels that need the whole width.
type layout struct {
	tab           tabs.Tab
	screens       screens
	charts, bands Panels
}

// newLayout takes a nil view for a tab that shows no run.
func newLayout(tab tabs.Tab, view *runview.View, panels Panels) layout {
	l := layout{tab: tab, screens: screens{View: view}}
	var shown []node.ID
	if view != nil {
		shown = view.Scenario().View().Shown()
	}
	for _, name := range panels {
		if i := slices.IndexFunc(shown, func(id node.ID) bool { return nameOf(id) == name }); i >= 0 {
			l.screens.nodes = append(l.screens.nodes, shown[i])
		} else if view == nil || name == gridPanel {
			l.charts = append(l.charts, name)
		} else {
			l.bands = append(l.bands, name)
		}
	}
	return l
}

// draw reports whether each panel had the room that it needs.
func (l layout) draw(r render.Rect) (fits bool) {
	const leastField, leastCharts, roomForStory = 200, 240, 340
	var least render.Px
	for _, name := range l.bands {
		least += l.least(name, r.W) + gap
	}
	top := max(r.H-least, r.H/3)
	fits = top == r.H-least
	switch {
	case l.screens.nodes != nil:
		l.screens.told = top >= roomForStory
		if l.bands != nil {
			top = min(top, l.screens.height(r.W))
		}
		fits = l.screens.draw(r.CutTop(top)) >= leastField && fits
		r.CutTop(gap)
	case l.charts != nil:
		l.drawCharts(r.CutTop(top))
		fits = fits && top >= leastCharts
		r.CutTop(gap)
	default:
		fits = least-gap <= r.H
	}
	stretch := (r.H + gap) / max(least, 1)
	for _, name := range l.bands {
		l.drawPanel(name, r.CutTop((l.least(name, r.W)+gap)*stretch-gap))
		r.CutTop(gap)
	}
	return fits
}

func (l layout) drawCharts(r render.Rect) {
	columns := int(math.Ceil(math.Sqrt(float64(len(l.charts)))))
	if r.H > r.W {
		columns = 1
	}
	for i, name := range l.charts {
		l.drawPanel(name, r.Row(i/columns, (len(l.charts)-1)/columns+1, gap).Column(i%columns, columns, gap))
	}
}

// least is the height that a band needs.
func (l layout) least(name string, width render.Px) render.Px {
	switch v := l.screens.View; name {
	case timelinePanel:
		return v.Timeline.Height(width) - v.Timeline.Slack(width)
	case workingsPanel:
		return titleHeight + workings.WholeHeight(&v.Moment, width-2*margin) + gap
	case metricsPanel:
		const tiles, tileWidth = 4, 200
		return render.Px(math.Ceil(float64(tiles*tileWidth/width)))*(readout.TileHeight+gap) - gap
	default:
		return 160
	}
}

func (l layout) drawPanel(name string, r render.Rect) {
	switch v := l.screens.View; {
	case v != nil && name == timelinePanel:
		v.Timeline.Draw(r)
	case v != nil && name == workingsPanel:
		v.UI.Panel(r)
		r = r.Inset(margin, 0)
		v.Canvas.TextIn(r.CutTop(titleHeight), render.Left, "From the inside", render.Heading, v.UI.Theme.Text)
		r.CutBottom(gap)
		workings.Draw(&v.Canvas, r, &v.Moment)
	default:
		if tab, has := l.tab.(Paneled); has {
			tab.DrawPanel(name, r)
		}
	}
}
