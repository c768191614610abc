package fields

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
)

const captionLine render.Px = 16

// CaptionsHeight is the height that DrawCaptions needs.
func CaptionsHeight(s *scenario.Scenario) render.Px {
	if s.Technique().Guesses {
		return 2 * captionLine
	}
	return captionLine
}

// DrawCaptions says which moment each avatar and the ball depict on a node's screen and, below that, what is most amiss, if
// anything is. They stand still under the field, because words that fly with a ball cannot be read.
func DrawCaptions(c *figure.Canvas, r render.Rect, m *figure.Moment, viewer node.ID) {
	s, ok := screenOf(m, viewer)
	if !ok {
		return
	}
	for _, line := range momentLines(m, s.Frame, r.W, int(r.H/captionLine)) {
		c.TextIn(r.CutTop(captionLine), render.Left, line, render.Small, c.Theme.Muted)
	}
	if r.H >= captionLine && m.Scenario.Technique().Guesses {
		text, color := s.remark(c.Theme)
		c.TextIn(r.CutTop(captionLine), render.Left, text, render.Small, color)
	}
}

// Captions is all that DrawCaptions says where it has room, for a screen reader.
func Captions(m *figure.Moment, viewer node.ID) string {
	s, ok := screenOf(m, viewer)
	if !ok {
		return ""
	}
	lines := momentLines(m, s.Frame, math.MaxFloat32, 1)
	if text, _ := s.remark(&render.Dark); text != "" && m.Scenario.Technique().Guesses {
		lines = append(lines, text)
	}
	return strings.Join(lines, ". ")
}

// captioned counts the entities that captions speak of: the avatars, and the ball.
func captioned(s *scenario.Scenario) int {
	switch {
	case s.Game().HasBall():
		return int(s.Players()) + 1
	case s.Path() != nil:
		return 1
	default:
		return int(s.Players())
	}
}

// momentLines has one clause for each moment on the screen, such as "B and ball 120 ms ago", in at most so many rows.
func momentLines(m *figure.Moment, frame *trace.Frame, room render.Px, rows int) (lines []string) {
	count := captioned(m.Scenario)
	var whens [world.MaxEntities]string
	alike := true
	for id := range count {
		whens[id] = when(m, frame, &frame.Sights[id])
		alike = alike && whens[id] == whens[0]
	}
	if alike {
		text := words.ShowsPresent
		if whens[0] != words.Now {
			text = fmt.Sprintf(words.ShowsGame, whens[0])
		}
		if !render.Small.Fits(text, room) {
			text = fmt.Sprintf(words.ShowsBriefly, whens[0])
		}
		return []string{text}
	}
	var clauses [world.MaxEntities]string
	lead := render.Small.Width(words.ShowsBriefly) - render.Small.Width("%s")
	width := lead
	for id := range count {
		if whens[id] != "" {
			clauses[id] = clause(m.Scenario, frame, whens[id:count], id, count)
			width += render.Small.Width(clauses[id]) + render.Small.Width(", ")
		}
	}
	// Where many players each have a moment of their own, only the range fits.
	overflows := rows < 2 && width-lead-render.Small.Width(", ") > room
	if overflows || count > 4 && width > room {
		sights := frame.Sights[:count]
		byMoment := func(a, b trace.Sight) int { return cmp.Compare(a.Moment, b.Moment) }
		newest, oldest := slices.MaxFunc(sights, byMoment), slices.MinFunc(sights, byMoment)
		return []string{fmt.Sprintf(words.ShowsFromTo, when(m, frame, &oldest), when(m, frame, &newest))}
	}
	text := ""
	for _, clause := range clauses[:count] {
		switch longer := text + ", " + clause; {
		case clause == "":
		case text == "" && width <= room:
			text = fmt.Sprintf(words.ShowsBriefly, clause)
		case text == "":
			text = clause
		case render.Small.Fits(longer, room) || len(lines)+1 >= rows:
			text = longer
		default:
			lines, text = append(lines, text), clause
		}
	}
	return append(lines, text)
}

// clause names all who share the first of the moments, and strikes them off.
func clause(s *scenario.Scenario, frame *trace.Frame, whens []string, first, count int) string {
	when, names := whens[0], make([]string, 0, world.MaxEntities)
	for i := range whens {
		if whens[i] == when {
			names, whens[i] = append(names, figure.NameOf(s, frame, first+i)), ""
		}
	}
	return words.ShownAt(names, count, when)
}

// when calls anything within the frame's own tick "now".
func when(m *figure.Moment, frame *trace.Frame, sight *trace.Sight) string {
	age := frame.At.Sub(sight.Moment)
	inTick := age.Abs() < m.Scenario.TickLength() && (sight.Decider == frame.Node || m.Scenario.Technique().Guesses)
	if inTick || age.Abs() < time.Millisecond/2 {
		return words.Now
	}
	return words.Ago(age)
}

func (s *screen) isPast(id world.EntityID) bool {
	return s.Frame.At.Sub(s.Frame.Sights[id].Moment) >= s.Scenario.TickLength()
}

// isGuess reports whether a screen works out for itself where another node's entity is, and does not only replay news of it.
func (s *screen) isGuess(id world.EntityID) bool {
	t := s.Scenario.Technique()
	return t.Guesses && (!t.Interpolates || !s.isPast(id) || s.Frame.Sights[id].Kind != world.Avatar)
}

// isShoved reports whether an entity is the viewer's own avatar, under a server that runs commands as they come. That is
// out of step after a late one, though the guess will prove right.
func (s *screen) isShoved(id world.EntityID) bool {
	return (s.Scenario.Technique().Shoves || s.Stage.Has(world.Replayed)) &&
		s.Node.IsPlayer() && id == s.Node.Player().Avatar()
}

// remark names the largest fault on a screen. A guess is compared with the truth at the moment that it depicts: a gap
// that is only time is no mistake.
func (s *screen) remark(theme *render.Theme) (string, render.Color) {
	frame, stage := s.Frame, s.Stage
	corrections, worst := s.latestCorrections(), figure.Visible
	var fault words.Fault
	var culprit string
	var by world.Vec
	var guessedRight, noNews bool
	for i := range captioned(s.Scenario) {
		id, sight, name := world.EntityID(i), &frame.Sights[i], figure.NameOf(s.Scenario, frame, i)
		if sight.Kind != world.Avatar {
			name = wording.Capital(words.The{Game: s.Scenario.Game(), Kind: sight.Kind}.String())
		}
		offset := stage.Percent(s.Drawn(id).Sub(sight.Pos))
		emphasis := 1.0
		if s.undone.moved(id) {
			emphasis = 2 // It is what the field's marks are about.
		}
		if fix := corrections[id]; fix != nil && emphasis*s.Meter.Weight(fix) >= worst {
			if shown := s.Meter.Converged(fix); shown.Jumped() {
				worst, fault, culprit = emphasis*s.Meter.Weight(fix), words.JustJumped, name
			} else if shown.How == measure.Smoothed && offset < figure.Visible {
				worst, fault, culprit = emphasis*s.Meter.Weight(fix), words.JustGlided, name
			}
		}
		if offset >= figure.Visible && emphasis*offset >= worst {
			worst, fault, culprit, by = emphasis*offset, words.LeftOff, name, s.Drawn(id).Sub(sight.Pos)
			if s.Meter.Smooths(frame.Node, id, sight.Kind) {
				fault = words.Gliding
			}
		}
		if sight.Decider == frame.Node {
			continue
		}
		if !s.isGuess(id) {
			noNews = noNews || sight.Moment == 0
			continue
		}
		truth, known := measure.Truth(s.Meter.Trace, id, sight)
		if off := stage.Percent(sight.Pos.Sub(truth)); known && off >= worst {
			worst, fault, culprit, by = off, words.GuessedWrong, name, sight.Pos.Sub(truth)
			if s.isShoved(id) {
				fault = words.OffTheServers
			}
		}
		guessedRight = guessedRight || known && !s.isPast(id) && sight.Vel != (world.Vec{})
	}
	switch {
	case noNews:
		return words.NoNewsYet, theme.Warn
	case frame.Stalled:
		return words.WaitsForNews, theme.Warn
	case frame.Coasting:
		return words.CoastsForNews, theme.Warn
	case fault != "":
		return fault.Of(culprit, words.Off(s.Scenario, by)), theme.Wrong
	case s.undone.guess != nil:
		return fmt.Sprintf(words.NoSuchEvent, s.undone.guess.Event.Kind), theme.Muted
	case guessedRight:
		return words.GuessedRight, theme.Muted
	default:
		return "", theme.Muted
	}
}
