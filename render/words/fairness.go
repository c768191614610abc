package words

// What the pages on playability and fairness come to, in a sentence.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/experiment/fairness"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
)

// Playability names a zone of the playability space in a table.
func Playability(zone fairness.Playability) string {
	return [...]string{fairness.Playable: "playable", fairness.InBetween: "in between", fairness.Unplayable: "unplayable"}[zone]
}

// Zone is what a chart and a sentence call a zone of the playability space.
func Zone(zone fairness.Playability) string {
	if zone == fairness.InBetween {
		return "borderline"
	}
	return Playability(zone)
}

// Lags are a technique's local lag, and the one that suits its players best, in milliseconds.
type Lags struct {
	Now, Best float64
	// Gains says that the players would be more comfortable with the best.
	Gains bool
}

// Playable says for whom the game is, from each player's zone. Lags is nil for a technique that has no local lag.
func Playable(zones []fairness.Playability, lags *Lags) (answer, detail string) {
	if len(zones) == 0 {
		return "The game cannot be judged: some player’s keys never showed on their screen.", ""
	}
	var parts []any // a zone and its players, for each zone that has any
	for _, zone := range [...]fairness.Playability{fairness.Playable, fairness.InBetween, fairness.Unplayable} {
		var players []string
		for p, own := range zones {
			if own == zone {
				players = append(players, world.Player(p).String())
			}
		}
		if len(players) == len(zones) {
			parts = append(parts, Zone(zone), "everyone")
		} else if players != nil {
			parts = append(parts, Zone(zone), wording.Listed(players))
		}
	}
	template := [...]string{
		1: "The game is %s for %s.", 2: "The game is %s for %s, but %s for %s.",
		3: "The game is %s for %s, %s for %s, and %s for %s.",
	}[len(parts)/2]
	switch {
	case lags == nil:
	case lags.Gains:
		detail = fmt.Sprintf("That is with %.0f ms of local lag. On average, %.0f ms suits the players best.", lags.Now, lags.Best)
	default:
		detail = fmt.Sprintf("That is with %.0f ms of local lag. On average, no other lag does better.", lags.Now)
	}
	return fmt.Sprintf(template, parts...), detail
}

// Fairness says whether a finished contest was fair.
func Fairness(c *fairness.Contest) string {
	switch rounds := c.Progress().Done; {
	case !c.Conclusive():
		return tooFewRounds(rounds)
	case c.Unfair():
		best, worst := c.Extremes()
		return fmt.Sprintf("Unfair: in %d rounds %s scores %.2f and %s only %.2f, which is more than luck explains.",
			rounds, best, c.Scores[best].Mean(), worst, c.Scores[worst].Mean())
	default:
		return fmt.Sprintf("No unfairness shows in %d rounds: luck alone could give these scores.", rounds)
	}
}

func tooFewRounds(rounds int) string {
	return fmt.Sprintf("%d rounds are too few to tell unfairness from luck: play more matches.", rounds)
}

// CutShort tells of the rounds that had no winner, if there were any.
func CutShort(c *fairness.Contest) string {
	if c.CutShort == 0 {
		return ""
	}
	return fmt.Sprintf("In %s, the time ran out and the survivors tied.", wording.Counted(c.CutShort, "round"))
}

// Fairest names the choice of servers to take from a finished survey.
func Fairest(survey fairness.Survey) (answer, detail string) {
	if !survey[0].Conclusive() {
		return tooFewRounds(survey[0].Progress().Done), ""
	}
	played := slices.DeleteFunc(slices.Clone(survey), func(e fairness.Entry) bool { return e.Space() == nil })
	fair := slices.DeleteFunc(slices.Clone(played), fairness.Entry.Unfair)
	response := func(e fairness.Entry) float64 {
		mean, _ := e.Space().Response()
		return mean
	}
	if len(played) == 0 {
		return "No choice of servers can be judged: some player’s keys never showed on their screen.", ""
	}
	if len(fair) == 0 {
		least := slices.MinFunc(played, func(a, b fairness.Entry) int { return cmp.Compare(a.Unfairness(), b.Unfairness()) })
		return "Every choice of servers is unfair.",
			fmt.Sprintf("None measures less so than “%s” (%.2f).", least.Label, least.Unfairness())
	}
	quickest := slices.MinFunc(fair, func(a, b fairness.Entry) int { return cmp.Compare(response(a), response(b)) })
	template := "Of %[1]d choices, %[2]d show no unfairness, and none of those responds sooner. Its keys show after %.0[3]f ms."
	if len(fair) == 1 {
		template = "Of %[1]d choices, it alone shows no unfairness. Its keys show after %.0[3]f ms."
	}
	return fmt.Sprintf("Choose “%s” for the servers.", quickest.Label),
		fill(template, len(played), len(fair), response(quickest))
}

// Scoring says how a contest is played.
func Scoring(byLifetime bool) string {
	if byLifetime {
		return "Equal bots play from every starting place, and score by how long they live."
	}
	return "Equal bots play from every starting place, and score by their points."
}

// Sentences of those pages that have only one form. Their slots are for names and numbers.
const (
	NoLocalLag   = "%s has no local lag to trade with, as time warp and rollback have."
	OneServer    = "%s has one server. Time warp can mirror several."
	Scores       = "%s scores %s, give or take %.2f"
	ScoresWaits  = "%s scores %s, give or take %.2f, and waits %.0f ms for a key"
	BestLocalLag = "Of the lags from 0 to %d ms, %d ms suits these players best: their mean comfort is then %d %%."
)
