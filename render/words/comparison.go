package words

// What a comparison says of its cells. Where a list comes back, it says the same in ever less room.

import (
	"fmt"
	"time"

	"github.com/laglab/laglab/model/comparison"
	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
)

// Subject names the entity that a cell follows.
func Subject(s *scenario.Scenario, id world.EntityID) string {
	switch {
	case id < s.Players().Avatar():
		return fmt.Sprintf("%s’s %s", world.Player(id), s.Game().AvatarNoun)
	case s.Game().Stage.Has(world.InstantShots) && id == s.Players().Avatar():
		return "A’s projectile"
	case s.Game().Stage.Has(world.Contacts):
		return wording.Capital(thing(s, id, node.Server))
	default:
		return "The ball"
	}
}

// Method says what a method of convergence does, with its setting unless that differs from cell to cell.
func Method(method converge.Method, v setting.Values, varied func(setting.Key) bool) []string {
	curve := converge.CurveOf(v)
	tolerance, over := converge.ToleranceSetting.All(), curve.TimeSetting().All()
	switch {
	case method == converge.Mine && !script.Defines(v.Word(scenario.MyCode.All()), script.Converge):
		return []string{"as the example says"}
	case method == converge.Mine:
		return []string{"as my code says"}
	case method == converge.Warp:
		return []string{"jumps at once", "jumps"}
	case method == converge.Smooth && (varied(over) || varied(converge.CurveSetting.All())):
		return []string{"glides back"}
	case method == converge.Smooth:
		return []string{fmt.Sprintf("glides back %s", pace(curve, over.Display(v.Get(over)))), "glides back"}
	case varied(tolerance) || v.Get(tolerance).Word != "":
		return []string{"stays wrong"}
	default:
		return []string{fmt.Sprintf("stays wrong, by up to %s", tolerance.Display(v.Get(tolerance))), "stays wrong"}
	}
}

// pace says how quick a smooth is, given its time. A spring and a decay are not over when that is.
func pace(curve converge.Curve, time string) string {
	switch curve {
	case converge.Spring:
		return "on a spring of " + time
	case converge.Decay:
		return "with a half-life of " + time
	default:
		return "over " + time
	}
}

// Cost says what convergence cost a subject.
func Cost(s *scenario.Scenario, c *comparison.Cost, subject string) []string {
	off := ms(c.Off)
	if c.Off >= time.Second {
		off = fmt.Sprintf("%.1f s", c.Off.Seconds())
	}
	brief, full := jumpOf(s, c)
	var templates []string // of the jump, the time off, the number of corrections, the subject, and the jump in full
	switch {
	case !c.Corrected:
		templates = []string{"%[4]s was not moved by a correction", "position not corrected", "no change", "–"}
	case c.PastLimit && c.Off == 0:
		templates = []string{"jumps %[1]s, past its limit", "jumps %[1]s"}
	case c.PastLimit:
		templates = []string{"jumps %[1]s, past its limit · off for %[2]s", "jumps %[1]s, past its limit", "jumps %[1]s"}
	case c.OtherLife:
		templates = []string{"jumps %[1]s: no method can blend across a restart", "jumps %[1]s, across a restart", "jumps %[1]s"}
	case c.Jumped:
		templates = []string{"jumps %[5]s", "jumps %[1]s"}
	case c.Jump <= world.Negligible && c.Unfinished:
		templates = []string{"no jump · still off after %[2]s", "still off after %[2]s", "stays off"}
	case c.Jump <= world.Negligible:
		templates = []string{"no jump · off for %[2]s", "off for %[2]s", "off %[2]s"}
	case c.Unfinished:
		templates = []string{"glides · still off after %[2]s", "glides · still off", "glides"}
	case c.Corrections > 1: // Each prolongs it, which is how it can outlast the smoothing time.
		templates = []string{"glides back in %[2]s, over %[3]d corrections", "glides back in %[2]s", "glides %[2]s"}
	default:
		templates = []string{"glides · right after %[2]s", "glides back in %[2]s", "glides %[2]s"}
	}
	return xslices.Map(templates, func(template string) string {
		return fill(template, brief, off, c.Corrections, subject, full)
	})
}

// CostHelp gives the figures behind those words.
func CostHelp(run *scenario.Scenario, c *comparison.Cost) string {
	_, jump := jumpOf(run, c)
	var s sentences
	s.add("Around this moment, a correction moved it by at most %s in one frame.", jump)
	s.add("The longest that it stayed away from where this machine had it is %s.", ms(c.Off))
	if c.PastLimit {
		s.add("Corrections add up, and past the limit they are all dropped at once. That can be a larger jump than any of Warp’s.")
	}
	return s.String()
}

func jumpOf(s *scenario.Scenario, c *comparison.Cost) (brief, full string) {
	if ruler, ruled := s.Ruler(); ruled {
		brief = significant(c.JumpLength, 2) + " " + ruler.Unit
		return brief, brief
	}
	return ofField(c.Jump), ofField(c.Jump) + " of the field"
}

func ofField(n float64) string {
	switch {
	case n <= world.Negligible:
		return "0 %"
	case n < 0.1:
		return "<0.1 %"
	case n < 9.95:
		return fmt.Sprintf("%.1f %%", n)
	default:
		return fmt.Sprintf("%.0f %%", n)
	}
}

// Undone names an event that a screen took back.
func Undone(v *trace.Verdict) []string {
	what := v.Event.Kind.String()
	if v.Event.Kind == world.Hit {
		what = fmt.Sprintf("%s’s hit on %s", world.Player(v.Event.Subject), world.Player(v.Event.Other))
	}
	return []string{fmt.Sprintf("%s taken back at %.2f s", what, v.At.Seconds()), fmt.Sprintf(TakenBack, what), "taken back"}
}

// Idle says that every method draws a technique's run alike on some screens, and why. It says nothing if they do not.
func Idle(idle comparison.Idle, t *technique.Technique, viewers []world.Player) (verdict, why string) {
	verdict, screens := "Nothing to correct.", screenOf(viewers[0])
	if len(viewers) > 1 {
		screens = "the two screens"
	}
	if idle.Reason == comparison.RightThroughout || idle.Reason == comparison.RightHere {
		verdict = "Nothing was corrected." // It may be wrong all the same, with the news still on its way.
	} else if idle.Waits {
		verdict = fmt.Sprintf("Nothing to correct, but %s’s own keys show after %.0f ms.", idle.Waiter, idle.Wait)
	}
	template, idles := map[comparison.IdleReason]string{
		comparison.NeverGuesses:    "%[1]s waits and never guesses, so every method draws this one picture.",
		comparison.OnlyBends:       "%[1]s mends only by bending the game itself, so every method draws this one picture.",
		comparison.RightThroughout: "No correction reached %[2]s in this run, so every method draws this one picture.",
		comparison.RightHere:       "No correction reached %[2]s around this moment, so every method draws this one picture.",
	}[idle.Reason]
	if !idles {
		return "", ""
	}
	return verdict, fill(template, t.Label, screens)
}

func screenOf(p world.Player) string { return fmt.Sprintf("%s’s screen", p) }

// Common says what the cells share, and from when they no longer do.
func Common(a *comparison.Analysis) string {
	c, drift := a.Common, ""
	if a.Drifts && a.Forgotten {
		drift = " Play differs."
	} else if a.Drifts {
		drift = fmt.Sprintf(" Play differs from %.1f s on.", a.Parted.Seconds())
	}
	if c.Who == comparison.OtherSeeds {
		return "Each seed has its own luck." + drift
	}
	who := [...]string{
		comparison.SameKeys: "Same keys", comparison.SameBots: "Same bot players",
		comparison.KeysAndBots: "Same keys against the same bot", comparison.OtherPlayers: "Different players",
	}[c.Who]
	if c.OnePlay {
		who += ", one play for every method"
	}
	return fmt.Sprintf([...]string{
		comparison.SameNetwork: "%[1]s, same network.%[4]s", comparison.VariedNetwork: "%[1]s.%[4]s",
		comparison.OtherDistances: "%[1]s, but %.0[2]f to %.0[3]f ms apart.%[4]s",
		comparison.EditedNetwork:  "%[1]s. An edit hits each cell’s own next packet.%[4]s",
	}[c.Network], who, world.Milliseconds(c.Nearest), world.Milliseconds(c.Farthest), drift)
}

// Decided names the node that has the last word, and what it last settled.
func Decided(s *scenario.Scenario, decider node.ID, o comparison.Outcome) [3]string {
	who := "the server"
	if decider.IsPlayer() {
		who = screenOf(decider.Player())
	} else if decider != node.Server {
		who = fmt.Sprintf("server %s", decider)
	}
	if s.Layout().Home(world.A).IsPlayer() {
		who = fmt.Sprintf("no server; %s", who)
	}
	if o.Event == nil {
		return [...]string{who, who, who}
	}
	what := Outcome(o)
	return [...]string{who + ": " + what[0], who + ": " + what[1], what[1]}
}

// Outcome names what a node has settled, with its time and without. It has no words if there is nothing.
func Outcome(o comparison.Outcome) []string {
	if o.Event == nil {
		return nil
	}
	what, subject := o.Event.Kind.String(), world.Player(o.Event.Subject)
	switch {
	case o.Refused:
		what = fmt.Sprintf("%s’s hit refused", subject)
	case o.Event.Kind == world.Hit:
		what = fmt.Sprintf("%s hit %s", subject, world.Player(o.Event.Other))
	case o.Event.Kind == world.Win:
		what = fmt.Sprintf("%s won", subject)
	}
	return []string{fmt.Sprintf("%s at %.2f s", what, o.At.Seconds()), what}
}

// Lead says how far a screen is ahead of the one that decides.
func Lead(viewer world.Player, ahead time.Duration) string {
	if ahead < 0 {
		return fmt.Sprintf("%s sees it %d ms late", viewer, -ahead.Milliseconds())
	}
	return fmt.Sprintf("%s runs %d ms ahead", viewer, ahead.Milliseconds())
}

// Plot names a row's plot of how far off a subject is, or of where it is.
func Plot(s *scenario.Scenario, id world.EntityID, viewer world.Player, row, kind string) (title, subtitle string) {
	subject, subtitle := Subject(s, id), fmt.Sprintf("%s, on %s’s screen", row, viewer)
	if id >= s.Players().Avatar() && s.Game().Stage.Has(world.SharedBall|world.Contacts) {
		subject = thing(s, id, node.Server)
	}
	switch kind {
	case scenario.BelowError:
		return fmt.Sprintf("How far off %s is", subject), subtitle
	case scenario.BelowSpeed:
		return fmt.Sprintf("Which way and how fast %s moves", subject), subtitle
	default:
		return fmt.Sprintf("Where %s is drawn", subject), subtitle
	}
}
