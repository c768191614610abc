package words

// The labels beside the marks of a field.

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Labels that have only one form. Their slots are for players, nouns and numbers.
const (
	Froze          = "%s froze: no fresh news"
	SavedIt        = "%s saved it"
	ShownAgain     = "%s shown %d times"
	TakenBack      = "%s taken back"
	WentTo         = "but it went to %s"
	DidNotCount    = "but it did not count"
	HitWhereSeen   = "hit where %s saw %s"
	AimedHere      = "%s aimed here"
	HadGotHere     = "%s had got here"
	WhereItWas     = "where %s really was"
	WaitingFor     = "waiting for %s"
	WaitingForLock = "waiting: %s has the lock"
)

// fill is Sprintf for the templates of a table, which number their slots and need not have any.
func fill(template string, values ...any) string {
	if !strings.Contains(template, "%") {
		return template
	}
	return fmt.Sprintf(template, values...)
}

// named fills a slot with what a sentence calls a node. Unlike a string, it allocates nothing to do so.
type named node.ID

func (n named) String() string { return nameOf(node.ID(n)) }

func whole(n float64) int { return int(math.Round(n)) }

func wholeMs(d time.Duration) int { return whole(world.Milliseconds(d)) }

// either picks the first of two templates, or the second if so told.
func either(templates [2]string, second bool) string {
	if second {
		return templates[1]
	}
	return templates[0]
}

// Deed is an event in a few words, as a question while it is a guess.
func Deed(v *trace.Verdict) string {
	e := &v.Event
	deed := fmt.Sprintf(cmp.Or(deeds[e.Kind], "%[4]s"), e.Scorer, world.Player(e.Other), e.Judge, e.Kind)
	if v.Status == node.Predicted {
		return deed + "?"
	}
	return deed
}

// deeds have slots for the scorer, the victim and the judge.
var deeds = map[world.EventKind]string{
	world.Goal: "goal for %[1]s", world.Win: "%[1]s wins", world.Pickup: "%[1]s gets it", world.Grab: "%[3]s has it",
	world.Delivery: "%[1]s delivers", world.Punch: "%[1]s lands a punch",
	world.Hit: "%[1]s kills %[2]s", world.Impact: "%[1]s kills %[2]s",
}

// Saw names an event that a screen showed and took back, at its place or at the edge of a close-up.
func Saw(viewer node.ID, kind world.EventKind, inView bool) string {
	return fill(either([2]string{"%s saw a %s, out of view", "%s saw a %s here"}, inView), named(viewer), kind)
}

// Mending is how a screen gets rid of an error: a template that stands alone, and one that follows Saw.
type Mending [2]string

// The ways of mending.
var (
	Jumped     = Mending{"%[1]s jumped", "then %[1]s jumped"}
	JumpedBack = Mending{"%[1]s jumped back", "then %[1]s jumped back"}
	Glides     = Mending{"%[1]s glides into place", "then %[1]s glides into place"}
	GlidesBack = Mending{"%[1]s glides back", "then %[1]s glides back"}
	Glided     = Mending{"%[1]s glided into place", "then %[1]s glided into place"}
	GlidedBack = Mending{"%[1]s glided back", "then %[1]s glided back"}
	// In a game with gravity, a jump is something else.
	Snapped     = Mending{"%[1]s snapped into place", "then %[1]s snapped into place"}
	SnappedBack = Mending{"%[1]s snapped back", "then %[1]s snapped back"}
	StaysOff    = Mending{"%[1]s stays %[2]s off", "then %[1]s stays %[2]s off"}
)

// The names a thing by its kind. For an avatar, it names the view that follows it.
type The struct {
	Game *game.Game
	Kind world.Kind
}

func (the The) String() string {
	if the.Kind == world.Avatar {
		return "the whole view"
	}
	return fmt.Sprintf("the %s", the.Game.Noun(the.Kind))
}

// Of says it of a player or a thing that is drawn some way Off.
func (m Mending) Of(name fmt.Stringer, off string, follows bool) string {
	return fill(either(m, follows), name, off)
}

// excuses say why a shot did not count, by themselves and after Saw. Their slots are the shooter and the target.
var excuses = [node.Rejections][2]string{
	node.NotRejected:     {"hit taken back", DidNotCount},
	node.ShooterDead:     {"hit taken back: %[1]s was dead", "but %[1]s was dead"},
	node.TargetDead:      {"hit taken back: %[2]s was dead", "but %[2]s was dead"},
	node.MuzzleElsewhere: {"hit taken back: %[1]s was elsewhere", "but %[1]s was elsewhere"},
	node.TargetElsewhere: {"hit taken back: %[2]s was elsewhere", "but %[2]s was elsewhere"},
	node.Shielded:        {"hit taken back: %[2]s was shielded", "but %[2]s was shielded"},
	node.Unfired:         {"hit taken back: the shot was lost", "but the shot was lost"},
	node.Capped:          {"hit taken back: the rewind was capped", "but the rewind was capped"},
	node.Replayed:        {"hit taken back: it was rolled back", "but it was rolled back"},
}

// Excuse is why a shot did not count. Apart says that its target was visibly away from where the shooter saw it.
func Excuse(j *trace.Judgement, apart, follows bool) string {
	templates := excuses[j.Why]
	if j.Why == node.TargetElsewhere && apart {
		templates = [2]string{"hit taken back: %[2]s had moved", "but %[2]s had moved"}
	}
	return fill(either(templates, follows), world.Player(j.Claim.Subject), world.Player(j.Claim.Other))
}

// Ruling is how the server came to its call on a shot, under a value of the setting "judge".
func Ruling(j *trace.Judgement, judge string, shooterIsDead bool) string {
	template := either([2]string{"tested on arrival: miss", "tested on arrival: hit"}, j.Upheld)
	switch {
	case j.Void():
		template = either([2]string{"no hit: %[1]s was dead", "no hit: %[2]s was dead"}, j.Why == node.TargetDead)
	case j.Rewound > 0:
		template = either([2]string{"rewound %[3]d ms: miss", "rewound %[3]d ms: hit"}, j.Upheld)
	case judge == "shooter" && shooterIsDead:
		template = "%[1]s is dead, but believed: hit"
	case judge == "shooter":
		template = either([2]string{"%[1]s’s screen says: miss", "%[1]s’s screen says: hit"}, j.Upheld)
	case judge == "target":
		template = either([2]string{"%[2]s’s screen says: miss", "%[2]s’s screen says: hit"}, j.Upheld)
	}
	return fill(template, world.Player(j.Claim.Subject), world.Player(j.Claim.Other), wholeMs(j.Rewound))
}

// Foul names a cheat, or its refusal.
func Foul(foul *trace.Foul) string {
	templates := map[node.FoulKind][2]string{
		node.Backdated:   {"cheat: fires %[1]d ms into the past", "refused: %[1]d ms too far back"},
		node.Misreported: {"cheat: “I am over here”", "refused: nothing is that fast"},
		node.Overstated:  {"cheat: claims %[1]d ms more"},
		node.Desync:      {"checksums differ: two games now"},
		node.Peeked:      {"cheat: read %[2]s’s move first"},
	}[foul.Kind]
	template := cmp.Or(either(templates, foul.Caught), templates[0], "the game is halted")
	return fill(template, wholeMs(foul.By), world.Player(foul.Entity))
}

// Ghost says whose copy a ghost is. Early says that the viewer has no such entity yet.
func Ghost(source node.ID, early bool) string {
	if source.IsPlayer() {
		return fill(either([2]string{"on %s’s screen", "already on %s’s screen"}, early), source)
	}
	return fill(either([2]string{"on %s", "already on %s"}, early), named(source))
}

// GhostMissed says that a ghost is elsewhere because of a guess that was some way Off.
func GhostMissed(viewer node.ID, off string) string {
	return fmt.Sprintf("%s guessed wrong by %s", named(viewer), off)
}

// GhostLeads says that a ghost is elsewhere because it shows another moment.
func GhostLeads(lead time.Duration) string {
	template := either([2]string{"about %d ms behind", "about %d ms ahead"}, lead > 0)
	return fill(template, 10*whole(world.Milliseconds(lead.Abs())/10))
}

// Eaten says how much of a punch a screen skipped.
func Eaten(frames int) string {
	return fmt.Sprintf("the punch’s first %d frames never showed", frames)
}
