package slide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/workings"
	"github.com/laglab/laglab/scenes/internal/tabs"
)

// The panels that every tab has. Each stands alone.
const (
	// Pictures is what the tab is about, without its controls.
	Pictures = "pictures"
	// Scene is a screenshot of the tab, with its controls.
	Scene = "scene"
	// Window has the header too.
	Window = "window"
)

const timelinePanel, workingsPanel, metricsPanel, gridPanel = "timeline", "workings", "metrics", "grid"

// Paneled is a tab that can draw a part of itself alone.
type Paneled interface {
	Panels() []string
	// DrawPanel fills r with a panel, its title and its key, and with no control.
	DrawPanel(name string, r render.Rect)
}

// Panels are the names of those on a slide.
type Panels []string

// Screenshot reports whether they show the app as it is, with its controls.
func (p Panels) Screenshot() bool { return p[0] == Scene || p[0] == Window }

// Toggle adds a panel or takes it away, and keeps the order of those on offer.
func (p Panels) Toggle(name string, offered Panels) Panels {
	if alone(name) || alone(p[0]) {
		return Panels{name}
	}
	chosen := slices.DeleteFunc(slices.Clone(offered), func(n string) bool { return slices.Contains(p, n) == (n == name) })
	if len(chosen) == 0 {
		return Panels{Pictures}
	}
	return chosen
}

func alone(name string) bool { return name == Pictures || name == Scene || name == Window }

// Offered lists the panels of the tab on screen. The first is the one to take if none is asked for.
func Offered(t *tabs.Tabs) Panels {
	if !t.HasPictures() {
		return Panels{Scene, Window}
	}
	names := Panels{Pictures}
	if v := t.Run(); v != nil {
		names = append(names, panelsOf(v.Scenario())...)
	}
	if tab, has := t.Shown().(Paneled); has {
		names = append(names, tab.Panels()...)
	}
	return append(names, Scene, Window)
}

// panelsOf lists those that are drawn from a run alone.
func panelsOf(s *scenario.Scenario) (names Panels) {
	if !s.Compares() {
		names = screensOf(s)
		if workings.Exist(s) {
			names = append(names, workingsPanel)
		}
	}
	return append(names, timelinePanel)
}

func screensOf(s *scenario.Scenario) (names Panels) {
	for _, id := range s.View().Shown() {
		names = append(names, nameOf(id))
	}
	return names
}

func nameOf(id node.ID) string { return strings.ToLower(id.String()) }

// Parse reads a list such as "a,server,b".
func Parse(text string, offered Panels) (panels Panels, err error) {
	for name := range strings.SplitSeq(text, ",") {
		switch name = setting.Normalize(name); {
		case name == "":
		case !slices.Contains(offered, name):
			return nil, fmt.Errorf("this scene shows no panel named %s%s; use %s",
				wording.Quote(name), wording.Suggest(name, offered), wording.Either(offered))
		case slices.Contains(panels, name):
			return nil, fmt.Errorf("the panel %s is named twice", wording.Quote(name))
		default:
			panels = append(panels, name)
		}
	}
	if i := slices.IndexFunc(panels, alone); i >= 0 && len(panels) > 1 {
		return nil, fmt.Errorf("%s fills the picture, so no other panel can go with it", wording.Quote(panels[i]))
	}
	if panels == nil {
		return offered[:1], nil
	}
	return panels, nil
}

// Label is what a person calls a panel.
func Label(name string) string {
	switch name {
	case Pictures:
		return "Overview"
	case Scene:
		return "With controls"
	case workingsPanel:
		return "Inside"
	case metricsPanel:
		return "Figures"
	}
	if _, err := strconv.Atoi(name); err == nil {
		return "Chart " + name
	}
	return wording.Capital(name)
}
