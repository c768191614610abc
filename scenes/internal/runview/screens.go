package runview

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/fields"
	"github.com/laglab/laglab/render/figure/timelines"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
)

// DrawWire draws the packets between two views, which stand above the ends of r.
func (v *View) DrawWire(r render.Rect, left, right node.ID) {
	if left.IsPlayer() {
		timelines.DrawWire(&v.Canvas, r, &v.Moment, left, right, true)
	} else {
		timelines.DrawWire(&v.Canvas, r, &v.Moment, right, left, false)
	}
	v.UI.Hint(r, "Packets on their way. A player’s are round and the server’s square. The small ones compare clocks.")
}

var serverTitles = [...]string{
	technique.ServerDecides: "Server decides", technique.OwnersMove: "Server referees",
	technique.PlayersDecide: "Server relays",
}

var playerTitles, mirrorTitles = words.ForEachNode("Player %s sees"), words.ForEachNode("Server %s")

// ViewTitle names a node's screen.
func ViewTitle(s *scenario.Scenario, id node.ID) string {
	if id.IsPlayer() {
		return playerTitles[id]
	}
	if id != node.Server {
		return mirrorTitles[id]
	}
	return serverTitles[s.Technique().Authority]
}

// zoomedShare is how much of the stage's width and height a close-up shows.
const zoomedShare = 0.5

// Zoomed reports whether the scenario asks for a close-up of a place.
func (v *View) Zoomed() bool {
	values := v.Scenario().Values()
	return values.Word(scenario.ZoomX.All()) == "" || values.Word(scenario.ZoomY.All()) == ""
}

var details = map[string]fields.Detail{
	scenario.DetailGame: fields.Game, scenario.DetailGhosts: fields.Ghosts, scenario.DetailEverything: fields.Everything,
}

// Lens is how a view in r looks at the field. A person needs all of it to play.
func (v *View) Lens(r render.Rect) (lens fields.Lens) {
	s := v.Scenario()
	if v.Zoomed() && (!s.Keyboards().Live() || !v.Playhead.Playing()) {
		share := func(key setting.Key) float64 {
			if value := s.Values().Get(key); value.Word == "" {
				return value.Number / 100
			}
			return 0.5
		}
		stage := &v.Moment.Scenario.Game().Stage
		center := world.Vec{X: share(scenario.ZoomX.All()) * stage.Size.X, Y: share(scenario.ZoomY.All()) * stage.Size.Y}
		lens = fields.CloseUp(r, stage, center, stage.Size.Scale(zoomedShare))
	}
	lens.Detail, lens.Follow = details[s.View().Detail()], s.Values().Word(scenario.Camera.All()) == scenario.FollowCamera
	return lens
}

// CaptionsHeight is the room under a field for DrawCaptions. Only the fullest picture has any.
func (v *View) CaptionsHeight() render.Px {
	if s := v.Moment.Scenario; s.View().Detail() == scenario.DetailEverything {
		return fields.CaptionsHeight(s) + 4
	}
	return 0
}

// DrawCaptions says in r which moments a node's screen depicts.
func (v *View) DrawCaptions(r render.Rect, id node.ID) {
	if r.Empty() {
		return
	}
	fields.DrawCaptions(&v.Canvas, r, new(v.Readable()), id)
	v.SayCaptions(r, id)
	v.UI.Hint(r, "The moment that each thing on this screen depicts. "+
		"A guess is right if the thing really is, at that moment, where this machine has it.")
}

// captions are a screen's, which stay as they are for as long as its readable moment does.
type captions struct {
	of       figure.Moment
	busy     bool
	id, text string
}

// SayCaptions tells them to a screen reader alone.
func (v *View) SayCaptions(r render.Rect, id node.ID) {
	said := &v.captions[id]
	if now := v.Readable(); said.of != now || said.busy {
		*said = captions{now, v.Busy(), "captions/" + id.String(), ""}
		said.text = fields.Captions(&said.of, id)
	}
	v.UI.Reader.Say(said.id, host.RoleParagraph, r, said.text)
}
