package lab

import (
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// links shows each player's way to the game: a latency slider that is also the wire, with its packets on it.
type links struct {
	*runview.View
	listed listing
	all    []link
	// staged says that the run is a staged moment, whose few events are its very subject.
	staged bool
}

// link is the way between a player and the machine that they talk to.
type link struct {
	player, other node.ID
	key           setting.Key
	slider        func(render.Rect)
}

// mostLinks is how many have room in sight. The settings hold the rest.
const mostLinks = 4

// linksOf lists those of the players on show or, if one latency holds between all peers at an instant, that one.
func linksOf(s *scenario.Scenario, at world.Instant) (all []link) {
	players, _ := splitShown(s)
	shared := s.PeerLatencyRules(at)
	for _, id := range players[:min(len(players), mostLinks)] {
		l := link{player: id, other: s.Layout().Home(id.Player()), key: network.Latency.For(int(id))}
		if l.other == id {
			l.other = players[0]
			if l.other == id {
				l.other = players[1]
			}
		}
		if up, down := s.Recordings().On(id.Player()); shared && (up == nil || down == nil) {
			l.key = network.PeerLatency.All()
			return []link{l}
		}
		all = append(all, l)
	}
	return all
}

func (ls *links) list() {
	now, at := listingOf(ls.View)
	if now == ls.listed {
		return
	}
	ls.listed, ls.all = now, linksOf(now.scenario, ls.Playhead.NextChange())
	ls.staged = scenario.StagingOf(now.scenario) != nil
	list := ls.Controls.List(now.scenario.ValuesAt(at))
	for i, l := range ls.all {
		ls.all[i].slider = list.Latency(l.key, func(delay string) string {
			return words.Link(l.player, l.other, l.key.Setting == network.PeerLatency, delay)
		})
	}
}

// slimHeight is that of a link without its figures.
func (ls *links) slimHeight() render.Px { return ls.Controls.SliderHeight() + 12 }

// height is the least that all of them need, in so many columns.
func (ls *links) height(columns int) render.Px {
	ls.list()
	return render.Px((len(ls.all)+columns-1)/columns) * ls.slimHeight()
}

const narrowestLink render.Px = 260

// abreast is how many columns to draw them in: one each, if the width allows, and otherwise two.
func (ls *links) abreast(width render.Px) int {
	ls.list()
	if width/render.Px(len(ls.all)) >= narrowestLink+4*gap {
		return max(len(ls.all), 2)
	}
	return 2
}

// drawGrid draws them all in so many columns.
func (ls *links) drawGrid(r render.Rect, columns int) {
	columns = min(columns, len(ls.all))
	for column := range columns {
		ls.drawColumn(r.Column(column, columns, 4*gap), column, columns)
	}
}

// drawColumn draws one column of the grid, which is filled row by row.
func (ls *links) drawColumn(r render.Rect, column, columns int) {
	rows := (len(ls.all) + columns - 1) / columns
	for i := column; i < len(ls.all); i += columns {
		// Packets leave on the player's side of the screen.
		ls.draw(r.Row(i/columns, rows, 0).Inset(gap, 0), &ls.all[i], columns == 1 || column < columns-1)
	}
}

func (ls *links) draw(r render.Rect, l *link, playerOnLeft bool) {
	const figuresHeight, roomy, title = 24, 20, 24
	height := min(r.H, ls.slimHeight()+roomy+figuresHeight)
	r = render.Around(r.Center(), r.W, height)
	if height >= ls.slimHeight()+figuresHeight && !ls.UI.Hidden.Has(kit.Tiles) {
		ls.drawFigures(r.CutBottom(figuresHeight), l.player)
	}
	wire := r
	wire.CutTop(ls.Controls.SliderHeight() - 42 + title)
	apart, near, far := min(wire.H/2-5, 14), wire.X+4, wire.Right()-4
	if !playerOnLeft {
		near, far = far, near
	}
	y := wire.Center().Y
	up := timelines.Track{From: render.Pt(near, y-apart), To: render.Pt(far, y-apart)}
	down := timelines.Track{From: render.Pt(far, y+apart), To: render.Pt(near, y+apart)}
	for _, track := range [...]timelines.Track{up, down} {
		ls.Canvas.Line(track.From, track.To, render.Solid(1), ls.UI.Theme.Border)
	}
	timelines.DrawTraffic(&ls.Canvas, &ls.Moment, l.player, l.other, up, down)
	l.slider(r)
}

// drawFigures says what a player gains and pays.
func (ls *links) drawFigures(r render.Rect, id node.ID) {
	c, results := &ls.Canvas, ls.Focused().Results()
	if int(id) >= int(ls.Moment.Scenario.Players()) {
		return // The run on screen has yet to follow its settings.
	}
	price, stat, label := measure.RemoteResponse, measure.Mean, measure.RemoteResponse.Label
	if ls.Moment.Scenario.Technique().Guesses {
		price, stat, label = measure.Jump, measure.Max, "Largest jump"
	}
	if _, ruled := ls.Moment.Scenario.Ruler(); ruled {
		price = price.InUnits()
	}
	area, said := r, ""
	write := func(label string, metric *measure.Metric, stat measure.Statistic) {
		reading := results.Of(id.Player(), metric, stat)
		figure := words.Reading(reading) + " " + results.Unit(metric)
		if !reading.Valid || reading.Scant() && !ls.staged || render.Small.Width(label)+render.Label.Width(figure)+gap > r.W {
			return
		}
		c.TextIn(r.CutLeft(render.Small.Width(label)+5), render.Left, label, render.Small, c.Theme.Muted)
		c.TextIn(r.CutLeft(render.Label.Width(figure)+3*gap), render.Left, figure, render.Label, c.Theme.Text)
		said += label + " " + figure + ". "
	}
	write(measure.Response.Label, measure.Response, measure.Mean)
	if ls.Moment.Scenario.Path() != nil {
		write(measure.DivergenceLength.Label, measure.DivergenceLength, measure.Mean)
	}
	write(label, price, stat)
	if id == ls.all[0].player {
		ls.UI.TextIfRoom(r, "dots are packets", c.Theme.Muted)
	}
	ls.UI.Reader.Say(figuresIDs[id], host.RoleParagraph, area, said)
	ls.UI.Hint(area, "Measured over this whole run. Details has more figures.")
}
