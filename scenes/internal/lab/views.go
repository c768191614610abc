package lab

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
)

const (
	viewTitle, viewPadding render.Px = 32, 8
	// narrowestView is the least width at which three views stand side by side.
	narrowestView render.Px = 200
)

func viewsAbreast(width render.Px) bool { return width >= 3*narrowestView+2*gap }

// viewsHeight is the height that suits one field, and all the views with their wires.
func (l *Lab) viewsHeight(width render.Px) (field, all render.Px) {
	s, abreast := l.Moment.Scenario, viewsAbreast(width)
	if abreast {
		width = (width - 2*gap) / 3
	}
	field = figure.FieldHeight(s, width-2*viewPadding)
	view := viewTitle + field + figure.CaptionsHeight(s) + viewPadding + 2
	if abreast {
		return field, view + figure.WireHeight
	}
	return field, 3*view + 2*figure.WireHeight + gap
}

func (l *Lab) drawViews(r render.Rect) {
	if !viewsAbreast(r.W) {
		r.CutBottom(gap)
		height := (r.H - 2*figure.WireHeight) / 3
		for i, id := range figure.Trio {
			l.drawView(r.CutTop(height), id)
			if i < 2 {
				l.drawWire(r.CutTop(figure.WireHeight).Inset(r.W/8, 0), world.Player(i))
			}
		}
		return
	}
	wires := r.CutBottom(figure.WireHeight)
	for i, id := range figure.Trio {
		l.drawView(r.Column(i, len(figure.Trio), gap), id)
	}
	wires = wires.Inset(wires.W/8, 0)
	l.drawWire(wires.Column(0, 2, 56), world.A)
	l.drawWire(wires.Column(1, 2, 56), world.B)
}

func (l *Lab) drawWire(r render.Rect, p world.Player) {
	l.Canvas.Wire(r, &l.Moment, p, p == world.A)
	l.UI.Hint(r, "Packets on their way. Round ones go up to the server, square ones come down from it, "+
		"and the small ones compare clocks.")
}

var (
	playerTitles = [...]string{world.A: "Player A sees", world.B: "Player B sees"}
	serverTitles = [...]string{
		technique.ServerDecides: "Server decides", technique.OwnersMove: "Server referees",
		technique.PlayersDecide: "Server relays",
	}
)

func (l *Lab) drawView(r render.Rect, id node.ID) {
	c, s := &l.Canvas, l.Moment.Scenario
	l.UI.Panel(r)
	r = r.Inset(viewPadding, 0)
	title := r.CutTop(viewTitle).Inset(4, 0)
	name := serverTitles[s.Technique().Authority]
	if id.IsPlayer() {
		name = playerTitles[id]
	}
	title.CutLeft(c.Text(render.Pt(title.X, title.Center().Y), render.Left, name, render.Heading, c.NodeColor(id)).W + 8)
	if id.IsPlayer() {
		l.DrawKeys(title, id.Player())
	} else if i, ok := l.Moment.Meter.Trace.FrameAt(id, l.Moment.At); ok {
		tick := c.Number("tick %.0f", float64(l.Moment.Meter.Trace.Frames.At(i).Tick), 1)
		l.TextIfRoom(title, tick, c.Theme.Muted)
	}

	r.CutBottom(viewPadding - 2)
	captions := r.CutBottom(figure.CaptionsHeight(s)).Inset(2, 0)
	r.CutBottom(4)
	c.Field(r, &l.Moment, id)
	c.Captions(captions, l.Readable(), id)
	l.UI.Hint(captions, "The moment that each thing on this screen depicts. "+
		"A guess is right if the thing really is, at that moment, where this machine has it.")
}
