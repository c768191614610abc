// Package narration says what is happening in a run: the banner, the jumps from one event to the next, and the replay
// of a rollback.
package narration

import (
	"fmt"
	"slices"
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/figure/workings"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/controls"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// Narrator keeps one sentence about the focused run on screen for long enough to be read.
type Narrator struct {
	*playback.Playback
	Replay *Replay
	// OffScreen holds the players whose screens the scene leaves out. No story is about them.
	OffScreen node.Set
	telling
	prints prints
}

// telling is all that starts afresh with a run.
type telling struct {
	// Story is the one in the banner, if one is Told.
	Story words.Story
	Told  bool
	age   time.Duration
	// Selected says that the user asked for the story, so that it stays. That put the playhead at selectedAt.
	Selected   bool
	selectedAt world.Instant
	// asked is what they chose, which a story may trace back to another subject.
	asked explain.Subject
	// about and at are what the story was chosen for, and kept is where the trace began then.
	about    *scenario.Scenario
	at, kept world.Instant
	// consequence is what the Story says, if that is about an edited packet.
	consequence *explain.Consequence
	// opening is what the banner says while there is no story.
	opening string
	// staging is the staged moment that the run plays, if it has a dispute to wait for.
	staging *scenario.Preset
	// symptom says that the opening tells of a mistake's symptom, which any other story would draw the eye from.
	symptom bool
	// special says that the opening tells of an add-on, a cheat or some machinery, beside which a key press is no news.
	special bool
	// described is the instant that the opening describes, if it is a preset's.
	described world.Instant
}

// Reset forgets the story, and closes its replay.
func (n *Narrator) Reset() { n.telling, n.Replay.slow = telling{}, nil }

// Selection is what the user asked about, and the instant to look for its neighbours from. If the playhead has moved since,
// there is none, and that is the playhead.
func (n *Narrator) Selection() (asked explain.Subject, from world.Instant) {
	// The playhead stands at the end of the selected story, which may be well after what it is about.
	if n.Selected && n.selectedAt == n.Playhead.At() {
		return n.asked, n.Story.Subject.At
	}
	return explain.Subject{}, n.Playhead.At()
}

const (
	readingTime = 4 * time.Second
	// recently is how far back a paused picture still shows the marks of what happened.
	recently = 1400 * time.Millisecond
	justNow  = 300 * time.Millisecond

	invitation = "Drag a latency slider and watch the screens disagree. Press a player’s keys to feel it yourself."
	// smallInvitation is for a screen with no sliders in sight.
	smallInvitation = "Change a latency in the settings, and watch the screens disagree."
)

func (n *Narrator) explainer() explain.Explainer {
	return explain.Explainer{Meter: n.Moment.Meter, Hidden: n.OffScreen}
}

// Choose pauses at the end of a subject's story, and keeps that on screen.
func (n *Narrator) Choose(subject explain.Subject) {
	story := words.Tell(n.Moment.Meter, subject)
	n.Playhead.Jump(story.Until)
	n.Story, n.Told, n.Selected, n.consequence = story, true, true, nil
	n.about, n.selectedAt, n.asked = n.Moment.Scenario, n.Playhead.At(), subject
}

// Dismiss leaves the choice of story to the narrator again.
func (n *Narrator) Dismiss() {
	if n.Selected {
		n.Selected, n.at = false, playback.Never
	}
}

// Update chooses the story for this frame's Moment.
func (n *Narrator) Update() {
	m := &n.Moment
	n.age += n.UI.In.Elapsed
	n.prints.update(n.Readable())
	n.Playhead.Lingering = n.nearDispute()
	// Once a person has taken over, each key makes a new scenario, whose past is the same.
	changed := n.about != m.Scenario && (!m.Scenario.Keyboards().Live() || !n.Playhead.Playing() || n.about == nil ||
		!n.about.Keyboards().Live())
	if changed {
		n.introduce(m.Scenario)
	}
	c := m.Consequence
	if c != nil && !n.Playhead.Playing() && n.offTimeline(c.Packet.At, c.Last()) {
		c = nil
	}
	if n.consequence != nil && c == nil && !n.Selected {
		n.Told, n.consequence, n.at = false, nil, playback.Never
	}
	if n.Selected {
		n.keepSelection(changed)
	}
	switch {
	case c != nil && (!n.Selected || n.Story.Subject == c.Packet):
		n.tellConsequence(c)
	case n.Selected, n.Playhead.Slowed() && !changed:
	case n.symptom:
		n.Told = false
	case n.staging != nil:
		n.followStaging(changed)
	case !n.Playhead.Playing() && (changed || n.at != m.At || n.kept != m.Meter.Trace.From), changed && n.Told:
		n.tellOnScreen()
		n.Told = n.Told && (n.Story.Disputed || m.At != n.described || n.OffScreen != 0)
	case n.Playhead.Playing():
		n.keepUp()
	}
	if n.Told && !n.Selected && !n.Playhead.Playing() && n.offTimeline(n.Story.From, n.Story.Until) {
		n.tellOnScreen() // The paused picture no longer shows the story.
		if scenario.PresetOf(m.Scenario) == nil {
			n.opening = invitation // It may have said that nothing has been taken back.
		}
	}
	n.about, n.at, n.kept = m.Scenario, m.At, m.Meter.Trace.From
}

// offTimeline reports whether all of a stretch lies beyond the ends of a timeline that follows the playhead.
func (n *Narrator) offTimeline(from, until world.Instant) bool {
	span, at := n.Scenario().Values().Duration(scenario.Span.All()), n.Playhead.At()
	left := max(at.Add(-span*3/4), 0)
	return until < left || from > left.Add(span)
}

// tellConsequence tells of an edited packet by what it changed.
func (n *Narrator) tellConsequence(c *explain.Consequence) {
	if n.consequence != c {
		n.tell(c.Packet, true)
		text := words.Consequence(n.Moment.Scenario, c)
		n.Story.Text, n.Story.Gist, n.consequence = text, text, c
		n.Story.Until = max(n.Story.Until, c.Last())
	}
}

// nearDispute reports whether playing should slow, because an event is about to be taken back or just was.
func (n *Narrator) nearDispute() bool {
	const before, after = 250 * time.Millisecond, 400 * time.Millisecond // A smooth has time to end.
	if s := n.Scenario(); !s.View().SlowsDown() || s.Keyboards().Live() {
		return false
	}
	_, found := n.explainer().Dispute(n.Moment.At.Add(-after), min(n.Moment.At.Add(before), n.Moment.Meter.Until()))
	return found
}

// onShowSince is the earliest instant that both the marks and the timeline still show.
func onShowSince(m *figure.Moment) world.Instant {
	return m.At.Add(-min(recently, m.Scenario.Values().Duration(scenario.Span.All())*7/10))
}

func (n *Narrator) tellOnScreen() {
	subject, found := n.onScreen()
	n.tell(subject, found && n.worthTelling(subject))
}

// onScreen picks what a still picture most needs to have explained. While a player stands waiting, that is this wait,
// and not one that is over.
func (n *Narrator) onScreen() (explain.Subject, bool) {
	m := &n.Moment
	subject, found := n.explainer().Striking(onShowSince(m), m.At)
	if t := subject.Topic; found && t != explain.AboutWait && t != explain.AboutKey && t != explain.AboutPacket {
		return subject, true
	}
	stalled := func(id node.ID) bool {
		i, ok := m.Meter.Trace.FrameAt(id, m.At)
		return ok && id.IsPlayer() && m.Meter.Trace.Frames.At(i).Starved()
	}
	if slices.ContainsFunc(m.Scenario.View().Shown(), stalled) {
		wait, ok := n.explainer().Next(explain.AboutWait, m.At, false)
		if ok && wait.At > m.At && words.Tell(n.Moment.Meter, wait).From <= m.At {
			return wait, true
		}
	}
	return subject, found
}

func (n *Narrator) introduce(s *scenario.Scenario) {
	n.opening, n.staging, n.symptom, n.special, n.described = invitation, nil, false, false, playback.Never
	if technique := s.Technique(); technique.Guesses || technique.RollsBack {
		n.staging = scenario.StagingOf(s)
	}
	if preset := scenario.PresetOf(s); preset != nil && preset.Watch != "" {
		n.opening, n.symptom, n.described = preset.Watch, preset.Mistake() != nil, preset.Moment
		n.special = workings.Unusual(s) || controls.OptionInUse(s) != nil
	} else if n.staging != nil {
		// What the preset says to watch for may not happen with these settings.
		n.opening = fmt.Sprintf("%s, with other settings. Nothing has been taken back so far.", n.staging.Label)
	}
}

// followStaging tells only what a moment was staged for: its dispute or, in a run with none, its largest correction.
func (n *Narrator) followStaging(changed bool) {
	m := &n.Moment
	if !changed && n.at == m.At {
		return
	}
	subject, found := n.explainer().Dispute(0, m.At)
	if !found && m.At >= n.staging.Moment {
		if _, coming := n.explainer().Dispute(m.At, m.Meter.Until()); !coming {
			subject, found = n.explainer().LargestCorrection(m.At)
		}
	}
	// One round is too short to read the sentence in, so it stays for the next. One that was dismissed does not.
	afresh := changed || !n.Playhead.Playing() || n.at == playback.Never
	if afresh || found && (!n.Told || subject.At > n.Story.Subject.At) {
		n.tell(subject, found)
	}
}

func (n *Narrator) worthTelling(s explain.Subject) bool {
	return !n.special || s.Topic != explain.AboutKey
}

func (n *Narrator) tell(subject explain.Subject, found bool) {
	n.Told, n.age, n.consequence = found, 0, nil
	if found {
		n.Story = words.Tell(n.Moment.Meter, subject)
	}
}

// keepSelection follows the selection into a changed run, and lets it go once the playhead has left it behind.
func (n *Narrator) keepSelection(changed bool) {
	if changed {
		n.tell(n.explainer().Find(n.Story.Subject))
	}
	if !n.Told || !n.Playhead.Slowed() && n.offTimeline(n.Story.From, n.Story.Until) {
		n.Dismiss()
	}
}

// keepUp moves on to a newer story when the last has been read. Only a dispute cuts another short.
func (n *Narrator) keepUp() {
	m := &n.Moment
	loop, looping := n.Loop()
	if !looping {
		loop = scenario.Stretch{To: n.End()}
	}
	// In a short loop the dispute is what there is to see, so its sentence stays from one round to the next.
	const shortLoop = 2 * readingTime
	disputed := n.Told && n.Story.Disputed
	comesRound := !m.Scenario.Keyboards().Live() && n.Story.Until >= loop.From && n.Story.Until <= loop.To
	if disputed && comesRound && loop.To.Sub(loop.From) < shortLoop {
		return
	}
	var subject explain.Subject
	var found bool
	if n.age >= readingTime {
		subject, found = n.explainer().Striking(m.At.Add(-justNow), m.At)
	} else if n.Told && !disputed {
		subject, found = n.explainer().Dispute(m.At.Add(-justNow), m.At)
	}
	if found && n.worthTelling(subject) && (!n.Told || subject != n.Story.Subject) {
		n.tell(subject, true)
	} else if n.age >= readingTime && (n.Story.Until < onShowSince(m) || n.Story.From > m.At) {
		n.Told = false // It has been read, and what it tells of has left the screen.
	}
}
