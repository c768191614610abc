package learn

// Presenting: a step is told to a room in beats, and a clicker moves through them.

import (
	"slices"

	"github.com/laglab/laglab/scenes/host"
)

// beat is one thing that the room is shown.
type beat uint8

const (
	textBeat beat = iota
	// The question is held until the room has voted, and its outcome plays before the answer is named.
	questionBeat
	outcomeBeat
	// The room's answer, if the lecturer has marked a wrong one, is explained beside its own picture.
	mistakeBeat
	answerBeat
	taskBeat
	solutionBeat
	whyBeat
)

const (
	forwardKeys = host.KeyPageDown | host.KeyRight | host.KeyDown
	backKeys    = host.KeyPageUp | host.KeyLeft | host.KeyUp
)

// last is past any page or group, and so stands for the last of them.
const last = 1 << 20

// talk is how far a room has been taken through a step.
type talk struct {
	*exercise
	beat beat
	// page is that of the beat, which took so many pages when it was last laid out.
	page, pages int
	// toured is how many more groups of panels the beat has shown, and solving says that it awaits the task's solution.
	toured  int
	solving bool
}

func newTalk(x *exercise) talk {
	switch {
	case x.question.wrong():
		return talk{exercise: x, beat: mistakeBeat}
	case x.question != nil && x.question.revealed:
		return talk{exercise: x, beat: outcomeBeat}
	default:
		return talk{exercise: x}
	}
}

func (t *talk) beats() []beat {
	switch q := t.question; {
	case t.homework() && q != nil:
		return []beat{textBeat, questionBeat}
	case t.homework() && t.task != nil:
		return []beat{textBeat, taskBeat}
	case t.task != nil:
		return []beat{textBeat, taskBeat, solutionBeat}
	case q == nil && len(t.step.Why) > 0:
		return []beat{textBeat, whyBeat}
	case q == nil:
		return []beat{textBeat}
	case q.contradiction != "":
		return []beat{textBeat, questionBeat, outcomeBeat}
	case q.chosen != noAnswer && q.chosen != q.Right():
		return []beat{textBeat, questionBeat, outcomeBeat, mistakeBeat, answerBeat}
	default:
		return []beat{textBeat, questionBeat, outcomeBeat, answerBeat}
	}
}

// vet takes the room back to the outcome, if the question has been withdrawn.
func (t *talk) vet(wait bool) {
	if q := t.question; q != nil {
		q.vet(wait)
		if q.contradiction != "" {
			t.beat = min(t.beat, outcomeBeat)
		}
	}
}

// turn goes on or back by a page of the text, a group of panels, or a beat: the first that has one left.
func (t *talk) turn(way int) (turned bool) {
	groups, group := t.stage.Groups()
	t.vet(t.beat == outcomeBeat)
	beats := t.beats()
	at := slices.Index(beats, t.beat) + way
	// The picture changes only on these beats, so only they tour it.
	tours := t.beat == textBeat || t.beat == outcomeBeat
	switch page := t.page + way; {
	case way < 0 && tours && t.toured > 0:
		t.toured--
		t.stage.ShowGroup((group + groups - 1) % groups)
	case page >= 0 && page < t.pages:
		t.page = page
	case way > 0 && tours && t.toured < groups-1:
		t.toured++
		t.stage.ShowGroup((group + 1) % groups)
	case at >= 0 && at < len(beats):
		if t.toured > 0 {
			t.stage.ShowGroup((group + groups - t.toured) % groups) // The next words speak of the picture that it opened on.
		}
		t.beatTo(beats[at], way)
	default:
		return false
	}
	return true
}

// turnToEnd is for a step that is reached from the one after it.
func (t *talk) turnToEnd() {
	t.vet(true)
	beats := t.beats()
	t.beatTo(beats[len(beats)-1], -1)
	t.stage.Rest()
}

// beatTo puts the step in the state that a beat needs, whichever way it is reached.
func (t *talk) beatTo(b beat, way int) {
	t.beat, t.page, t.toured = b, 0, 0
	if way < 0 {
		t.page = last
	}
	revealed := b == outcomeBeat || b == mistakeBeat || b == answerBeat
	switch q := t.question; {
	case b == mistakeBeat:
		q.showMistake()
	case revealed && (!q.revealed || b == outcomeBeat):
		q.reveal()
	case revealed && t.stage.Staging() != q.Outcome:
		t.showWritten(q.Outcome)
		t.stage.Rest()
	case !revealed && q != nil && q.revealed:
		q.revealed = false
		t.showWritten(t.step.Staging)
		t.stage.Rest()
	case b == solutionBeat:
		t.solving = true
	case t.task != nil && way < 0:
		t.task.reset()
		t.solving = false
		t.stage.Rest()
	}
}

// solve shows the task's solution, once that has been found.
func (t *talk) solve() {
	if !t.solving {
		return
	}
	if solution, found := t.figures.Solution(t.step); found {
		t.solving = false
		t.task.showSolution(solution)
	}
}
