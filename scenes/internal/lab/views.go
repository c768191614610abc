package lab

import (
	"strings"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/figure/legends"
	"github.com/laglab/laglab/render/figure/workings"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/runview"
)

// screens draws what each machine sees.
type screens struct {
	*runview.View
	// enlarges says that the layout has room for a large view.
	enlarges bool
	// alone says that the view being drawn is the only one in sight.
	alone bool
}

const viewTitle, smallTitle render.Px = 28, 20

func (sc *screens) drawGrid(r render.Rect, g grid) { g.each(r, sc.drawView) }

var serverHints = [...]string{
	technique.ServerDecides: "The server runs the one true game. The players’ screens can only lag it, or guess at it.",
	technique.OwnersMove: "Each player moves their own avatar, so the server too has only old news of them. " +
		"It makes the calls all the same.",
	technique.PlayersDecide: "The players make the calls, and the server passes them on. This is what it has heard.",
}

// drawView draws a machine's screen, under its name and its keys.
func (sc *screens) drawView(r render.Rect, id node.ID) {
	const roomForCaptions, roomForKeys, keys = 130, 280, 168
	c, s := &sc.Canvas, sc.Moment.Scenario
	sc.UI.Reader.Say(panelIDs[id], host.RoleImage, r, runview.ViewTitle(s, id))
	whole, captions := r, render.Rect{}
	if r.H >= roomForCaptions {
		captions = r.CutBottom(sc.CaptionsHeight()).Inset(gap, 0)
		captions.CutTop(4)
	}
	c.Box(r, 8, c.Theme.Field)
	title := r.CutTop(viewTitle).Inset(12, 0)
	sc.drawField(r, id)
	whole.H -= captions.H
	c.Outline(whole, 8, render.Solid(1), c.Theme.Border)
	if captions.Empty() {
		sc.SayCaptions(whole, id)
	}
	sc.DrawCaptions(captions, id)

	sc.drawName(&title, id)
	switch touch := sc.UI.In.Device.Touch; {
	case !touch && id.IsPlayer() && id.Player() <= world.B && whole.W >= roomForKeys && (!sc.alone || title.W >= keys):
		sc.Input.DrawKeys(title, id.Player())
	case touch && !sc.enlarges && id == s.View().Shown()[0]:
		sc.UI.TextIfRoom(title, s.Technique().Label, c.Theme.Muted) // A phone has no toolbar to name it.
	}
}

var (
	panelIDs, enlargeIDs = idsOfNodes("panel/"), idsOfNodes("enlarge/")
	fieldIDs, figuresIDs = words.ForEachNode("field/%s"), words.ForEachNode("figures/%s")
	viewNames            = words.ForEachNode("%s sees")
)

func idsOfNodes(prefix string) (ids [node.MaxNodes]string) {
	for i := range ids {
		ids[i] = prefix + strings.ToLower(node.ID(i).String())
	}
	return ids
}

// drawName writes a view's name, which makes it the large one, or one among the others again.
func (sc *screens) drawName(r *render.Rect, id node.ID) {
	name := id.String()
	if id.IsPlayer() {
		name = viewNames[id]
	}
	place := r.CutLeft(render.Heading.Width(name) + 1)
	sc.Canvas.TextIn(place, render.Left, name, render.Heading, sc.Canvas.NodeColor(id))
	if !id.IsPlayer() {
		sc.UI.Hint(place, serverHints[sc.Moment.Scenario.Technique().Authority])
	}
	if sc.alone {
		sc.drawOtherNames(r, id)
	}
	if !sc.enlarges || sc.alone {
		return
	}
	button := render.Around(r.CutLeft(viewTitle).Center(), sc.UI.ControlHeight(26), sc.UI.ControlHeight(26))
	if large, chosen := sc.Scenario().View().Large(); chosen && large == id {
		if sc.UI.IconButton("side-by-side", button, kit.IconClose, "Back to the players side by side", kit.Quiet) {
			sc.Amend(sc.Scenario().Without(scenario.Large.All()))
		}
	} else if sc.UI.IconButton(enlargeIDs[id], button, kit.IconFullScreen, "Make this the large view", kit.Quiet) {
		sc.enlarge(id)
	}
}

func (sc *screens) enlarge(id node.ID) {
	sc.Editor.Set(scenario.Large.All(), scenario.ViewsValue(node.Set(0).With(id)))
}

// drawSmall draws a view that a click makes the large one.
func (sc *screens) drawSmall(r render.Rect, id node.ID) {
	c, title := &sc.Canvas, runview.ViewTitle(sc.Moment.Scenario, id)
	sc.UI.Reader.Say(panelIDs[id], host.RoleImage, r, title)
	c.Box(r, 8, c.Theme.Field)
	field := r
	name := field.CutTop(smallTitle).Inset(gap, 0)
	lens := sc.Lens(field)
	lens.Bare = true
	fields.Draw(c, field, &sc.Moment, id, lens)
	sc.SayCaptions(r, id)
	edge := c.Theme.Border
	if sc.enlarges {
		press := sc.UI.Pressable(enlargeIDs[id], r, "Make this the large view: "+title, kit.Normal)
		sc.UI.Hint(r, "Click to make this the large view.")
		if press.Hovered {
			edge = c.Theme.Accent
		}
		if press.Activated {
			sc.enlarge(id)
		}
		sc.UI.Icon(kit.IconFullScreen, render.Pt(r.Right()-14, name.Center().Y+1), c.Theme.Muted)
	}
	c.Outline(r, 8, render.Solid(1), edge)
	c.TextIn(name, render.Left, id.String(), render.Label, c.NodeColor(id))
}

// cutLegend takes the room for drawLegend from the bottom of r. Only the fullest picture has marks that it does not name.
func (sc *screens) cutLegend(r *render.Rect) render.Rect {
	if sc.Moment.Scenario.View().Detail() != scenario.DetailEverything {
		return render.Rect{}
	}
	legend := sc.Legend.OfField()
	return r.CutBottom(legend.Size(r.W).Y)
}

func (sc *screens) drawLegend(r render.Rect) {
	if !r.Empty() {
		legend := sc.Legend.OfField()
		size := legend.Size(r.W)
		legends.Draw(&sc.Canvas, render.Around(r.Center(), size.X, size.Y), &legend)
	}
}

const workingsTitle, workingsPadding render.Px = 30, 12

// workingsHeight is the least that drawWorkings needs.
func (sc *screens) workingsHeight(width render.Px) render.Px {
	return workingsTitle + workings.WholeHeight(&sc.Moment, width-2*workingsPadding) + gap
}

// drawWorkings shows the machinery that makes the technique what it is.
func (sc *screens) drawWorkings(r render.Rect) {
	c := &sc.Canvas
	name := sc.Moment.Scenario.Technique().Label + ", from the inside"
	sc.UI.Panel(r)
	sc.UI.Reader.Say("panel/workings", host.RoleImage, r, name)
	r = r.Inset(workingsPadding, 0)
	title := r.CutTop(workingsTitle)
	title.CutTop(2)
	c.TextIn(title, render.Left, name, render.Value, c.Theme.Text)
	r.CutBottom(gap)
	workings.Draw(c, r, &sc.Moment)
}
