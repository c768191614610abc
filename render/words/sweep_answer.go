package words

// What a sweep's chart comes to, in a sentence.

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/laglab/laglab/model/experiment/sweep"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/xslices"
)

// figureNouns name the figures in a sentence, where their labels would not do.
var figureNouns = map[string]string{
	"response_ms": "response time", "remote_response_ms": "the wait for another’s key", "staleness_ms": "staleness",
	"starved_pct": "the share of frames with nothing new", "ball_divergence_pct": "the gap between the screens’ balls",
	"avatar_divergence_pct": "the gap between the screens’ avatars", "ghost_error_pct": "the gap to the ghost",
	"corrections_per_min": "the rate of corrections", "correction_pct": "the size of a correction",
	"correction_units": "the size of a correction", "jump_pct": "the jump of a correction",
	"jump_units": "the jump of a correction",
	"settle_ms":  "the time that a correction takes", "rollbacks_per_min": "the rate of rollbacks",
	"rollback_ticks": "the depth of a rollback", "stalled_pct": "the share of frames spent waiting",
	"ball_tradeoff": "the ball’s trade-off ratio", "avatar_tradeoff": "the avatars’ trade-off ratio",
	"response_per_ping": "response time relative to ping",
}

func figureNoun(f sweep.Figure) string { return cmp.Or(figureNouns[f.Name], "“"+f.Label+"”") }

// FigureTitle says what a chart's height is, and in what unit.
func FigureTitle(f sweep.Figure) string {
	if unit := cmp.Or(f.FullUnit, f.Unit); unit != "" {
		return f.Label + " (" + unit + ")"
	}
	return f.Label
}

// SweepChart is a chart with its names.
type SweepChart struct {
	sweep.Chart
	Figure sweep.Figure
	// Setting is the label of what runs along the bottom, and Places names its values.
	Setting       string
	Places, Lines []string
}

// setting quotes a label such as "Smooth over", which is no noun.
func (c *SweepChart) setting() string {
	if strings.Contains(c.Setting, " ") {
		return "“" + c.Setting + "”"
	}
	return strings.ToLower(c.Setting)
}

// Question stands for the answer until all the runs are done.
func (c *SweepChart) Question() string {
	return fmt.Sprintf("How does %s depend on %s?", figureNoun(c.Figure), c.setting())
}

// Answer words the chart's finding in a line, and then any figures that it leaves out.
func (c *SweepChart) Answer() (answer, detail string) {
	f, noun := c.Finding(), figureNoun(c.Figure)
	if f.Pattern == sweep.Empty {
		return fmt.Sprintf("There is nothing to plot: %s does not arise in these runs.", noun), ""
	}
	scope, members, varies := c.Lines[f.Line], c.places, false
	switch {
	case f.OfLines:
		scope, members = c.place(f.Place), c.lines
	case len(f.All.Members) == 1:
		scope = wording.Listed([]string{scope, c.place(f.All.Members[0])})
	default:
		varies = c.Numeric
	}
	all := c.means(f.All)
	// with fills the first template or, where a number varies along the bottom, the second.
	with := func(fixed, varying, where string) string {
		return fill(either([2]string{fixed, varying}, varies), scope, c.setting(), noun, all, where, c.Places[0])
	}
	switch {
	case f.Pattern == sweep.TooFew:
		return fmt.Sprintf("There are too few runs or samples to compare %s.", noun),
			with("With %[1]s, it came to %[4]s.", "With %[1]s, as %[2]s varies, it came to %[4]s.", "")
	case len(f.All.Members) == 1:
		return fmt.Sprintf("With %s, %s is %s.", scope, noun, all), ""
	case f.Pattern == sweep.Equal:
		return with("With %[1]s, %[3]s is the same %[5]s.",
				"With %[1]s, as %[2]s varies, %[3]s is the same %[5]s.", members(f.All)),
			fmt.Sprintf("It is %s.", all)
	case f.Pattern == sweep.Unclear:
		return fmt.Sprintf("These runs show no clear difference in %s.", noun),
			with("With %[1]s, it is %[4]s.", "With %[1]s, as %[2]s varies, it is %[4]s.", "")
	case f.Pattern == sweep.Apart:
		return with("With %[1]s, %[3]s is lowest %[5]s.", "With %[1]s, as %[2]s varies, %[3]s is lowest %[5]s.", members(f.Low)),
			fmt.Sprintf("That is %s, against %s %s.", c.means(f.Low), c.means(f.High), members(f.High))
	case f.Pattern == sweep.Rising:
		answer = with("With %[1]s, %[3]s is higher than at %[6]s, %[5]s.",
			"With %[1]s, as %[2]s varies, %[3]s is higher than at %[6]s, %[5]s.", members(f.All))
	default:
		answer = with("With %[1]s, %[3]s is lower than at %[6]s, %[5]s.",
			"With %[1]s, as %[2]s varies, %[3]s is lower than at %[6]s, %[5]s.", members(f.All))
	}
	return answer, fmt.Sprintf("It goes from %s to %s.", c.means(f.Start), all)
}

func (c *SweepChart) place(i int) string {
	if c.Numeric {
		return fmt.Sprintf("%s at %s", c.setting(), c.Places[i])
	}
	return c.Places[i]
}

func (c *SweepChart) lines(g sweep.Group) string {
	if len(g.Members) > 2 && len(g.Members) == len(c.Lines) {
		return "on every line"
	}
	return fmt.Sprintf("for %s", someOf(c.Lines, g.Members))
}

func (c *SweepChart) places(g sweep.Group) string {
	first, last := g.Members[0], g.Members[len(g.Members)-1]
	switch {
	case !c.Numeric:
		return fmt.Sprintf("for %s", someOf(c.Places, g.Members))
	case len(g.Members) > 2 && last-first == len(g.Members)-1:
		return fmt.Sprintf("from %s to %s", c.Places[first], c.Places[last])
	default:
		return fmt.Sprintf("at %s", someOf(c.Places, g.Members))
	}
}

// someOf lists the chosen names, or the first two of many.
func someOf(names []string, chosen []int) string {
	listed := xslices.Map(chosen, func(i int) string { return names[i] })
	if len(listed) > 3 {
		listed = append(listed[:2], fmt.Sprintf("%d more", len(listed)-2))
	}
	return wording.Listed(listed)
}

// means writes a group's range, such as "8.3–12 ms".
func (c *SweepChart) means(g sweep.Group) string {
	text := rounded(g.Least)
	if most := rounded(g.Most); most != text && g.Least < 0 {
		text = fmt.Sprintf("%s to %s", text, most)
	} else if most != text {
		text += "–" + most
	}
	return strings.TrimSpace(text + " " + c.Figure.Unit)
}

// rounded keeps two significant figures, and all that stand before the point.
func rounded(n float64) string {
	if math.Abs(n) >= 10 {
		return strconv.FormatFloat(n, 'f', 0, 64)
	}
	return significant(n, 2)
}
