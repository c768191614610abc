package lessons

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/pack"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
)

// Place is somewhere in the course. Its zero value is the course map.
type Place struct {
	Lesson *Lesson
	// Step is an index into the lesson's steps.
	Step int
	// View, if not nil, is how the step is to be shown. Otherwise it is as the student left it.
	View *StepView
}

// Scene is what a link calls the tab that shows the course.
const Scene = "learn"

// The names in a link to a place.
const (
	lessonName = "lesson"
	ownName    = "own-lesson"
	textName   = "lesson-text"
	stepName   = "step"
)

// linkedFile is what errors call a lesson that came in a link.
const linkedFile = "the lesson in the link"

// Link is the fragment, without its "#", that opens the place.
func (p Place) Link() string {
	if p.Lesson == nil {
		return scenario.Scene.Name + "=" + Scene
	}
	parts := []string{url.QueryEscape(p.Lesson.ID)}
	if p.View != nil {
		// It goes before the step's name, so that a cut in it shows.
		parts = append(parts, p.View.parts()...)
	}
	place := strings.Join(parts, "&") + "&" + stepName + "=" + url.QueryEscape(p.Lesson.Steps[p.Step].ID)
	if p.Lesson.BuiltIn {
		return lessonName + "=" + place
	}
	// The first name promises the text, which comes after all else, so a cut shows wherever it falls. The last word keeps
	// the text clear of a sentence's full stop, and of mail programs that drop a final "-" or "_".
	return ownName + "=" + place + "&" + textName + "=" + p.Lesson.packed() + "&end"
}

// ParseLink reads a whole address, or only its fragment. If isLesson is false, the link is not to the course at all.
// Names that say how to show the place, such as theme, are left to the caller.
func ParseLink(link string) (place Place, isLesson bool, err error) {
	values := linkValues(link)
	id, named := values[lessonName]
	word, carried := values[textName]
	ownID, promised := values[ownName]
	switch {
	case carried || promised:
		place.Lesson, err = unpackLesson(word, slug(ownID))
	case named && id == "":
		err = errors.New("the link names no lesson, so it may be cut off")
	case named:
		var i int
		if i, err = findByID("lesson", id, Course(), func(l *Lesson) string { return l.ID }); err == nil {
			place.Lesson = Course()[i]
		}
	default:
		return Place{}, strings.EqualFold(values[scenario.Scene.Name], Scene), nil
	}
	if step, given := values[stepName]; given && err == nil {
		place.Step, err = findByID("step", step, place.Lesson.Steps, func(s *Step) string { return s.ID })
	}
	for length := 1; length < len(stepName) && err == nil; length++ {
		if _, stump := values[stepName[:length]]; stump {
			err = errors.New("the link names no step, so it may be cut off")
		}
	}
	if err == nil {
		place.View, err = place.Lesson.Steps[place.Step].readView(link)
	}
	if _, given := values[stepName]; !given && place.View != nil {
		err = errors.New("the link names no step, so it may be cut off")
	}
	if err != nil {
		return Place{}, true, err
	}
	return place, true, nil
}

func linkValues(link string) map[string]string {
	values := map[string]string{}
	for part := range strings.SplitSeq(scenario.Fragment(link), "&") {
		name, value := scenario.SplitPart(part)
		values[name] = strings.TrimSpace(value)
	}
	return values
}

func unpackLesson(word, id string) (*Lesson, error) {
	text, err := pack.Unpack(word)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", linkedFile, err)
	}
	l, err := Parse(linkedFile, []byte(text))
	if err == nil && id != "" {
		l.ID = id // It may have come from the name of the file, which the link does not carry.
	}
	return l, err
}

func findByID[T any](what, typed string, all []T, idOf func(T) string) (int, error) {
	ids := xslices.Map(all, idOf)
	if i := slices.Index(ids, slug(typed)); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("there is no %s %s%s; the link may be cut off", what, wording.Quote(typed),
		wording.Suggest(slug(typed), ids))
}

// StepView is what a reader has made of a step. Its zero value is the step as it opens.
type StepView struct {
	// Answer is the one whose picture is on stage, counted from 1. The outcome is the right one's.
	Answer int
	// Changes are the values of the step's controls, and the keys that were played, where they differ from the stage's.
	Changes []scenario.Pair
	// Paused says that the run stands still at At, and not at the step's moment.
	Paused bool
	At     world.Instant
}

// The names of a view in a link. A setting has a prefix, since one of them is called "step".
const answerName, settingPrefix = "answer", "set."

// Staged is the staging that goes with an answer, which is counted as in a StepView.
func (s *Step) Staged(answer int) *Staging {
	switch {
	case answer == 0 || s.Question.Right() < 0:
		return s.Staging
	case s.Question.Answers[answer-1].See != nil:
		return s.Question.Answers[answer-1].See
	default:
		return s.Question.Outcome
	}
}

// Run is the scenario that a view has on stage.
func (s *Step) Run(v StepView) (*scenario.Scenario, error) {
	return s.Staged(v.Answer).Scenario.WithAll(v.Changes...)
}

// ChangesIn lists what a reader has changed in a run, since the staging of an answer.
func (s *Step) ChangesIn(run *scenario.Scenario, answer int) (changes []scenario.Pair) {
	staging := s.Staged(answer)
	if run == staging.Scenario {
		return nil
	}
	// The changes are made in turn, as a link's are: a broad key takes narrow ones with it, which may then need their own.
	made := staging.Scenario.Values()
	for key, value := range run.Values().All() {
		was, given := made.Given(key)
		if s.lets(key, staging) && (!given || was != value || dropsBelow(key, made, run.Values())) {
			changes, made = append(changes, scenario.Pair{Key: key, Value: value}), made.With(key, value)
		}
	}
	return changes
}

// dropsBelow reports whether some key that another covers was given, and no longer is.
func dropsBelow(key setting.Key, was, is setting.Values) bool {
	for narrow := range was.All() {
		if _, kept := is.Given(narrow); !kept && key.Covers(narrow) {
			return true
		}
	}
	return false
}

// lets reports whether a reader can change a key, by a control or by playing.
func (s *Step) lets(key setting.Key, staging *Staging) bool {
	sets := func(control setting.Key) bool {
		return slices.ContainsFunc(network.Stored(control).Members(), func(m setting.Key) bool { return m.Setting == key.Setting })
	}
	return slices.ContainsFunc(s.changeable(), sets) || staging.Playable && scenario.IsPlayed(key.Setting)
}

// changeable lists the step's controls, and its code if the student writes that.
func (s *Step) changeable() []setting.Key {
	if s.Task != nil && s.Task.Kind == CodeTask {
		return append(slices.Clip(s.Controls), scenario.MyCode.All())
	}
	return s.Controls
}

// parts are the view's in a link.
func (v *StepView) parts() (parts []string) {
	if v.Answer > 0 {
		parts = append(parts, answerName+"="+strconv.Itoa(v.Answer))
	}
	for _, pair := range v.Changes {
		if pair.Key.Setting == scenario.MyCode {
			pair.Value.Word = scenario.EscapeCode(pair.Value.Word)
		}
		parts = append(parts, settingPrefix+pair.String())
	}
	if v.Paused {
		parts = append(parts, scenario.At.Name+"="+seconds(v.At))
	}
	return parts
}

// readView returns nil if a link names no view.
func (s *Step) readView(link string) (*StepView, error) {
	var v StepView
	if text, given := linkValues(link)[answerName]; given {
		var err error
		v.Answer, err = strconv.Atoi(text)
		if err != nil || s.Question == nil || v.Answer < 1 || v.Answer > len(s.Question.Answers) {
			return nil, fmt.Errorf("%s: the step has no answer %s", answerName, wording.Quote(text))
		}
	}
	for part := range strings.SplitSeq(scenario.Fragment(link), "&") {
		name, text := scenario.SplitPart(part)
		name, isSetting := strings.CutPrefix(name, settingPrefix)
		if !isSetting && name != scenario.At.Name {
			continue
		}
		key, err := scenario.Settings.Find(name)
		if err != nil || isSetting && !s.lets(key, s.Staged(v.Answer)) {
			return nil, fmt.Errorf("the step has no control for %s", wording.Quote(name))
		}
		value, err := key.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		if key.Setting == scenario.At {
			v.Paused, v.At = true, world.Instant(key.Unit.Duration(value.Number))
		} else {
			v.Changes = append(v.Changes, scenario.Pair{Key: key, Value: value})
		}
	}
	if v.Answer == 0 && v.Changes == nil && !v.Paused {
		return nil, nil
	}
	_, err := s.Run(v)
	return &v, err
}
