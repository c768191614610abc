package page

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Request is something that a page needs the app for.
type Request uint8

// The requests.
const (
	NoRequest Request = iota
	// PickRecording lets the user choose a file, which may come back as a new base.
	PickRecording
	// LabSettings asks for the Lab's scenario as the base.
	LabSettings
)

// Rebaser is a page that can take its base scenario from outside.
type Rebaser interface {
	Page
	// Rebase leaves the page as it was if it fails.
	Rebase(*scenario.Scenario) error
	// TakeRequest reports each request once.
	TakeRequest() Request
}

// BaseControls is the controls of a page's base scenario: the game and the network.
type BaseControls struct{ request Request }

// TakeRequest is for Rebaser.
func (b *BaseControls) TakeRequest() (r Request) {
	r, b.request = b.request, NoRequest
	return r
}

// BaseOf is a scenario as a base for runs of any technique: without its own, without its picture's settings, and with
// bots in the place of people, who act on what is drawn as they did.
func BaseOf(s *scenario.Scenario) (*scenario.Scenario, error) {
	v := s.Alone().Values()
	if s.Keyboards().Live() {
		v = s.Fresh(world.Instant(s.Duration())).Alone().Values().Without(scenario.Control.All())
	}
	v = v.Only(func(key setting.Key) bool { return !scenario.IsViewing(key.Setting) && key.Setting != scenario.Views })
	v = v.Without(scenario.BotsSee.All())
	if t := s.Technique(); !s.Layout().HasServer() && (len(t.Topologies()) == 1 || s.Layout().Topology() == t.Shows) {
		v = v.Without(scenario.Topology.All()).Without(scenario.EditsSetting.All())
	}
	for _, standIn := range [...]*technique.Technique{&technique.Naive, &technique.TimeWarp} {
		if plain, err := scenario.New(v.With(scenario.Technique.All(), setting.Chosen(standIn.Name))); err == nil {
			return plain, nil
		}
	}
	return scenario.New(v) // Neither suits a path, or has a mistake to make.
}

// Unstaged has bots play on from the usual start, for the usual time, in place of a staged moment. Its tapes press a few
// keys and then rest, which says nothing about a whole game.
func Unstaged(s *scenario.Scenario) *scenario.Scenario {
	if !taped(s) {
		return s
	}
	v := s.Fresh(world.Instant(s.Duration())).Values().Only(func(key setting.Key) bool {
		return !stages(key.Setting) && !scenario.IsViewing(key.Setting)
	})
	if slices.ContainsFunc(s.Keyboards(), func(k scenario.Keyboard) bool { return k.Control == scenario.Taped }) {
		v = v.Without(scenario.Duration.All())
	}
	played, err := scenario.New(v)
	if err != nil {
		return s
	}
	return played
}

func taped(s *scenario.Scenario) bool {
	return slices.ContainsFunc(s.Keyboards(), func(k scenario.Keyboard) bool { return k.Control != scenario.Bot })
}

func stages(set *setting.Setting) bool { return scenario.IsPlaying(set) || set == scenario.Start }

// Edit draws the control of one key, and returns the scenario as the user has left it.
func Edit(f *form.Form, s *scenario.Scenario, key setting.Key) *scenario.Scenario {
	now := s.Values().Get(key)
	shown := s.Display(s.Values(), key, now)
	// Some of a page's runs may be between peers, whose ping crosses two links.
	if key.Setting == network.Latency && !s.Layout().Named() {
		if ping, known := s.Layout().Ping(s.Values(), key); known {
			shown = fmt.Sprintf("%s (server ping %.6g)", s.Values().Display(key.Setting, now), world.Milliseconds(ping))
		}
	}
	offered := *key.Setting
	offered.Choices = s.Choices(key.Setting)
	control := key
	if key.Mine != "" {
		control.Setting = &offered
	}
	value, changed := f.SettingShown(control, now, shown)
	if !changed {
		return s
	}
	edited, pairs := s, []scenario.Pair{{Key: key, Value: value}}
	if key.Setting == scenario.Game {
		edited = Unstaged(s)
		if value.Word == game.Path.Name && !s.Technique().FollowsPaths {
			pairs = slices.Insert(pairs, 0, scenario.Word(scenario.Technique.All(), technique.Prediction.Name))
		}
	}
	edited, err := edited.Choosing(key, value).WithAll(pairs...)
	if err != nil {
		f.UI.Toast.Error(err.Error() + ".")
		return s
	}
	return edited
}

// Network draws the controls of the links, but for the keys that the page sets by other means.
func (b *BaseControls) Network(f *form.Form, s *scenario.Scenario, taken func(setting.Key) bool) *scenario.Scenario {
	f.Heading("measure/network", "Network, one way")
	recorded := 0
	for p := range s.Players() {
		if up, down := s.Recordings().On(p); up != nil || down != nil {
			recorded++
			f.Note("recording/"+p.String(), fmt.Sprintf(words.IsRecorded, p, words.Replay(cmp.Or(up, down), s.Duration())))
			if f.UI.Button("recording/remove/"+p.String(), f.Row(), fmt.Sprintf("Remove %s’s recording", p), kit.Normal) {
				return s.WithoutRecording(p)
			}
		}
	}
	keys := []setting.Key{network.Profile.All()}
	for p := range s.Players() {
		if up, down := s.Recordings().On(p); up == nil || down == nil {
			keys = append(keys, network.Latency.For(int(p)))
		}
	}
	if recorded < int(s.Players()) {
		for _, key := range slices.DeleteFunc(append(keys, network.Jitter.All(), network.Loss.All()), taken) {
			s = Edit(f, s, key)
		}
	}
	f.CutTop(4)
	b.button(f, "recording/pick", "Replay my connection…", PickRecording,
		"Pick a ping log or a table of round trips. You can also drop one on the app.")
	b.button(f, "measure/from-lab", "Use the Lab’s settings", LabSettings,
		"Take the game, the network and every other setting from the Lab.")
	return s
}

func (b *BaseControls) button(f *form.Form, id, label string, request Request, help string) {
	r := f.Row()
	if f.UI.Button(id, r, label, kit.Normal) {
		b.request = request
	}
	f.UI.Hint(r, help)
}
