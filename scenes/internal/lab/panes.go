package lab

// The Lab on a small screen.

import (
	"slices"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/render/figure/workings"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/mycode"
	"github.com/laglab/laglab/scenes/internal/runview"
)

const codePane, playersPane, serverPane, packetsPane, figuresPane = "code", "players", "server", "packets", "figures"

// panes is what the switch offers on this frame.
type panes struct {
	*runview.View
	toolbar *toolbar
	screens *screens
	links   *links
	sidebar *sidebar
	code    *mycode.Panel
	rivals  *rivals
	// underPlayers says that the screen is tall enough to keep the players above whichever pane is chosen.
	underPlayers bool
}

// Panes implements runview.Paned.
func (p *panes) Panes(room render.Point) []kit.Item {
	s := p.Moment.Scenario
	players, servers := splitShown(s)
	var items []kit.Item
	offer := func(wanted bool, key, title string) {
		if wanted {
			items = append(items, kit.Item{Key: key, Title: title})
		}
	}
	const leastBelow = 340
	packets := !p.UI.Hidden.Has(kit.Timeline)
	coding := p.code.Function() != ""
	offer(coding, codePane, "Code")
	p.underPlayers = !coding && packets && room.Y-p.playersHeight(players, room.X) >= leastBelow
	offer(!p.underPlayers, playersPane, "Players")
	offer(p.underPlayers, packetsPane, "Packets")
	offer(len(servers) > 0 && !coding, serverPane, "Server")
	offer(len(servers) == 0 && workings.Exist(s) && !coding, serverPane, "Inside")
	offer(packets && !p.underPlayers, packetsPane, "Packets")
	offer(!p.UI.Hidden.Has(kit.Tiles), figuresPane, "Figures")
	return items
}

// DrawSettings implements runview.Paned.
func (p *panes) DrawSettings(column *render.Rect) { p.sidebar.drawSheet(column) }

// DrawPane implements runview.Paned.
func (p *panes) DrawPane(key string, r render.Rect) {
	if p.underPlayers {
		const leastBelow = 200
		players, _ := splitShown(p.Moment.Scenario)
		height := p.playersHeight(players, r.W)
		if r.H-height < leastBelow {
			key = playersPane
		} else {
			p.drawPlayers(r.CutTop(height))
			r.CutTop(gap)
		}
	}
	switch key {
	case codePane:
		p.drawCodePane(r)
	case playersPane:
		p.drawPlayers(r)
	case serverPane:
		p.drawInside(r)
	case packetsPane:
		p.Timeline.DrawPane(r)
	case figuresPane:
		p.drawFigures(r)
	}
}

// playersHeight is the height that the players' views and their controls have a use for, two abreast if they can be.
func (p *panes) playersHeight(players []node.ID, width render.Px) render.Px {
	columns := linkColumns(width)
	views := grid{players, min(columns, len(players)), p.screens.tallest(render.Rect{W: width}.Column(0, columns, gap).W)}
	return views.height() + p.links.height(columns) + p.UI.ControlHeight(rowHeight) + 2*gap
}

func linkColumns(width render.Px) int {
	if width >= 600 {
		return 2
	}
	return 1
}

// leastField is the height under which a field would rather scroll, and easyField that which it gives up for no control.
const leastField, easyField = 64, 120

// drawPlayers draws the players' views and, as far as those stay large, their links and the method.
func (p *panes) drawPlayers(r render.Rect) {
	players, _ := splitShown(p.Moment.Scenario)
	arrange := func(under render.Px) grid { return p.screens.arrange(players, render.Pt(r.W, r.H-under)) }
	spares := func(height render.Px) bool { return arrange(height).view >= min(easyField, arrange(0).view) }
	// Whoever plays needs their own screen more than the others.
	if own := slices.IndexFunc(players, p.playedByPerson); own >= 0 && arrange(0).view < smallestField {
		players = players[own : own+1]
	}
	var links, method, key render.Px
	// A thumb that just misses the pad must not land on a slider.
	if !p.UI.Hidden.Has(kit.Settings) && !p.Switcher.SheetOpen() && !p.Input.Padded() {
		p.toolbar.list()
		if height := p.links.height(linkColumns(r.W)) + gap; spares(height) {
			links = height
		}
		if height := p.UI.ControlHeight(rowHeight) + gap; p.toolbar.method != nil && links > 0 && spares(links+height) {
			method = height
		}
	}
	if probe := r; spares(links + method + p.screens.cutLegend(&probe).H) {
		key = r.H - probe.H
	}
	views := arrange(links + method + key)
	views.view = max(views.view, min(leastField, p.screens.tallest(r.W/render.Px(views.columns))))
	height := views.height() + key + links + method
	p.UI.Scrolled("player-views", r, height, func(r render.Rect) {
		r.CutTop((r.H - height) / 2)
		if method > 0 {
			p.toolbar.method(r.CutTop(method - gap))
			r.CutTop(gap)
		}
		p.screens.drawGrid(r.CutTop(views.height()), views)
		p.screens.drawLegend(r.CutTop(key))
		r.CutTop(gap)
		if links > 0 {
			p.links.drawGrid(r.CutTop(links-gap), linkColumns(r.W))
		}
	})
}

func (p *panes) playedByPerson(id node.ID) bool {
	return p.Moment.Scenario.Keyboards()[id.Player()].Control == scenario.Person
}

// drawInside shows what the players cannot see: the servers, and the technique's workings.
func (p *panes) drawInside(r render.Rect) {
	s, sc := p.Moment.Scenario, p.screens
	_, servers := splitShown(s)
	var inner, screens render.Px
	if workings.Exist(s) {
		inner = sc.workingsHeight(r.W) + gap
	}
	var views grid
	if len(servers) > 0 {
		views = sc.arrange(servers, render.Pt(r.W, max(r.H-inner, min(easyField, r.H))))
		screens = views.height() + gap
	}
	p.UI.Scrolled("inside", r, screens+inner-gap, func(r render.Rect) {
		if screens > 0 {
			sc.drawGrid(r.CutTop(screens-gap), views)
			r.CutTop(gap)
		}
		if inner > 0 {
			sc.drawWorkings(r.CutTop(inner - gap))
		}
	})
}

// drawFigures shows the tiles, and what the symbols on a field mean.
func (p *panes) drawFigures(r render.Rect) {
	const title = 34
	tiles, legend := tilesHeight(r.W), p.Legend.OfField()
	key := title + legend.Size(r.W-2*margin).Y + gap
	table := p.rivals.height()
	if table > 0 {
		table += gap
	}
	p.UI.Scrolled("numbers", r, table+tiles+gap+key, func(r render.Rect) {
		if table > 0 {
			p.rivals.draw(r.CutTop(table - gap))
			r.CutTop(gap)
		}
		p.screens.drawTiles(r.CutTop(tiles))
		r.CutTop(gap)
		r = r.CutTop(key)
		p.UI.Panel(r)
		r = r.Inset(margin, 0)
		p.Canvas.TextIn(r.CutTop(title), render.Left, "On the screens", render.Value, p.UI.Theme.Text)
		legends.Draw(&p.Canvas, r, &legend)
	})
}

// wholeRunPanes is the whole runs on a small screen.
type wholeRunPanes struct {
	*panes
	whole    *wholeRuns
	tradeoff bool
}

const plotPane, bothPane, differencePane = "plot", "both", "difference"

var (
	pinPanes      = []kit.Item{{Key: bothPane, Title: "Both runs"}, {Key: differencePane, Title: "Difference"}}
	tradeoffPanes = []kit.Item{
		{Key: plotPane, Title: "Plot"}, {Key: playersPane, Title: "Players"}, {Key: packetsPane, Title: "Packets"},
	}
)

// Panes implements runview.Paned.
func (b wholeRunPanes) Panes(room render.Point) []kit.Item {
	if !b.tradeoff {
		return pinPanes
	}
	// The Lab's own lists the players for their pane.
	b.panes.Panes(room)
	b.underPlayers = false
	return tradeoffPanes
}

// DrawPane implements runview.Paned.
func (b wholeRunPanes) DrawPane(key string, r render.Rect) {
	switch key {
	case plotPane:
		b.UI.Scrolled("trade-off", r, b.whole.tradeoff.panelHeight(r.W), b.whole.tradeoff.drawPanel)
	case bothPane:
		b.UI.Scrolled(key, r, bothRunsHeight, func(r render.Rect) { b.whole.pinned.drawBothRuns(r, false) })
	case differencePane:
		b.whole.pinned.drawDifferences(r)
	default:
		b.panes.DrawPane(key, r)
	}
}
