package lab

import (
	"slices"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/workings"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/readout"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// wide is the Lab on a large screen: the views, the links between them, one sentence, and the timeline.
type wide struct {
	*runview.View
	screens *screens
	links   *links
	// slimTiles says that the window is too low for tiles of more than one line.
	slimTiles bool
}

func (wd *wide) draw(r render.Rect, besideCode bool) {
	var details render.Rect
	if wd.Scenario().View().FullTimeline() && !wd.Input.Padded() {
		const mostShare, tallWindow = 0.54, 660
		wd.slimTiles = r.H < tallWindow
		details = r.CutBottom(min(wd.detailsHeight(r.W), r.H*mostShare))
		r.CutBottom(gap)
	}
	story := r.CutBottom(wd.Narrator.Height(r.W))
	r.CutBottom(gap)
	key := wd.screens.cutLegend(&r)
	switch large, chosen := wd.Moment.Scenario.View().Large(); {
	case besideCode:
		wd.drawBesideCode(r)
	case chosen && r.H >= wd.links.height(1)+smallestField:
		wd.drawEnlarged(r, large)
	default:
		wd.drawViews(r)
	}
	wd.screens.drawLegend(key)
	wd.Narrator.Draw(story)
	if !details.Empty() {
		wd.UI.Scrolled("figures", details, wd.detailsHeight(details.W), wd.drawDetails)
	}
}

// drawViews gives two players large views, and stands the rest between their links, unless all can be as large.
func (wd *wide) drawViews(r render.Rect) {
	s, sc := wd.Moment.Scenario, wd.screens
	players, servers := splitShown(s)
	pair, rest := s.View().Shown()[:2], s.View().Shown()[2:]
	if len(players) > 1 {
		pair, rest = players[:2], slices.Concat(servers, players[2:])
	}
	const leastBand, mostBand, bandShare = 80, 170, 0.235
	abreast := wd.links.abreast(r.W)
	slim := wd.links.height(abreast)
	band := max(wd.links.height(2), min(max(r.H*bandShare, leastBand), 112))
	heightIn := func(columns int, under render.Px) render.Px {
		return min(sc.tallest(r.Column(0, columns, gap).W), r.H-under-gap)
	}
	all := s.View().Shown()
	// In a low room, the links do better beside the views than under them.
	const asideWidth, worthIt = 320, 1.25
	beside := min(sc.tallest(render.Rect{W: r.W - asideWidth}.Column(0, len(all), gap).W), r.H)
	if beside > worthIt*max(heightIn(len(all), slim), heightIn(2, band)) && wd.links.height(1) <= r.H {
		views := r.CutLeft(r.W - asideWidth)
		sc.drawGrid(views.Inset(0, (r.H-beside)/2), grid{all, len(all), beside})
		wd.links.drawGrid(r, 1)
		return
	}
	if heightIn(len(all), slim) >= 0.9*heightIn(2, band) {
		pair, rest = all, nil
		if len(all) > 2 {
			band = slim
		}
	}
	height := heightIn(len(pair), band)
	band = min(r.H-height-gap, max(mostBand, band))
	r.CutTop((r.H - height - gap - band) / 2)
	sc.drawGrid(r.CutTop(height), grid{pair, len(pair), height})
	r.CutTop(gap)
	r = r.CutTop(band)
	if len(rest) == 0 {
		wd.links.drawGrid(r, abreast)
		return
	}
	const narrowestView, widestAspect = 96, 2.2
	width := render.Px(len(rest))*(max((band-smallTitle)*min(sc.aspect(), widestAspect), narrowestView)+gap) - gap
	middle := render.Around(r.Center(), min(width, r.W-2*narrowestLink), band)
	side := (r.W-middle.W)/2 - gap
	wd.links.drawColumn(r.CutLeft(side), 0, 2)
	for i, id := range rest {
		sc.drawSmall(middle.Column(i, len(rest), gap), id)
	}
	wd.links.drawColumn(r.CutRight(side), 1, 2)
}

// drawEnlarged gives one view all the height, and stands the others and the links beside it.
func (wd *wide) drawEnlarged(r render.Rect, large node.ID) {
	const leastAside = 300
	sc := wd.screens
	width := min((r.H-viewTitle)*sc.aspect(), r.W-leastAside-gap)
	r = render.Around(r.Center(), r.W, min(r.H, max(sc.tallest(width), wd.links.height(1)+smallestField)))
	sc.drawView(r.CutLeft(width), large)
	r.CutLeft(gap)
	rest := slices.DeleteFunc(slices.Clone(wd.Moment.Scenario.View().Shown()), func(id node.ID) bool { return id == large })
	others := sc.arrange(rest, render.Pt(r.W, r.H-wd.links.height(1)-gap))
	others.each(r.CutTop(others.height()), sc.drawSmall)
	r.CutTop(gap)
	wd.links.drawGrid(r, 1)
}

// A timeline and the workings stand side by side from this width on.
const roomForBoth render.Px = 900

// details is the room of each part of the full timeline. One that is left out has none.
type details struct{ workings, workingsWidth, timeline, tiles render.Px }

func (wd *wide) measureDetails(width render.Px) (d details) {
	s := wd.Moment.Scenario
	if !wd.UI.Hidden.Has(kit.Tiles) {
		d.tiles = tilesHeight(width) + gap
		if _, fit := wd.screens.slimWidths(width); fit && wd.slimTiles {
			d.tiles = readout.SlimTileHeight + gap
		}
	}
	timeline := !wd.UI.Hidden.Has(kit.Timeline)
	switch {
	case !workings.Exist(s):
	case timeline && width >= roomForBoth:
		d.workingsWidth = max(width/2, 500)
		width -= d.workingsWidth + gap
		d.timeline = wd.screens.workingsHeight(d.workingsWidth) + gap
	default:
		d.workings = wd.screens.workingsHeight(width) + gap
	}
	if timeline {
		d.timeline = max(d.timeline, wd.Timeline.Height(width)+gap)
	}
	return d
}

func (wd *wide) detailsHeight(width render.Px) render.Px {
	d := wd.measureDetails(width)
	return max(d.workings+d.timeline+d.tiles-gap, 0)
}

func (wd *wide) drawDetails(r render.Rect) {
	d := wd.measureDetails(r.W)
	band := func(height render.Px, draw func(render.Rect)) {
		if height > 0 {
			draw(r.CutTop(height - gap))
			r.CutTop(gap)
		}
	}
	band(d.workings, wd.screens.drawWorkings)
	band(d.timeline, func(r render.Rect) {
		if d.workingsWidth > 0 {
			wd.screens.drawWorkings(r.CutLeft(d.workingsWidth))
			r.CutLeft(gap)
		}
		wd.Timeline.Draw(r)
	})
	band(d.tiles, wd.screens.drawTiles)
}

// drawFoot draws the play button and the timeline that is also the scrubber, or the tools once that is open.
func (wd *wide) drawFoot(r render.Rect) {
	const width = 92
	key, full := scenario.Timeline.All(), wd.Scenario().View().FullTimeline()
	if wd.UI.Hidden.Has(kit.Transport) {
		wd.Transport.DrawLanes(r)
		return
	}
	row := r
	if full {
		row = row.CutBottom(wd.Transport.Height(0, false))
	}
	button := render.Around(row.CutRight(width).Center(), width, wd.UI.ControlHeight(kit.RowHeight))
	r.CutRight(width + gap)
	wd.Transport.DrawBar(r, true, full)
	wd.UI.Hint(button, "Every packet, the technique from the inside, more figures, and buttons that step, loop and jump.")
	switch open := wd.UI.Disclosure("tools", button, "Details", full); {
	case open && !full:
		wd.Editor.Set(key, setting.Chosen(scenario.FullTimeline))
	case full && !open:
		wd.Amend(wd.Scenario().Without(key))
	}
}

// cutFoot takes the room for drawFoot from the bottom of r.
func (wd *wide) cutFoot(r *render.Rect) render.Rect {
	const lowWindow, lanes, lowLanes = 590, 76, 60
	full := wd.Scenario().View().FullTimeline()
	slim := !full && !wd.UI.Hidden.Has(kit.Timeline)
	if !slim && wd.UI.Hidden.Has(kit.Transport) {
		return render.Rect{}
	}
	height := wd.Transport.Height(r.W-100, full)
	if slim && r.H < lowWindow {
		height = lowLanes
	} else if slim {
		height = lanes
	}
	defer r.CutBottom(gap)
	return r.CutBottom(height)
}
