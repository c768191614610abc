package words

// What a tuning found, for the command and for the page.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/model/experiment/tuning"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/wording"
)

// KnobWords are what a knob is called, and what it is for.
type KnobWords struct {
	// Title is short, and Help says what the knob is. Time and Fault name the sides of its chart.
	Title, Help, Time, Fault string
	// goal ends "the shortest that…", where the limit is fixed. cost takes the price, and advice the choice. If that is no
	// time, none is said instead.
	goal, cost, advice, none string
	// needless is said if no run has the fault at all.
	needless string
	// engines has only names that docs/tuning.md gives a source for.
	engines string
}

// Knobs has the words for each.
var Knobs = map[*tuning.Knob]KnobWords{
	tuning.Buffer: {
		Title: "Buffer", Help: "How long a client holds snapshots before it shows them.",
		Time: "Buffer of snapshots (ms)", Fault: "Frames with nothing new (%)",
		goal: "leaves at most 1 % of frames with nothing new", cost: "Others are then seen %.0f ms in the past.",
		advice: "buffer snapshots for %s", needless: "No frame was drawn from the buffer.",
		engines: "Source calls it cl_interp, and Unity’s Netcode for Entities InterpolationTimeMS.",
	},
	tuning.InputBuffer: {
		Title: "On server", Help: "How long the server holds each player’s inputs before it runs them.",
		Time: "Server’s buffer of inputs (ms)", Fault: "Steady motion varies by (%)",
		goal: "evens out motion to within 1 point of the best", cost: "Others then see a key after %.0f ms.",
		advice: "hold inputs on the server for %s", none: "run inputs as they arrive",
		needless: "Nobody moved steadily for long enough to tell.",
		engines:  "The nearest in Unity’s Netcode for Entities is TargetCommandSlack, in ticks.",
	},
	tuning.Smoothing: {
		Title: "Smoothing", Help: "The curve along which a correction is drawn, and its time.",
		Time: "Smoothing time, or a decay’s half-life (ms)", Fault: "Jump or kink, whichever is more (% of the field)",
		cost:   "The picture is then off by %.2f %% on average.",
		advice: "smooth with %s", none: "leave corrections unsmoothed",
		needless: "Nothing was corrected, so there is nothing to smooth.",
	},
	tuning.InputDelay: {
		Title: "Delay", Help: "Under rollback, how long a key waits before it counts.",
		Time: "Input delay under rollback (frames)", Fault: "A rollback goes back (frames)",
		cost: "A key then shows after %.0f ms.", advice: "delay input by %s", none: "add no input delay",
		needless: "Nothing was rolled back.", engines: "GGPO sets it with ggpo_set_frame_delay.",
	},
	tuning.Window: {
		Title: "Window", Help: "Under rollback, how far a machine guesses before it waits.",
		Time: "Prediction window under rollback (frames)", Fault: "Frames spent waiting (%)",
		goal: "leaves at most 1 % of frames waiting", cost: "A rollback then goes back %.1f frames on average.",
		advice: "predict up to %s", needless: "No window could be measured.",
		engines: "GGPO calls it MAX_PREDICTION_FRAMES.",
	},
}

var smoothers = map[converge.Curve]struct{ phrase, engines string }{
	converge.Linear:        {"a linear glide of %s", "Source uses this curve, and calls its time cl_smoothtime."},
	converge.Exponential:   {phrase: "an exponential glide of %s"},
	converge.VelocityBlend: {phrase: "velocity blending over %s"},
	converge.Spring:        {"a spring of %s", "Unity’s spring is Vector3.SmoothDamp, which calls the time smoothTime."},
	converge.Decay:         {phrase: "a decay that halves in %s"},
}

// Trial names what was tried, as in "125 ms", "2 frames" or "a spring of 150 ms".
func Trial(k *tuning.Knob, t *tuning.Trial) string {
	ms := fmt.Sprintf("%g ms", t.Time)
	switch {
	case k.ForRollback:
		return wording.Counted(int(t.Time), "frame")
	case k != tuning.Smoothing:
		return ms
	case t.Time == 0:
		return "a warp"
	default:
		return fmt.Sprintf(smoothers[t.Curve].phrase, ms)
	}
}

// Curve is a smoother's label.
func Curve(c converge.Curve) string { return converge.CurveSetting.Display(setting.Chosen(string(c))) }

// TuningAnswer advises on the run's own technique, and then on rollback if that is another.
func TuningAnswer(s *tuning.Search) (own, detail string) {
	var mine, others []string
	var instead string
	technique := s.Of(tuning.Buffer).Run.Technique().Name
	for _, a := range s.Answers {
		if a.Outcome != tuning.Found {
			continue
		}
		advice := fmt.Sprintf(Knobs[a.Knob].advice, Trial(a.Knob, a.Chosen))
		if a.Chosen.Time == 0 {
			advice = Knobs[a.Knob].none
		}
		if a.Run.Technique().Name == technique {
			mine = append(mine, advice)
		} else {
			others, instead = append(others, advice), otherTechnique(a)
		}
	}
	sparse := slices.ContainsFunc(s.Answers, func(a *tuning.Answer) bool { return a.Outcome == tuning.TooSparse })
	switch {
	case sparse && mine == nil:
		return "The recording is too sparse to tell.", RecordMore
	case sparse:
		return wording.Sentence(wording.Listed(mine)), "The recording is too sparse to tell the rest. " + RecordMore
	case s.Of(tuning.Buffer).Outcome == tuning.Unmet:
		own = "No buffer that was tried is long enough for this connection."
	case mine == nil:
		own = "There is nothing to set for this technique."
	default:
		own = wording.Sentence(wording.Listed(mine))
	}
	if others != nil {
		detail = fmt.Sprintf("With %s instead, %s.", instead, wording.Listed(others))
	}
	return own, detail
}

// otherTechnique names the one that a knob was tried under, where that need not be the run's.
func otherTechnique(a *tuning.Answer) string {
	switch {
	case !a.ForRollback:
		return strings.ToLower(a.Run.Technique().Label)
	case a.Run.Layout().HasServer():
		return "rollback against a server"
	default:
		return "rollback between peers"
	}
}

// KnobOf has the words for an answer's knob, which on a path speak of its unit, and of no keys.
func KnobOf(a *tuning.Answer) KnobWords {
	w := Knobs[a.Knob]
	ruler, _ := a.Run.Ruler()
	switch onPath := a.Run.Path() != nil; {
	case a.Knob == tuning.Smoothing && onPath:
		w.Fault = fmt.Sprintf("Jump or kink, whichever is more (%s)", ruler.Unit)
		w.goal = fmt.Sprintf("keeps the mean jump and kink of %s within %s", otherTechnique(a), Length(a.Limit, ruler.Unit))
		if a.Limit == tuning.UsualStep(a.Run) {
			w.goal += ", the path’s usual step in a tick"
		}
		w.cost = "The picture is then off by %s on average."
	case a.Knob == tuning.Smoothing:
		w.goal = "keeps the mean jump and kink within " + percent(a.Limit) + " of the field"
	case a.Knob == tuning.InputDelay:
		w.goal = "keeps the mean rollback within " + wording.Counted(int(a.Limit), "frame")
	case a.Knob == tuning.InputBuffer && onPath:
		w.cost = "The two screens then differ by %s on average."
	}
	if a.ForRollback {
		w.goal += ", for " + otherTechnique(a)
	}
	return w
}

// unitOf is a metric's unit in a run.
func unitOf(m *measure.Metric, s *scenario.Scenario) string {
	if ruler, _ := s.Ruler(); m.InPercent() != nil {
		return ruler.Unit
	}
	return m.Unit
}

// Tuned says what was found for a knob. The choice is spelled by name, as a phrase or as flags.
func Tuned(a *tuning.Answer, name func(*tuning.Trial) string) string {
	w := KnobOf(a)
	switch a.Outcome {
	case tuning.Found:
		best := "shortest"
		if a.Trials[0].Curve != a.Trials[len(a.Trials)-1].Curve {
			best = "most accurate"
		}
		var price any = a.Chosen.Price.Value
		if a.Price.InPercent() != nil {
			price = Length(a.Chosen.Price.Value, unitOf(a.Price, a.Run))
		}
		return fmt.Sprintf("%s is the %s that %s. "+w.cost, name(a.Chosen), best, w.goal, price)
	case tuning.Kept:
		return name(a.Chosen) + " was given, so no other was tried."
	case tuning.Unmet:
		return "None of these " + w.goal + "."
	case tuning.Needless:
		return w.needless
	case tuning.Idle:
		return fmt.Sprintf("No effect from %s: %s.", a.Key, WhyIdle(a.Why))
	case tuning.TooSparse:
		choice := func(t *tuning.Trial) string {
			if t == nil {
				return "none of these"
			}
			return Trial(a.Knob, t)
		}
		return fmt.Sprintf("The recording is too sparse to tell: %s if each delay lasts until the next ping, "+
			"and %s if it is brief. %s", choice(a.Chosen), choice(a.IfBrief), RecordMore)
	case tuning.Unsuited:
		return "This belongs to rollback, which replays keys, and a path has none."
	case tuning.Skipped:
		return "This was not tried, as the recording is too sparse."
	default:
		return w.Help
	}
}

// TunedNote says what engines call a knob that was found, and what may surprise in its figures. It may be empty.
func TunedNote(a *tuning.Answer) string {
	switch {
	case a.Outcome != tuning.Found:
		return ""
	case a.Knob == tuning.InputDelay && a.Trials[len(a.Trials)-1].Fault().Value > a.Chosen.Fault().Value:
		return Knobs[a.Knob].engines + " A long delay leaves only the rare, deep rollbacks, so their mean rises."
	case a.Knob == tuning.Smoothing && a.Chosen.Time > 0:
		return smoothers[a.Chosen.Curve].engines
	default:
		return Knobs[a.Knob].engines
	}
}

// TuningError adds what to do, to an error that a better recording would cure.
func TuningError(err error) error {
	if errors.As(err, new(tuning.TooFewPingsError)) {
		return fmt.Errorf("%w. %s", err, strings.TrimSuffix(RecordMore, "."))
	}
	return err
}

// TuningTable has a row for each figure of each trial, under a row of names.
func TuningTable(s *tuning.Search) [][]string {
	table := [][]string{{"answer", "settings", "chosen", "metric", "worst"}}
	for _, a := range s.Answers {
		for i := range a.Trials {
			t := &a.Trials[i]
			var settings []string
			for _, p := range t.Settings {
				settings = append(settings, p.Key.String()+"="+p.Key.Format(p.Value))
			}
			chosen := strconv.FormatBool(t == a.Chosen && a.Outcome == tuning.Found)
			for j, m := range a.Metrics() {
				if r := t.Readings(); a.Measured() && r[j].Valid {
					table = append(table, []string{
						a.Key.Name, strings.Join(settings, "&"), chosen, m.Name, strconv.FormatFloat(r[j].Value, 'f', 2, 64),
					})
				}
			}
		}
	}
	return table
}

// TrialTable has a row for each of a knob's trials, under a row of headings.
func TrialTable(a *tuning.Answer, format func(measure.Reading) string) [][]string {
	head := []string{a.Key.Name}
	if a.Knob == tuning.Smoothing {
		head[0] = "Smoother"
	}
	for _, m := range a.Metrics() {
		head = append(head, m.Label+", "+unitOf(m, a.Run))
	}
	table := [][]string{head}
	for _, t := range a.Trials {
		row := []string{a.Run.Values().Display(a.Key.Setting, t.Settings[len(t.Settings)-1].Value)}
		if t.Curve != "" {
			row[0] = Curve(t.Curve) + ", " + row[0]
		}
		for _, r := range t.Readings() {
			row = append(row, format(r))
		}
		table = append(table, row)
	}
	return table
}
