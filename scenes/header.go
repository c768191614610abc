package scenes

import (
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

const headerHeight render.Px = 46

func (a *App) drawHeader(r render.Rect) {
	list, theme := a.ui.List, a.ui.Theme
	list.Box(r, 0, theme.Panel)
	list.Line(render.Pt(r.X, r.Bottom()), render.Pt(r.Right(), r.Bottom()), render.Solid(1), theme.Border)
	r = r.Inset(10, 7)

	// The mark is the whole idea: a ball and its ghost.
	mark := r.CutLeft(46).Center()
	list.Ring(mark.Add(render.Pt(-5, 0)), 7, render.Stroke{Width: 1.5, Dash: 2, Gap: 3.5}, theme.Muted)
	list.Disc(mark.Add(render.Pt(5, 0)), 8, theme.Accent)
	name := render.Font{Size: 18, Weight: render.Strong}
	const roomForName = 400
	if r.W >= roomForName {
		r.CutLeft(list.Text(render.Pt(r.X, mark.Y), render.Left, "Lag Lab", name, theme.Text).W + 20)
	}
	for _, tab := range scenario.Scene.Choices {
		a.drawTab(r.CutLeft(kit.ButtonWidth(tab.Label)), tab)
		r.CutLeft(2)
	}
	r.CutLeft(18)

	icon, label, other := kit.IconSun, "Light theme, for a projector", render.Light.Name
	if theme.Name == render.Light.Name {
		icon, label, other = kit.IconMoon, "Dark theme", render.Dark.Name
	}
	themeButton := r.CutRight(r.H + 4)
	r.CutRight(6)
	const copyLink = "Copy link"
	var copied bool
	if width := kit.ButtonWidth(copyLink); r.W+18 >= width {
		copied = a.ui.Button("copy-link", r.CutRight(width), copyLink, kit.Normal)
	} else {
		r.W += 18
		copied = a.ui.IconButton("copy-link", r.CutRight(r.H+4), kit.IconLink, copyLink, kit.Normal)
	}
	if copied {
		a.out.Copy = "#" + a.scene.Link()
	}
	if a.ui.IconButton("theme", themeButton, icon, label, kit.Normal) {
		a.scene.Set(scenario.Theme.All(), setting.Chosen(other))
	}

	const back = "Back to my run"
	if a.displaced != nil && r.W >= kit.ButtonWidth(back)+6 {
		r.CutRight(6)
		if a.ui.Button("my-run", r.CutRight(kit.ButtonWidth(back)), back, kit.Normal) {
			a.show(a.displaced)
			a.displaced = nil
		}
	}

	const motto = "One game, three machines, and no two of them see the same thing."
	if render.Body.Width(motto) < r.W-16 {
		list.Text(render.Pt(r.X, mark.Y+1), render.Left, motto, render.Body, theme.Muted)
	}
}

func (a *App) drawTab(r render.Rect, tab setting.Choice) {
	if a.ui.Tab(tab.Name, r, tab.Label, a.scene.Scenario().Values().Word(scenario.Scene.All()) == tab.Name) {
		a.turnTo(tab.Name)
	}
	a.ui.Hint(r, tab.Help)
}
