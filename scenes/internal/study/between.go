package study

// The pages between rounds: the rules and the keys before one, and its questions after.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/kit"
)

func (s *session) drawPaused(f *form.Form, title string, goOn func()) {
	headline(f, fmt.Sprintf("%s is paused", title))
	s.drawRules(f)
	f.Buttons(primary(startID, "Go on", goOn))
}

func (s *session) drawReady(f *form.Form, study *blind.Study) {
	title := roundTitle(study)
	start := primary(startID, "Start "+strings.ToLower(title), func() {
		s.start(title, study.Rated(), study.Play(study.Rated()))
	})
	if !mayPractise(study) {
		headline(f, title)
		s.drawRules(f)
		f.Buttons(start)
		s.drawComingQuestions(f)
		return
	}
	practise := button(practiseID, "Practise again", func() {
		s.start("Practice", practice, study.Practise(uint32(s.scene.freshSeed())))
	})
	if !study.Practised {
		practise.Label, practise.Look, start.Look = "Practise", kit.Primary, kit.Normal
	}
	headline(f, "First, practise")
	s.drawRules(f)
	f.Paragraph("study/practice", "Practice has no delay, and is not recorded. Play until the keys feel natural.")
	f.Buttons(practise, start)
}

func (s *session) drawRules(f *form.Form) {
	f.Paragraph("study/rules", words.StudyRules(s.design))
	for _, keys := range s.players {
		p, names := keys.Player, keys.KeyNames()
		sentence := "You are %s, and steer with %s. %[1]s starts on the %[3]s."
		if len(s.players) > 1 {
			sentence = "%s steers with %s. %[1]s starts on the %[3]s."
		}
		if f.UI.In.Device.Touch {
			names = "the buttons by the field"
		}
		text := fmt.Sprintf(sentence, p, names, [...]string{"left", "right"}[p])
		f.Write("study/keys/"+p.String(), host.RoleParagraph, text, render.Value, f.UI.Theme.Players[p])
	}
	if len(s.players) > 1 {
		f.Note("study/apart", "Look only at your own view: the two differ, and comparing them gives the round away. "+
			"A sheet of card between them helps.")
	}
}

// drawComingQuestions tells a player what to look out for.
func (s *session) drawComingQuestions(f *form.Form) {
	f.Heading("study/coming", "Afterwards you are asked")
	for _, q := range s.design.Protocol().Questions {
		f.Paragraph("study/coming/"+q.Name, q.Help)
	}
}

func questionID(q *blind.Question) string { return "study/rate/" + q.Name }

func (s *session) drawQuestions(f *form.Form, study *blind.Study) {
	due := study.Rated()
	answers := study.Draft(due)
	rater, _ := study.NextRater(due)
	title := roundTitle(study) + ": your rating"
	if len(s.players) > 1 {
		title = fmt.Sprintf("%s: %s rates", roundTitle(study), rater)
	}
	headline(f, title)
	for i, before := range answers {
		if answer := drawQuestion(f, &study.Design.Protocol().Questions[i], before); answer != before {
			answers[i] = answer
			s.change(func(study *blind.Study) { study.Choose(due, rater, i, answer) })
		}
	}
	done := primary("study/rated", "Done", func() {
		s.conclude(func(study *blind.Study) { study.Rate(due, rater, answers) })
	})
	if slices.Contains(answers, blind.Unanswered) {
		done.Look = kit.Disabled
	}
	f.Buttons(done)
}

func drawQuestion(f *form.Form, q *blind.Question, answer blind.Rating) blind.Rating {
	items := make([]kit.Item, q.Most-q.Least+1)
	for i := range items {
		number := strconv.Itoa(int(q.Least) + i)
		items[i] = (kit.Item{Key: number, Title: number})
		if len(q.Anchors) == len(items) {
			items[i].Title += " " + q.Anchors[i]
		}
	}
	id, name := questionID(q), q.Help
	f.CutTop(6)
	f.Write(id+"/question", host.RoleParagraph, q.Help, render.Value, f.UI.Theme.Text)
	choice, changed := f.UI.Segmented(id, f.Row(), items, max(int(answer-q.Least), -1))
	if len(q.Anchors) < len(items) {
		// The anchors sit close under their scale, or they would seem to belong to the next question.
		ends := f.CutTop(margin+8).Inset(4, 0)
		ends.Y, ends.H = ends.Y-6, 20
		f.UI.List.TextIn(ends, render.Left, q.Anchors[0], render.Small, f.UI.Theme.Muted)
		f.UI.List.TextIn(ends, render.Right, q.Anchors[1], render.Small, f.UI.Theme.Muted)
		name += fmt.Sprintf(" From %d, %s, to %d, %s.", q.Least, q.Anchors[0], q.Most, q.Anchors[1])
	}
	f.UI.Reader.Name(id, name)
	if changed {
		return q.Least + blind.Rating(choice)
	}
	return answer
}
