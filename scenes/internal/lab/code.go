package lab

// The Lab beside a user's own code.

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// The least widths of the code, and of what it leaves for one picture and for whole runs.
const narrowestCode, besideCode, wholeBesideCode render.Px = 380, 400, 800

// coding reports whether the panel of code is wanted.
func (l *Lab) coding() bool { return l.code.Function() != "" }

// drawCode takes the room for the code and its table from the right of r, unless that would leave too little beside it.
func (l *Lab) drawCode(r *render.Rect, beside render.Px) {
	const widest, share, leastEditor = 640, 0.47, 260
	if r.W < narrowestCode+beside {
		return
	}
	column := r.CutRight(max(min(r.W*share, widest, r.W-beside), narrowestCode))
	r.CutRight(gap)
	var table render.Rect
	if height := l.rivals.height(); height > 0 && column.H-height >= leastEditor && !l.UI.Hidden.Has(kit.Tiles) {
		table = column.CutBottom(height)
		column.CutBottom(gap)
	}
	l.code.Draw(column)
	if !table.Empty() {
		l.rivals.draw(table)
	}
}

// featured is the view that stands beside code.
func (sc *screens) featured() node.ID {
	s := sc.Moment.Scenario
	if large, chosen := s.View().Large(); chosen {
		return large
	}
	players, _ := splitShown(s)
	if s.Path() != nil && len(players) > 0 { // A sees its own path, where no code has anything to do.
		return players[len(players)-1]
	}
	return append(players, s.View().Shown()...)[0]
}

// drawFeatured draws that view as large as r allows, with the names of the others to choose from.
func (sc *screens) drawFeatured(r render.Rect) {
	sc.alone = true
	sc.drawView(render.Around(r.Center(), r.W, min(r.H, sc.tallest(r.W))), sc.featured())
	sc.alone = false
}

// drawOtherNames takes from r a button for each view but one, as far as it has the room.
func (sc *screens) drawOtherNames(r *render.Rect, shown node.ID) {
	r.CutLeft(gap)
	for _, id := range sc.Moment.Scenario.View().Shown() {
		width := sc.UI.ControlHeight(kit.ButtonWidth(id.String()) - gap)
		if id == shown || width > r.W || sc.UI.Hidden.Has(kit.Handles) {
			continue
		}
		button := render.Around(r.CutLeft(width).Center(), width, sc.UI.ControlHeight(24))
		button.Y = max(button.Y, 0) // A finger's is higher than the title, which may be at the top of the screen.
		if sc.UI.Button(enlargeIDs[id], button, id.String(), kit.Quiet) {
			sc.enlarge(id)
		}
		sc.UI.Hint(button, "Show this machine’s screen.")
	}
}

// drawBesideCode shows one view, and the links under it.
func (wd *wide) drawBesideCode(r render.Rect) {
	columns := 1
	if r.W >= 2*narrowestLink+6*gap {
		columns = 2
	}
	var links render.Rect
	if height := wd.links.height(columns); r.H-height >= 2*smallestField {
		links = r.CutBottom(max(height, r.H-wd.screens.tallest(r.W)-gap))
		r.CutBottom(gap)
	}
	wd.screens.drawFeatured(r)
	if !links.Empty() {
		wd.links.drawGrid(links, columns)
	}
}

// drawCodePane shows one view above the code or, on a screen on its side, next to it.
func (p *panes) drawCodePane(r render.Rect) {
	const fieldShare, leastEditor = 0.36, 230
	sc := p.screens
	switch height := min(sc.tallest(r.W), r.H*fieldShare, r.H-leastEditor); {
	case p.Switcher.SheetOpen():
		p.drawPlayers(r)
		return
	case r.W > r.H && r.W >= 1.5*narrowestCode:
		sc.drawFeatured(r.CutLeft(r.W * fieldShare))
		r.CutLeft(gap)
	case height >= smallestField:
		sc.drawFeatured(r.CutTop(height))
		r.CutTop(gap)
	}
	p.code.Draw(r)
}
