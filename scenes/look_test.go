package scenes_test

// How the layout tests look at a scene: each picture is checked, and whatever can be scrolled or opened is.

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/raster"
	"github.com/laglab/laglab/render/rendertest"
	"github.com/laglab/laglab/scenes/host"
)

// look checks the picture on screen. With LAGLAB_SHOTS set to a folder, it also saves it there.
func (u user) look(sight string) {
	u.t.Helper()
	size := u.Out.Picture.Size
	faults := u.Faults()
	// On a screen smaller than a phone's, a name may give way to its hint.
	if min(size.X, size.Y) >= phone.X {
		faults = append(faults, rendertest.Shortened(u.Legible(), u.openEnded()...)...)
	}
	for _, fault := range faults {
		u.t.Errorf("%s, at %.0f×%.0f: %s", sight, size.X, size.Y, fault)
	}
	if folder := os.Getenv("LAGLAB_SHOTS"); folder != "" {
		require.NoError(u.t, os.MkdirAll(folder, 0o755))
		var image bytes.Buffer
		require.NoError(u.t, png.Encode(&image, new(raster.Painter).Draw(u.Out.Picture, u.Out.Zoom)))
		name := notInFileName.ReplaceAllString(sight, "-") + ".png"
		require.NoError(u.t, os.WriteFile(filepath.Join(folder, name), image.Bytes(), 0o644))
	}
}

// openEnded is where a text of any length stands, whose whole is a click or a hover away. A lesson has none.
func (u user) openEnded() (areas []render.Rect) {
	for _, c := range u.Out.Controls {
		kind, _, _ := strings.Cut(c.ID, "/")
		boxed := (c.Role == host.RoleTextbox || c.Role == host.RoleCombobox) && kind != "learn" && kind != "stage"
		if boxed || kind == "story" || kind == "run" || kind == "reason" {
			areas = append(areas, c.Rect)
		}
	}
	return areas
}

var notInFileName = regexp.MustCompile(`[^\w.]+`)

// scrollThrough looks at the picture, and then at each area that scrolls, a screenful at a time to its end.
func (u user) scrollThrough(sight string) {
	u.t.Helper()
	u.MoveAway()
	u.look(sight)
	if u.Has("toast/close") && !u.listIsOpen() {
		u.Click("toast/close")
	}
	for _, area := range slices.Clone(u.Out.Controls) {
		// An open list takes the wheel from all that lies under it.
		if !area.Gestures.Has(host.ScrollsUp|host.ScrollsDown) || u.listIsOpen() && !strings.HasSuffix(area.ID, "/list") {
			continue
		}
		u.MoveTo(render.Pt(area.Rect.Right()-1, area.Rect.Center().Y))
		turn := func(by render.Px, page int) {
			u.Send(func(in *host.Input) { in.Wheel.Y = by * u.Out.Zoom })
			u.look(fmt.Sprintf("%s %s %d", sight, area.ID, page))
		}
		if area.Gestures.Has(host.ScrollsUp) {
			turn(-math.MaxInt16, 1)
		}
		for page := 2; u.Control(area.ID).Gestures.Has(host.ScrollsDown); page++ {
			require.Less(u.t, page, 200, "%s: the wheel does not scroll %s to its end", sight, area.ID)
			turn(0.9*area.Rect.H, page)
		}
	}
	u.MoveAway()
}

func (u user) listIsOpen() bool { return len(u.options()) > 0 }

// depth is how much of a scene is opened. Each includes those before it.
type depth uint8

const (
	toPanes depth = iota
	toFolds
	toLists
)

// explore looks at what a scene holds behind its panes, its folds and drawers, and in its lists.
func (u user) explore(sight string, to depth) {
	u.t.Helper()
	u.scrollThrough(sight)
	opened := map[string]bool{}
	// next is the first control of a kind that has yet to be opened, or "".
	next := func(from depth, wanted func(host.Control) bool) string {
		for _, c := range u.Out.Controls {
			if to >= from && !opened[c.ID] && c.Value != host.ValueDisabled && wanted(c) {
				opened[c.ID] = true
				return c.ID
			}
		}
		return ""
	}
	for {
		if id := next(toFolds, isFold); id != "" {
			for ; id != ""; id = next(toFolds, isFold) {
				u.Click(id)
			}
			u.scrollThrough(sight + " unfolded")
			continue
		}
		if id := next(toLists, isList); id != "" {
			u.lookThroughList(id, sight+" "+id)
			continue
		}
		id := next(toPanes, isPane)
		if id == "" {
			id = next(toFolds, isDrawer) // last, since it may cover the rest
		}
		if id == "" {
			return
		}
		u.Click(id)
		u.scrollThrough(sight + " " + id)
	}
}

func isList(c host.Control) bool { return c.Role == host.RoleCombobox }

func isFold(c host.Control) bool {
	return c.Role == host.RoleButton && c.State.Has(host.Opens) && !c.State.Has(host.Open)
}

func isPane(c host.Control) bool {
	return c.Group == "pane" && c.Value != host.ValueSelected
}

func isDrawer(c host.Control) bool {
	return c.ID == "tools" || c.ID == "open-settings" || c.ID == "axes"
}

func (u user) lookThroughList(id, sight string) {
	u.t.Helper()
	u.Click(id)
	require.True(u.t, u.listIsOpen(), sight)
	groups := u.ids(id + "/group/")
	if groups == nil {
		u.scrollThrough(sight)
	}
	for _, group := range groups {
		u.Click(id + "/group/" + group)
		u.scrollThrough(sight + " " + group)
	}
	u.Press(host.KeyEscape)
}
