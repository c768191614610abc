package technique

// The problem: with a server in charge, a key takes a round trip to show.
// The idea: move your own avatar at once, and keep the commands. When a snapshot comes, restore the avatar from it, and
// replay the commands that the server had not got to. Show the others between two snapshots, a little in the past.
// The cost: you live ahead of the server and see the others behind it, so bumps and shots are judged in a world that you
// never saw.
// Source: the client of Quake III. This file is the player's own avatar; see also others.go and judge.go.

import (
	"slices"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/world"
)

// Prediction predicts the player's own avatar, and interpolates the others.
var Prediction = Technique{
	Choice: setting.Choice{
		Name: "prediction", Label: "Prediction", Help: "Move at once and replay on each snapshot. Show the others in the past.",
	},
	Category:     OptimisticDelay,
	Guesses:      true,
	Interpolates: true,
	Settings:     setting.Table{interpDelay, judgeSetting, rewindCap, sendRate, interp, extrapolation},
	Client:       func(m *node.Machine) node.Program { return newPredictor(m, ownReplayed, othersInterpolated, 0) },
	Server:       func(m *node.Machine) node.Program { return newCommandServer(m, m.Settings.Word(judgeSetting.All())) },
}

type predictor struct {
	*node.Machine
	me     world.Player
	style  string
	others others
	ledger node.Ledger

	// predicted is the newest snapshot, with the player's avatar moved on by the pending commands.
	predicted world.State
	pending   []command
	// seen holds the avatars as they were drawn for each pending command, which is what a replay must bump into.
	seen     []world.Entity
	sequence uint32
	// delayed holds the commands that input delay keeps waiting.
	delayed []command

	newest   *ackedSnapshot
	fresh    node.PacketID // brought newest, which has yet to be acted on
	answered uint32
	scratch  []world.Event
}

func newPredictor(m *node.Machine, own, others string, delay world.Tick) *predictor {
	c := &predictor{Machine: m, me: m.ID.Player(), style: own, ledger: node.NewLedger(m), delayed: make([]command, delay)}
	c.predicted.World = m.Start
	c.newest = &ackedSnapshot{snapshot: snapshot{State: c.predicted}}
	c.others = newOthers(m, others, c.newest)
	return c
}

func (c *predictor) Receive(p node.Packet) {
	if s, ok := p.Body.(*ackedSnapshot); ok {
		c.others.hear(s, p.ID)
		if s.Tick > c.newest.Tick {
			c.newest, c.fresh = s, p.ID
		}
	}
}

func (c *predictor) Tick(view *node.View) {
	if c.fresh != 0 {
		c.reconcile()
	}
	c.act(view)
	c.Send(node.Server, commandsMessage{c.me, c.pending[max(len(c.pending)-repeatedCommands, 0):]})

	c.others.show(view)
	own, moment := node.Pose{Entity: c.predicted.Entities[c.me], Heard: c.predicted.Heard[c.me]}, c.Now()
	switch c.style {
	case ownAwaited:
		own, moment = node.Pose{Entity: c.newest.Entities[c.me], Heard: c.newest.Heard[c.me]}, c.newest.at
	case ownReplayed, ownPredicted:
		// The screen shows now what the server will have on its first tick after this command arrives.
		moment = c.TimeOf(c.TickAt(moment.Add(c.RoundTrip(node.Server)/2)-1) + 1)
	}
	view.ShowAvatar(c.me, own, moment)
}

// act turns the keyboard into a command, and carries it out against what the player was looking at.
func (c *predictor) act(view *node.View) {
	cmd := command{Input: c.Input(), saw: view.Moments[(c.me+1)%view.Players]}
	if len(c.delayed) > 0 {
		c.delayed = append(c.delayed, cmd)
		cmd, c.delayed = c.delayed[0], c.delayed[1:]
	}
	c.sequence++
	cmd.sequence, cmd.answers = c.sequence, c.answer()

	avatars := view.Entities[:view.Players]
	if shot, fired := c.apply(&cmd, avatars); fired {
		cmd.claim = &claim{shot, avatars[shot.Other].Pos}
	}
	if c.style == ownOwned {
		cmd.report = &report{node.Pose{Entity: c.predicted.Entities[c.me]}, c.me, c.Now()}
	}
	c.pending, c.seen = append(c.pending, cmd), append(c.seen, avatars...)
	c.forget(len(c.pending) - memory(c.Machine))
}

// apply moves the player's avatar by one command. Of the events that follow, it heeds only the player's own.
func (c *predictor) apply(cmd *command, avatars []world.Entity) (shot world.Event, fired bool) {
	w, own := &c.predicted, c.predicted.Entities[c.me]
	c.Rules.Move(&own, cmd.Command)
	copy(w.Entities[:], avatars)
	w.Entities[c.me], w.Heard[c.me] = own, cmd.ID
	w.Tick++
	c.scratch = c.Rules.Detect(&w.World, c.scratch[:0])
	for _, e := range c.scratch {
		if mine := e.Subject == c.me.Avatar() || e.Kind == world.Bump && e.Other == c.me.Avatar(); mine && e.Kind != world.Respawn {
			c.Rules.Apply(&w.World, e)
			c.predict(e)
			if e.Kind.IsShot() {
				shot, fired = e, true
			}
		}
	}
	return shot, fired
}

func (c *predictor) predict(e world.Event) {
	if c.style != ownAwaited {
		c.ledger.Predict(e)
	}
}

// reconcile restores the avatar from the newest snapshot, and replays the commands that it does not include.
func (c *predictor) reconcile() {
	s, was, cause := c.newest, c.predicted.Entities[c.me], c.fresh
	c.fresh = 0
	c.forget(len(c.pending) - int(c.sequence-s.applied[c.me]))

	heard, players := c.predicted.Heard[c.me], int(s.Players)
	c.ledger.Replay(cause, func() {
		c.ledger.Hear(&s.events, cause)
		c.predicted = s.State
		for i := range c.pending {
			c.apply(&c.pending[i], c.seen[i*players:][:players])
		}
		for _, q := range s.questions {
			if q.claim.Subject == c.me.Avatar() {
				c.predict(q.claim.Event) // Its target has yet to answer.
			}
		}
	})

	switch own, served := &c.predicted.Entities[c.me], &s.Entities[c.me]; {
	case c.style == ownPredicted:
		// With no replay, the avatar falls back to where it was a round trip ago. Its trigger stays as it is now.
		own.Pos, own.Vel, own.Aim = served.Pos, served.Vel, served.Aim
	case c.style == ownOwned && sameLife(&was, served):
		*own, c.predicted.Heard[c.me] = was, heard
	}
	if c.style != ownAwaited {
		c.Note(node.Correction{Entity: c.me.Avatar(), Was: was, Is: c.predicted.Entities[c.me], Cause: cause})
	}
}

// forget drops the oldest commands. It only moves along their list, since packets in flight share it.
func (c *predictor) forget(n int) {
	if n > 0 {
		c.pending, c.seen = c.pending[n:], slices.Delete(c.seen, 0, n*int(c.Start.Players))
	}
}

// sameLife reports whether two copies of an avatar are alive in the same epoch.
func sameLife(a, b *world.Entity) bool { return a.Epoch == b.Epoch && !a.Out && !b.Out }
