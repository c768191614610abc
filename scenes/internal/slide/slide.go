// Package slide lays out some panels of a tab to fill a picture of any size, with their key and no controls.
package slide

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
	"github.com/laglab/laglab/scenes/internal/tabs"
)

// Controls are the parts of a tab that a slide does without.
const Controls = kit.Header | kit.Settings | kit.Transport | kit.Handles

const margin, gap, titleHeight render.Px = 14, 10, 36

// Zoom is how many pixels of a slide of some size one pixel of its layout takes. Text then has the same share of any slide
// that is large enough, upright or not: the smallest is 26 pixels in 1080.
func (p Panels) Zoom(size render.Point) float32 {
	zoom := min(max(size.X, size.Y)/960, min(size.X, size.Y)/540)
	if len(p) == 1 && p[0] == metricsPanel {
		zoom *= 2 // Four figures would be lost on a whole slide.
	}
	return max(zoom, 1)
}

// Title names what a run shows, for those who cannot see its settings.
func Title(s *scenario.Scenario) string {
	if s.Compares() {
		return fmt.Sprintf("%s, side by side", s.Game().Label)
	}
	title, key := s.Game().Label+" · "+s.Technique().Label, converge.MethodSetting
	method := converge.RuleFor(s.Values(), setting.Roles[0]).Method
	differs := func(role setting.Role) bool { return converge.RuleFor(s.Values(), role).Method != method }
	if s.Technique().Bends || s.Relevance().Of(key.All()).Ignored() || slices.ContainsFunc(setting.Roles[:], differs) {
		return title
	}
	return title + " · " + key.Display(setting.Chosen(string(method)))
}

// Draw fills the screen with some panels of the tab. It reports whether each had the room that it needs.
func Draw(ui *kit.UI, t *tabs.Tabs, panels Panels) (fits bool) {
	r, v := ui.Screen(), t.Run()
	ui.Hidden |= Controls
	if v != nil && v.Shown() == nil {
		return true
	}
	if v != nil && !v.Scenario().Compares() {
		r.CutTop(gap / 2)
		title, text, font := r.CutTop(titleHeight).Inset(margin, 0), Title(v.Scenario()), render.Figure
		if !font.Fits(text, title.W) {
			font = render.Label
		}
		ui.List.TextIn(title, render.Left, text, font, ui.Theme.Text)
		if panels[0] == Pictures {
			panels = overview(v, &r)
		}
	} else if panels[0] != Pictures {
		r.CutTop(margin)
	}
	if panels[0] == Pictures {
		t.Shown().Draw(r)
		return !slices.ContainsFunc(ui.Reader.Controls(), func(c host.Control) bool { return c.Gestures.Has(host.ScrollsDown) })
	}
	r.CutBottom(margin)
	return newLayout(t.Shown(), v, panels).draw(r.Inset(margin, 0))
}

// overview chooses the panels that stand for the whole Lab. Where they fit, that is the Lab's own screen, over a key.
func overview(v *runview.View, r *render.Rect) Panels {
	const leastWidth, leastHeight = 800, 440
	switch s := v.Scenario(); {
	case s.View().ShowsTradeoff(), s.Baseline() != nil:
	case s.View().FullTimeline():
		return panelsOf(s)
	case r.W < max(r.H, leastWidth), r.H < leastHeight:
		return screensOf(s)
	default:
		v.UI.Hidden |= kit.Timeline
		if s.View().Detail() != scenario.DetailEverything { // That level has a key of its own.
			r.CutBottom(gap / 2)
			drawKey(v, r.CutBottom(keyHeight(v, r.W-2*margin)).Inset(margin, 0))
		}
	}
	return Panels{Pictures}
}
