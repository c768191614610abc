package controls

import (
	"fmt"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/recording"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

func (ct *Controls) askForFile() { ct.wantsFile = true }

// TakeFileRequest reports, once, that the user wants to pick a recording or a path.
func (ct *Controls) TakeFileRequest() (asked bool) {
	asked, ct.wantsFile = ct.wantsFile, false
	return asked
}

// Recordings adds what each link's recording holds.
func (c *Lister) Recordings() {
	ct := c.controls
	describe := func(template string, p world.Player, replay *recording.Replay) {
		if replay != nil {
			c.Note(fmt.Sprintf(template, p, words.Replay(replay, ct.Scenario().Duration())))
		}
	}
	if replay := ct.Scenario().Recordings().Shared(); replay != nil {
		describe(words.RecordedPeers, world.A, replay)
		return
	}
	for p := range ct.Scenario().Players() {
		if up, down := ct.Scenario().Recordings().On(p); up == down {
			describe(words.RecordedLink, p, up)
		} else {
			describe(words.RecordedUp, p, up)
			describe(words.RecordedDown, p, down)
			c.addRow(c.recorded(p, "recording/remove-half/"))
		}
	}
}

// recordedPlayer is the player whose latency a key names, if recordings drive both directions of their link.
func (c *Lister) recordedPlayer(key setting.Key) (p world.Player, ok bool) {
	player, named := key.Player()
	if !named || key.Setting != network.Latency {
		return 0, false
	}
	up, down := c.controls.Scenario().Recordings().On(world.Player(player))
	return world.Player(player), up != nil && down != nil
}

// recorded stands where a player's latency slider would, and takes the same room.
func (c *Lister) recorded(p world.Player, id string) func(render.Rect) {
	ct, name := c.controls, p.String()+": recorded"
	id += p.String()
	return func(r render.Rect) {
		r = render.Around(r.Center(), r.W, min(r.H, ct.UI.ControlHeight(rowHeight)))
		button := r.CutRight(kit.ButtonWidth("Remove"))
		ct.UI.List.TextIn(r, render.Left, name, render.Value, ct.UI.Theme.Players[p])
		ct.UI.Reader.Say(id+"/name", host.RoleParagraph, r, name)
		if !ct.UI.Hidden.Has(kit.Settings) && ct.UI.Button(id, button, "Remove", kit.Normal) {
			ct.Load(ct.Scenario().WithoutRecording(p))
		}
		ct.UI.Hint(button, "Take the recording off this link, and go back to its sliders.")
	}
}
