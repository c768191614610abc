package lab

import (
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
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
	s, abreast := l.moment.Scenario, viewsAbreast(width)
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
	l.canvas.Wire(r, &l.moment, p, p == world.A)
	l.ui.Hint(r, "Packets on their way. Round ones go up to the server, square ones come down from it, "+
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
	c, s := &l.canvas, l.moment.Scenario
	l.ui.Panel(r)
	r = r.Inset(viewPadding, 0)
	title := r.CutTop(viewTitle).Inset(4, 0)
	name := serverTitles[s.Technique().Authority]
	if id.IsPlayer() {
		name = playerTitles[id]
	}
	title.CutLeft(c.Text(render.Pt(title.X, title.Center().Y), render.Left, name, render.Heading, c.NodeColor(id)).W + 8)
	if id.IsPlayer() {
		l.drawKeys(title, id.Player())
	} else if i, ok := l.moment.Meter.Trace.FrameAt(id, l.moment.At); ok {
		tick := c.Number("tick %.0f", float64(l.moment.Meter.Trace.Frames.At(i).Tick), 1)
		l.textIfRoom(title, tick, c.Theme.Muted)
	}

	r.CutBottom(viewPadding - 2)
	captions := r.CutBottom(figure.CaptionsHeight(s)).Inset(2, 0)
	r.CutBottom(4)
	c.Field(r, &l.moment, id)
	c.Captions(captions, l.readable(), id)
	l.ui.Hint(captions, "The moment that each thing on this screen depicts. "+
		"A guess is right if the thing really is, at that moment, where this machine has it.")
}

// readable is the moment for words and numbers. While the run plays fast they change five times a second, not sixty.
func (l *Lab) readable() *figure.Moment {
	l.steady = l.moment
	if l.playing {
		beat := world.Instant(float64(203*time.Millisecond) * l.scenario.Values().Number(scenario.Speed.All()) / 100)
		l.steady.At -= l.steady.At % beat
	}
	return &l.steady
}

func (l *Lab) textIfRoom(r render.Rect, text string, color render.Color) {
	if render.Small.Width(text) <= r.W {
		l.canvas.Text(render.Pt(r.Right(), r.Center().Y), render.Right, text, render.Small, color)
	}
}

// drawKeys prints a player's keys. They light up while they are held, whoever holds them.
func (l *Lab) drawKeys(r render.Rect, p world.Player) {
	c, color := &l.canvas, l.canvas.NodeColor(node.Of(p))
	var held world.Keys
	strokes := &l.moment.Meter.Trace.Strokes
	for i := strokes.After(l.moment.At) - 1; i >= strokes.First(); i-- {
		if strokes.At(i).Player == p {
			held = strokes.At(i).Keys
			break
		}
	}
	for i := len(keyLayouts[p]) - 1; i >= 0; i-- {
		key := keyLayouts[p][i]
		if key.game&l.moment.Scenario.Game().Stage.Steering == 0 {
			continue
		}
		box, ink := render.Around(r.CutRight(20).Center(), 20, 20), c.Theme.Text
		if r.CutRight(3); held&key.game != 0 {
			c.Box(box, 4, color)
			ink = c.Theme.Panel
		} else {
			c.Outline(box, 4, render.Solid(1), c.Theme.Border.Mix(c.Theme.Muted, 0.5))
		}
		c.Text(box.Center(), render.Center, key.cap, render.Label, ink)
	}
	r.CutRight(4)
	words := [...]string{"bot · take over with", "bot"}
	switch tape, from, _ := l.moment.Scenario.Tape(p); {
	case l.moment.Scenario.Control(p) == scenario.Bot || l.moment.At+millisecond < from:
		color = c.Theme.Muted
	case l.moment.Scenario.Control(p) == scenario.Taped || len(tape) > 0 && l.moment.At+millisecond < tape[len(tape)-1].At:
		words = [...]string{"replay · take over with", "replay"}
	default:
		words = [...]string{"you play with", "you"}
	}
	if render.Small.Width(words[0]) > r.W {
		words[0] = words[1]
	}
	l.textIfRoom(r, words[0], color)
}
