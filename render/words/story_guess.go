package words

// The stories of a wrong guess, and of going back to repair one.

import (
	"slices"

	"fmt"
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
)

var courseChanges = [...]string{
	explain.MovedAndStopped: "%s said that it had moved.",
	explain.SameCourse:      "%s said that it was somewhere else.",
	explain.SetOff:          "%s said that it had set off.",
	explain.Stopped:         "%s said that it had stopped.",
	explain.TurnedRound:     "%s said that it had turned round.",
	explain.Turned:          "%s said that it had turned.",
	explain.Faster:          "%s said that it was faster.",
	explain.Slower:          "%s said that it was slower.",
}

func wrongGuess(run *scenario.Scenario, s *explain.Story, g explain.WrongGuess) (t telling) {
	who, what, packet := nameOf(g.Node), thing(run, g.Entity, g.Node), news(&s.Chain)
	switch {
	case g.OtherLife:
		t.add("%s had %s %s.", who, what, standing(&g.Was, &g.Was))
		t.add("%s said that it was %s.", packet, standing(&g.Is, &g.Was))
	case g.Shove != nil:
		t.add("The server shoved %s, and the news came %s later.", who, ms(g.At.Sub(g.Shove.At)))
	case g.Is.Kind != world.Avatar:
		t.add("%s guessed the path of %s.", who, what)
		t.add("%s changed that path.", packet)
	case node.ID(g.Entity) == g.Node:
		t.add("%s moved %s without waiting.", who, what)
		t.add("%s put it somewhere else.", packet)
	case slices.Contains(run.Mine(), script.Predict) || slices.Contains(run.Mine(), script.Interpolate):
		t.add("%s guessed the place of %s by my code.", who, what)
		t.add(courseChanges[explain.SameCourse], packet)
	case g.Was.Vel == world.Vec{}:
		t.add("%s guessed that %s stood still.", who, what)
		t.add(courseChanges[g.Course], packet)
	default:
		t.add("%s guessed that %s kept moving.", who, what)
		t.add(courseChanges[g.Course], packet)
	}
	t.outcome = convergence(&t.sentences, run, g.Moved)
	return t
}

func standing(e, believed *world.Entity) string {
	switch {
	case e.Out:
		return "out of play"
	case e.Epoch > believed.Epoch:
		return "back in play"
	case e.Epoch < believed.Epoch:
		return "still in its earlier play"
	default:
		return "in play"
	}
}

// convergence says what the screen did with a correction, and returns a label for that.
func convergence(s *sentences, run *scenario.Scenario, m explain.Moved) (label string) {
	const nobody = node.Server // to whom no avatar is its own
	switch what, by := thing(run, m.Entity, nobody), distance(run, m.By); m.How {
	case measure.Tolerated:
		s.add("%s did not jump, and was left off by %s.", what, by)
		return "tolerated"
	case measure.Smoothed:
		if m.Curve == "" { // Code sets the pace, and it may be the example's.
			s.add("%s began to glide by %s.", what, by)
		} else {
			s.add("%s began to glide by %s, %s.", what, by, pace(m.Curve, ms(m.Over)))
		}
		return "glides"
	case measure.PastLimit:
		s.add("The error was past its limit, so %s jumped by %s.", what, by)
	case measure.OtherLife:
		s.add("No method can blend that, so %s jumped by %s.", what, by)
	case measure.Warped:
		s.add("%s jumped by %s.", what, by)
	}
	return "jumps"
}

func farNews(run *scenario.Scenario, s *explain.Story, far explain.FarNews) (t telling) {
	who, other := nameOf(s.Subject.Node), world.Player(s.Entity)
	if far.Age > 0 {
		t.add("%s was outside %s’s groups, so %[2]s showed it as of %s ago.", other, who, ms(far.Age))
	} else {
		t.add("%s was outside %s’s groups.", other, who)
	}
	if far.Joined {
		t.add("Now %s has come into one, and its full report put it elsewhere.", other)
	} else {
		t.add("The server’s next word of far players put it elsewhere.")
	}
	t.outcome = convergence(&t.sentences, run, far.Moved)
	return t
}

func bend(run *scenario.Scenario, s *explain.Story, b explain.Bend) (t telling) {
	who := s.Subject.Node
	if !s.Moves {
		t.add("%s was close to its target state.", nameOf(who))
		return t
	}
	t.outcome = "bends"
	t.add("%s’s target for %s lay %s away.", nameOf(who), thing(run, s.Entity, who), share(b.Off))
	t.add("Nothing jumped: %s began to pull it there, at %.0f %% a second.", nameOf(who), b.Pull)
	return t
}

func replay(run *scenario.Scenario, s *explain.Story, found explain.Replay) (t telling) {
	r := &s.Rollback
	who, depth, behind := nameOf(r.Node), wording.Counted(r.Depth(), "tick"), ms(time.Duration(r.Depth())*run.TickLength())
	t.outcome = fmt.Sprintf("back %s", depth)
	switch r.Reason {
	case node.OtherResult:
		t.add("%s.", withResult(found,
			"%s announced a %s that %s had not seen, so %[3]s went back %s", nameOf(s.Chain.From), r.Event, who, depth))
	case node.AntiMessage:
		t.add("%s.", withResult(found, "An anti-message from %s cancelled a %s that %s had taken on trust, so %[3]s went back %s",
			nameOf(s.Chain.From), r.Event, who, depth))
	case node.Shoved:
		t.add("The server shoved %s.", r.Player)
		t.add("%s.", withResult(found, "%s, so it went back %s", withSight(found, "%s could not foresee that", who), depth))
	case node.LastCopy:
		t.add("%s’s key was late even for %s’s last copy, %s behind.", r.Player, who, behind)
		t.add("No copy has it on its tick, so %s is left with a game of its own.", who)
	case node.TrailingCopy:
		t.add("%s.", withSight(found, "%s played %s’s key late", who, r.Player))
		t.add("%s.", withResult(found, "Its copy %s behind played it earlier, and replaced those ahead", behind))
	default:
		guess, truth := guessedKeys(run.Game(), r)
		t.add("%s.", withSight(found, "%s guessed that %s", who, guess))
		t.add("%s.", withResult(found, "%s said that %s, so %s went back %s", news(&s.Chain), truth, who, depth))
	}
	if found.AntiMessages > 0 {
		t.add("It sent %s.", wording.Counted(found.AntiMessages, "anti-message"))
	}
	if found.Moved != nil {
		convergence(&t.sentences, run, *found.Moved)
	}
	return t
}

// withSight goes on from a clause to what the node had seen, if the rollback took that back.
func withSight(found explain.Replay, template string, values ...any) string {
	clause := fmt.Sprintf(template, values...)
	if found.Undone == nil {
		return clause
	}
	return fmt.Sprintf("%s, and saw %s", clause, eventName(&found.Undone.Event))
}

// withResult goes on from a clause to what came of the rollback, if there is more to say than that something moved.
func withResult(found explain.Replay, template string, values ...any) string {
	switch clause := fmt.Sprintf(template, values...); {
	case found.Undone != nil:
		return fmt.Sprintf("%s: %s", clause, instead(found.Undone))
	case found.Found != nil:
		return fmt.Sprintf("%s: this time there was %s", clause, eventName(found.Found))
	case found.Moved == nil:
		return fmt.Sprintf("%s: nothing on screen moved", clause)
	default:
		return clause
	}
}

// guessedKeys are clauses on what a node had guessed of a player's keys, and what they were.
func guessedKeys(g *game.Game, r *trace.Rollback) (guess, truth string) {
	guess = fmt.Sprintf("%s kept pressing %s", r.Player, keyNames(g, r.Guessed))
	if r.Guessed == 0 {
		guess = fmt.Sprintf("%s pressed nothing", r.Player)
	}
	switch {
	case node.Of(r.Player) == r.Node:
		return "its own keys would count on time", "they had come too late"
	case r.Guessed == r.Actual:
		return fmt.Sprintf("%s kept its aim", r.Player), "the aim had changed"
	case r.Actual == 0:
		return guess, fmt.Sprintf("%s had let go", r.Player)
	case r.Actual&^r.Guessed == 0:
		return guess, fmt.Sprintf("%s had let go of %s", r.Player, keyNames(g, r.Guessed&^r.Actual))
	default:
		return guess, fmt.Sprintf("%s had pressed %s", r.Player, keyNames(g, r.Actual&^r.Guessed))
	}
}
