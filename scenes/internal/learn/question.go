package learn

import (
	"fmt"
	"slices"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/learn/progress"
)

// question is where the student stands with a step's question.
type question struct {
	*visit
	*lessons.Question
	// chosen is the index of an answer, or noAnswer. Once revealed, the question's outcome is on show.
	chosen   int
	revealed bool
	// rejected are the wrong answers that have been given.
	rejected []int
	// otherRun says that the wrong answer on stage has other settings than the outcome.
	otherRun bool
	// vetted says that the answers have been held against the simulator, and contradiction is what came of that.
	vetted        bool
	contradiction string
	// saved is the answer to homework that was last seen in the record.
	saved string
}

const noAnswer = -1

// veiled reports whether there is a question, and it is waiting for its answer.
func (q *question) veiled() bool { return q != nil && !q.revealed }

// wrong reports whether there is a question, and the answer that is in is a wrong one.
func (q *question) wrong() bool {
	return q != nil && q.revealed && q.chosen != noAnswer && q.chosen != q.Right()
}

func (q *question) reveal() {
	q.keepPlay()
	q.revealed = true
	q.showWritten(q.Outcome)
}

// answerKeys choose an answer, and hand it in.
const answerKeys = host.KeyUp | host.KeyDown | host.KeyLeft | host.KeyRight | host.KeyEnter

// obey moves the choice round the answers, as among any radio buttons. Enter hands it in.
func (q *question) obey(struck host.Keys) {
	switch count := len(q.Answers); {
	case struck.Has(host.KeyDown | host.KeyRight):
		q.choose((q.chosen + 1) % count)
	case struck.Has(host.KeyUp | host.KeyLeft):
		q.choose((max(q.chosen, 0) + count - 1) % count)
	case struck.Has(host.KeyEnter) && q.chosen != noAnswer && !q.homework():
		q.ui.Later(q.submit)
	case struck.Has(host.KeyEnter | host.KeySpace):
		q.choose(max(q.chosen, 0))
	}
}

// choose picks an answer. In homework, that is all there is to answering.
func (q *question) choose(index int) {
	q.chosen, q.spotted = index, checkID
	if q.homework() {
		words := q.Answers[index].Words()
		q.ui.Later(func() { q.record(func(record *progress.Step) { record.Value, record.Done = words, true }) })
	}
}

func (q *question) update() {
	q.vet(false)
	// What is on screen must be what would be handed in, whichever tab it was chosen in.
	if saved := q.recorded().Value; saved != q.saved {
		q.saved = saved
		q.chosen = slices.IndexFunc(q.Answers, func(a lessons.Answer) bool { return a.Words() == saved })
	}
}

// submit takes the chosen answer.
func (q *question) submit() {
	q.vet(true)
	if q.contradiction != "" {
		return
	}
	answer := &q.Answers[q.chosen]
	q.screen.reading = false
	q.figures.Settle() // The record needs the answer's figures, however long they take.
	given := progress.Answer{Text: q.figures.Fill(answer.Text).String(), Right: answer.Right}
	q.record(func(record *progress.Step) {
		if !record.Done && !slices.Contains(record.Answers, given) {
			record.Answers, record.Done = append(record.Answers, given), given.Right
		}
	})
	q.reveal()
	q.spotted, q.focus = feedbackID, nextID
	if !answer.Right {
		q.rejected, q.focus = append(q.rejected, q.chosen), againID
		q.showMistake()
	}
}

// showMistake stages the chosen answer's own picture, if it has one, since its explanation speaks of that.
func (q *question) showMistake() {
	see := q.Answers[q.chosen].See
	q.otherRun = see != nil && !see.Within(q.Outcome)
	if see != nil {
		q.showWritten(see)
	}
}

// askAgain veils the outcome again.
func (q *question) askAgain() {
	q.keepPlay()
	if !q.wrong() {
		q.rejected = nil
	}
	q.chosen, q.revealed, q.spotted, q.focus = noAnswer, false, promptID, answersID
	q.showWritten(q.step.Staging)
}

// vet withdraws the step's question if the simulator contradicts its answers. An answer that is in makes that worth a wait.
func (q *question) vet(wait bool) {
	if q.vetted || q.place.Lesson.BuiltIn || q.homework() {
		return
	}
	pending, problem := q.figures.Contradiction(q.place.Lesson, q.step)
	if pending && (wait || q.revealed) {
		q.figures.Settle()
		pending, problem = q.figures.Contradiction(q.place.Lesson, q.step)
	}
	q.vetted = !pending
	if problem == nil {
		return
	}
	q.contradiction = fmt.Sprintf("This question is not marked, because the simulator contradicts its answers. See %v", problem)
	q.chosen, q.rejected = noAnswer, nil
	if q.private || q.revealed {
		q.reveal()
	}
}

// draw returns the top of what the student should see once their answer is in. It calls prompted under each answer.
func (q *question) draw(c *column, prompted func(*column)) (top render.Px) {
	c.Space(gap + 4)
	top = c.Y
	c.tell(promptID, q.Prompt, q.screen.strong)
	c.Space(gap / 2)
	prompt, answers, chosen := top, c.Rect, c.Y
	for i := range q.Answers {
		// Once the answer is in, its explanation needs the room more than the other answers do.
		if q.revealed && q.chosen != noAnswer && i != q.chosen {
			continue
		}
		above := c.Y
		if q.revealed {
			top = above
		} else if i == q.chosen {
			chosen = above
		}
		if q.drawAnswer(c, i, q.standing(i), !q.revealed) {
			chosen = above
			q.choose(i)
		}
		prompted(c)
	}
	c.spot(promptID, prompt)
	if q.revealed {
		q.drawFeedback(c)
		return top
	}
	answers.CutTop(6)
	answers.H = c.Y - answers.Y
	if struck := q.ui.Radios(answersID, answers, q.figures.Fill(q.Prompt).String()); struck != 0 {
		q.ui.Later(func() { q.obey(struck) })
	}
	look := kit.Primary
	if q.chosen == noAnswer {
		look = kit.Disabled
	}
	if !q.homework() && c.button(checkID, "Run it and see", look) {
		q.ui.Later(q.submit)
	}
	c.spot(checkID, chosen)
	return top
}

func (q *question) drawFeedback(c *column) {
	q.drawContradiction(c)
	if q.chosen == noAnswer {
		return
	}
	q.explain(c, feedbackID, q.chosen)
	if !q.wrong() {
		return
	}
	q.noteOtherRun(c)
	if c.button(againID, "Try again", kit.Primary) {
		q.ui.Later(q.askAgain)
	}
}

// explain says whether an answer is right, and why.
func (q *question) explain(c *column, id string, index int) {
	answer := &q.Answers[index]
	word, ink := "Right.", q.ui.Theme.Right
	if !answer.Right {
		word, ink = "Not quite.", q.ui.Theme.Wrong
	}
	c.Space(gap + 2)
	if !q.screen.presenting {
		c.write(id, host.RoleStatus, word, q.screen.strong, ink)
	}
	c.tell(id+"/why", answer.Why, q.screen.body)
}

func (q *question) drawContradiction(c *column) {
	if q.contradiction != "" {
		c.Space(gap + 2)
		c.write(feedbackID, host.RoleStatus, q.contradiction, q.screen.body, q.ui.Theme.Warn)
	}
}

// noteOtherRun follows the explanation of a wrong answer whose picture is of another run than the outcome.
func (q *question) noteOtherRun(c *column) {
	if !q.otherRun {
		return
	}
	const note = "The picture shows this other case, and not what really happened."
	c.Space(gap)
	c.write("learn/other-run", host.RoleParagraph, note, render.Font{Size: q.screen.small.Size + 1}, q.ui.Theme.Muted)
}
