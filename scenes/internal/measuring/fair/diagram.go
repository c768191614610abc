package fair

// The diagram of the sites, on which servers are switched on and off.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/experiment/fairness"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/measuring/page"
)

const siteWidth, siteHeight, nameRow render.Px = 96, 46, 22

var (
	mirrorStroke = render.Solid(3)
	playerStroke = render.Stroke{Width: 2, Dash: 5, Gap: 5}
)

func (e editor) diagram(room render.Px) {
	const leastHeight, mostHeight, keyHeight = 250, 340, 26
	list, theme, sites, players := e.UI.List, e.UI.Theme, e.now.sites, e.now.base.Players()
	whole := e.CutTop(max(room-keyHeight, leastHeight))
	r := render.Around(whole.Center(), whole.W, min(whole.H, mostHeight))
	e.UI.Reader.Say("fair/routes", host.RoleImage, r, e.routes())
	reach, foot := min(r.W/2-siteWidth/2, 170), r.Bottom()-nameRow-siteHeight/2
	at := [...]render.Point{
		fairness.US: {X: r.Center().X, Y: r.Y + nameRow + siteHeight/2}, fairness.AU: {X: r.Center().X - reach, Y: foot},
		fairness.UK: {X: r.Center().X + reach, Y: foot}, fairness.Equidistant: {X: r.Center().X, Y: foot - 62},
	}
	var living [len(at)][]int
	var serving []fairness.Site
	for p := range players {
		home := sites.Home(p, players)
		living[home], serving = append(living[home], int(p)), append(serving, sites.Nearest(home))
	}
	travels := func(from, to fairness.Site) bool { return len(living[from]) > 0 && sites.Nearest(from) == to }
	for _, a := range fairness.Sites {
		for _, b := range fairness.Sites[a+1:] {
			switch {
			case slices.Contains(serving, a) && slices.Contains(serving, b):
				list.Line(at[a], at[b], mirrorStroke, theme.Accent)
			case travels(a, b) || travels(b, a):
				list.Line(at[a], at[b], playerStroke, theme.Text)
			case b != fairness.Equidistant:
				list.Line(at[a], at[b], render.Solid(1), theme.Border)
			}
			if b != fairness.Equidistant {
				middle := at[a].Lerp(at[b], 0.5)
				outwards := render.Pt(0, 14)
				if a == fairness.US {
					outwards = render.Pt((middle.X-r.Center().X)/reach*70, -14)
				}
				list.Text(middle.Add(outwards), render.Center, fmt.Sprintf("%g ms", sites.Distance(a, b)), render.Small, theme.Muted)
			}
		}
	}
	for _, site := range fairness.Sites {
		e.site(site, render.Around(at[site], siteWidth, siteHeight), living[site])
	}
	legend := e.CutTop(keyHeight)
	legendEntry(e.UI, &legend, playerStroke, theme.Text, "player to server")
	legendEntry(e.UI, &legend, mirrorStroke, theme.Accent, "between servers")
}

func legendEntry(ui *kit.UI, row *render.Rect, stroke render.Stroke, color render.Color, text string) {
	sample := row.CutLeft(30)
	ui.List.Line(render.Pt(sample.X+2, sample.Center().Y), render.Pt(sample.Right()-8, sample.Center().Y), stroke, color)
	ui.List.TextIn(row.CutLeft(render.Small.Width(text)+14), render.Left, text, render.Small, ui.Theme.Muted)
}

// site is the switch of one server, with the players who live there.
func (e editor) site(site fairness.Site, box render.Rect, living []int) {
	list, theme, sites := e.UI.List, e.UI.Theme, e.now.sites
	on := slices.Contains(sites.On(), site)
	fill, edge, state := theme.Field, theme.Border, "server off"
	if on {
		fill, edge, state = theme.AccentSoft, theme.Accent, "server on"
	}
	const letter = 16
	letters := render.Pt(box.Center().X-render.Px(len(living)-1)*letter/2, box.Bottom()+nameRow/2+1)
	if site == fairness.US {
		letters.Y = box.Y - nameRow/2
	}
	letters.X = min(max(letters.X, e.X+letter/2), e.Right()-render.Px(len(living))*letter+letter/2)
	for i, p := range living {
		list.Text(letters.Add(render.Pt(render.Px(i)*letter, 0)), render.Center, playerName(p), render.Heading, theme.Players[p])
	}
	list.Box(box, 8, fill)
	id := "fair/site/" + strings.ToLower(site.String())
	var press kit.Press
	if !page.OnSlide(e.UI) {
		press = e.UI.Pressable(id, box, fmt.Sprintf("%s server", site), kit.LookOf(on))
	}
	if press.Hovered {
		edge = theme.Text
	}
	list.Outline(box, 8, render.Solid(1.5), edge)
	list.Text(box.Center().Sub(render.Pt(0, 9)), render.Center, site.String(), render.Value, theme.Text)
	list.Text(box.Center().Add(render.Pt(0, 10)), render.Center, state, render.Small, theme.Muted)
	if !press.Activated {
		return
	}
	if on && len(sites.On()) == 1 {
		e.UI.Toast.Inform("One server has to stay on. Switch on another first.")
		return
	}
	e.offer(setup{e.now.base, sites.Toggled(site, fairness.CanMirror(e.now.base))}, nil)
}

// routes is the diagram in words.
func (e editor) routes() (text string) {
	sites, players := e.now.sites, e.now.base.Players()
	for p := range players {
		home := sites.Home(p, players)
		server := sites.Nearest(home)
		text += fmt.Sprintf("%s, in %s, is %g ms from the %s server. ", p, home, sites.Distance(home, server), server)
	}
	return strings.TrimSpace(text)
}
