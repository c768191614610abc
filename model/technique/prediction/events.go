package prediction

// What a predicted avatar meets on its way: the bumps, shots and pickups that a client shows before the server has.

import (
	"slices"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

type predictedEvents struct {
	// seen holds what the avatar could meet, as it was drawn for each pending command, which is what a replay must bump into.
	seen []world.Entity
	// ackedKept is how many acknowledged commands it covers too.
	ackedKept int
	// found holds the events of the commands that were just applied.
	found, scratch []world.Event
	// unanswered holds the events that were shown, and that only the server's answer can take back.
	unanswered []commandEvent
	// answered is the latest of the server's questions that this player has judged, as a target.
	answered uint32
	ledger   node.Ledger
	// A custom client may show no guess at all, or show guesses that no replay takes back.
	hidden, notReplayed bool
}

// commandEvent is an event, with the command that brought it about.
type commandEvent struct {
	world.Event
	sequence uint32
}

// noteScreen keeps what the player was looking at when they gave a command, for its replays and for whoever judges it.
func (c *predictionClient) noteScreen(cmd *command, view *node.View) {
	cmd.saw, cmd.answers = c.others.shown, c.answer()
	seen, solid := c.events.seen, view.Entities[:c.solids()]
	c.events.seen = append(node.DropFirst(seen, len(seen)-(len(c.pending)-1+c.events.ackedKept)*len(solid)), solid...)
}

// solids counts the entities that the avatar meets where they are drawn.
func (c *predictionClient) solids() int {
	if c.Stage.Has(world.Contacts) {
		return int(c.others.count)
	}
	return int(c.Start.Players)
}

// seenWith is those entities as they were drawn when a pending command was given.
func (c *predictionClient) seenWith(cmd *command) []world.Entity {
	seen, solids := c.events.seen, c.solids()
	return seen[len(seen)-int(c.sequence-cmd.sequence+1)*solids:][:solids]
}

// collide finds the events that follow from a move, and applies those that are the player's to predict.
func (c *predictionClient) collide(cmd *command) {
	w := &c.predicted
	w.Tick, w.Heard[c.me] = w.Tick+1, cmd.ID
	if !c.Stage.HasEvents() {
		return
	}
	seen := c.seenWith(cmd)
	for id := range seen {
		if id != int(c.me) {
			w.Entities[id] = seen[id]
		}
	}
	c.touchBodies()
	c.events.scratch = c.Rules.Detect(&w.World, c.events.scratch[:0])
	for _, e := range c.events.scratch {
		if c.predicts(&e) {
			c.Rules.Apply(&w.World, e)
			c.events.found = append(c.events.found, e)
		}
	}
}

func (c *predictionClient) predicts(e *world.Event) bool {
	switch me, ofBody := c.me.Avatar(), e.Subject >= c.others.count; e.Kind {
	case world.Respawn:
		return false
	case world.Bump:
		return e.Subject == me || e.Other == me
	case world.Strike:
		return ofBody && e.Other == me
	default:
		return ofBody || e.Subject == me
	}
}

// notePrediction shows the events of a new command, and has the command claim what came of its shot.
func (c *predictionClient) notePrediction(cmd *command) {
	for _, e := range c.events.found {
		c.events.guess(e)
		if e.Kind.IsShot() {
			cmd.claim = &claim{e, c.seenWith(cmd)[e.Other].Pos}
		}
		if !c.events.replays(e) {
			c.events.unanswered = append(c.stillUnanswered(), commandEvent{e, cmd.sequence})
		}
	}
	c.events.found = c.events.found[:0]
}

// noteReconciliation takes back the events that a snapshot and its replay have not brought about, and notes how far they
// moved the avatar.
func (c *predictionClient) noteReconciliation(was world.Entity, view *node.View) {
	c.notePending()
	events := &c.events
	events.ledger.Replay(c.unreconciled, func() {
		events.ledger.Hear(&c.newest.events, c.unreconciled)
		for _, e := range events.found {
			if events.replays(e) {
				events.guess(e)
			}
		}
		events.found, events.unanswered = events.found[:0], c.stillUnanswered()
		for _, e := range events.unanswered {
			events.guess(e.Event)
		}
		for _, q := range c.newest.questions {
			if q.claim.Subject == c.me.Avatar() {
				events.guess(q.claim.Event) // Its target has yet to answer.
			}
		}
	})
	if !events.hidden && was.Pos != c.avatar().Pos {
		c.Note(node.Correction{Entity: c.me.Avatar(), Was: was, Is: *c.avatar(), Before: c.TickLength, Cause: c.unreconciled})
	}
	c.noteBodies(view)
}

// stillUnanswered drops the events of the commands that are no longer pending.
func (c *predictionClient) stillUnanswered() []commandEvent {
	acknowledged := c.sequence - uint32(len(c.pending))
	return slices.DeleteFunc(c.events.unanswered, func(e commandEvent) bool { return e.sequence <= acknowledged })
}

// replays reports whether a replay decides an event afresh. It never does a shot, whose claim is already on its way.
func (p *predictedEvents) replays(e world.Event) bool { return !p.notReplayed && !e.Kind.IsShot() }

func (p *predictedEvents) guess(e world.Event) {
	if !p.hidden {
		p.ledger.Predict(e)
	}
}
