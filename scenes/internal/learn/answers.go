package learn

// How the answers to a question look.

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// standing is how an answer is shown.
type standing uint8

const (
	offered standing = iota
	picked
	upheld
	refuted
	// passedOver is an answer that was not given, once one has been.
	passedOver
)

const answersID = "learn/answer"

func answerID(index int) string { return answersID + "/" + strconv.Itoa(index+1) }

func (q *question) standing(index int) standing {
	switch chosen := index == q.chosen; {
	case chosen && !q.revealed:
		return picked
	case chosen && !q.wrong():
		return upheld
	case slices.Contains(q.rejected, index):
		return refuted
	case q.revealed:
		return passedOver
	default:
		return offered
	}
}

// drawAnswer reports whether the answer was pressed.
func (q *question) drawAnswer(c *column, index int, standing standing, open bool) bool {
	mark, pad := 2.4*q.screen.body.Size, 0.55*q.screen.body.Size
	prose := q.figures.Fill(q.Answers[index].Text)
	text := q.setter.Set(prose, q.screen.body, c.W-mark-pad)
	c.Space(6)
	r, shown := c.Take(render.Px(int(max(text.Height()+2*pad, kit.TouchSize))))
	if !shown {
		return false
	}
	theme, label := q.ui.Theme, prose.String()
	fill, edge, ink := theme.Field, theme.Border, theme.Text
	switch standing {
	case picked:
		fill, edge = theme.AccentSoft, theme.Accent
	case upheld:
		fill, edge, label = theme.Field.Mix(theme.Right, 0.1), theme.Right, fmt.Sprintf("%s (right)", label)
	case refuted:
		fill, edge, label = theme.Field.Mix(theme.Wrong, 0.06), theme.Wrong, fmt.Sprintf("%s (wrong)", label)
	case passedOver:
		ink = theme.Muted
	case offered:
	}
	var press kit.Press
	switch {
	case !open:
		q.ui.Reader.Say(answerID(index), host.RoleParagraph, r, label)
	case q.screen.presenting: // The arrows are the clicker's.
		press = q.ui.Pressable(answerID(index), r, label, kit.LookOf(standing == picked))
	default:
		press = q.ui.Radio(answersID, answerID(index), r, label, standing == picked)
	}
	if press.Hovered && standing == offered {
		edge = theme.Accent
	}
	q.plate(r, fill, edge)
	q.drawAnswerMark(r.CutLeft(mark).Center(), index, standing)
	text.Draw(q.ui.List, render.Around(r.Center(), r.W, text.Height()), ink)
	return press.Activated
}

// drawAnswerMark draws a radio button, or a number for a room to vote by, and then a tick or a cross.
func (q *question) drawAnswerMark(at render.Point, index int, standing standing) {
	list, theme, radius := q.ui.List, q.ui.Theme, 0.56*q.screen.body.Size
	switch {
	case standing == upheld:
		q.drawBadge(at, radius+1, kit.IconCheck, theme.Right)
	case standing == refuted:
		q.drawBadge(at, radius+1, kit.IconClose, theme.Wrong)
	case q.screen.presenting:
		list.Text(at, render.Center, strconv.Itoa(index+1), q.screen.strong, theme.Accent)
	case standing == picked:
		list.Ring(at, radius-1, render.Solid(1.5), theme.Accent)
		list.Disc(at, radius/2, theme.Accent)
	default:
		list.Ring(at, radius-1, render.Solid(1.5), theme.Muted)
	}
}
