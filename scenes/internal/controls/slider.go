package controls

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/laglab/laglab/model/network"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/technique"
	"github.com/laglab/laglab/model/technique/shared"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// SliderHeight is the height that the control of a number takes.
func (ct *Controls) SliderHeight() render.Px {
	if ct.UI.In.Device.Touch {
		return 58
	}
	return 42
}

// addRow adds a control that is as high as a slider.
func (c *Lister) addRow(draw func(render.Rect)) {
	ct := c.controls
	c.Add(func(column *render.Rect) { draw(column.CutTop(ct.SliderHeight())) })
}

// Latency is the slider of a link under a title that holds its value, or what stands in for it under a recording.
func (c *Lister) Latency(key setting.Key, title func(delay string) string) func(render.Rect) {
	if p, recorded := c.recordedPlayer(key); recorded {
		draw := c.recorded(p, "recording/remove/")
		return func(r render.Rect) { draw(r.CutTop(c.controls.UI.ControlHeight(titleHeight))) }
	}
	return c.slider(key, title)
}

func (c *Lister) slider(key setting.Key, title func(value string) string) func(render.Rect) {
	ct, id, scale := c.controls, controlID(key), Scale{key.Setting}
	value, same := c.value(key)
	slider := kit.Slider{
		Label: Label(key), Value: c.wording(key, value), Plain: key.Format(value), Help: key.Help, Position: scale.Position(value),
	}
	from, auto := value, same && value.Word == setting.Auto
	switch {
	case !same:
		slider.Value, slider.Plain = c.mixedWording(key), ""
	case auto:
		if meant, known := c.autoBySettings(key.Setting); known {
			from, slider.Value, slider.Position = meant, "auto: "+c.wording(key, meant), scale.Position(meant)
		}
	}
	if title != nil && same && !auto {
		slider.Title = title(key.Display(value))
		slider.Aside = "one way"
		if ping, known := ct.Scenario().Layout().Ping(c.values, key); known {
			slider.Aside = fmt.Sprintf("ping %g ms", world.Milliseconds(ping))
		}
	}
	return func(r render.Rect) {
		shown, from := slider, from
		if p, named := key.Player(); named {
			shown.Color = ct.UI.Theme.Players[p]
		}
		if auto {
			if ms := world.Milliseconds(ct.autoByMachine(key.Setting)); ms > 0 {
				from = setting.Number(math.Round(ms))
				shown.Value, shown.Position = figure.Number("auto: %.0f ms", ms, 1), scale.Position(from)
			}
		}
		if title != nil && ct.UI.Hidden.Has(kit.Settings) {
			text := cmp.Or(shown.Title, shown.Label+" "+shown.Value)
			ct.UI.List.TextIn(r.CutTop(titleHeight), render.Left, text, render.Value, cmp.Or(shown.Color, ct.UI.Theme.Text))
			return
		}
		switch change := ct.UI.Slider(id, r, shown); {
		case change.Action == kit.Moved && (!same || scale.Value(change.Position) != value):
			ct.Editor.Set(key, scale.Value(change.Position))
		case change.Action == kit.Nudged:
			ct.Editor.Set(key, scale.Nudge(from, change.Steps))
		case change.Action == kit.Typed:
			ct.setTyped(key, change.Text)
		}
	}
}

// wording is how a slider shows a value.
func (c *Lister) wording(key setting.Key, value setting.Value) string {
	switch words := c.controls.Scenario().Display(c.values, key, value); {
	case value.Word != "":
		return words
	case key.Unit == setting.Plain:
		ruler, _ := c.controls.Scenario().Ruler()
		return words + ruler.Symbol(key.Setting)
	case key.Setting == scenario.ShoveEvery && value.Number == 0:
		return "never"
	default:
		return words
	}
}

// mixedWording is for a key that covers several values.
func (c *Lister) mixedWording(key setting.Key) string {
	if _, named := key.Player(); named && key.Setting == network.Latency {
		return fmt.Sprintf("%g up, %g down", c.values.Number(key.Going(setting.Up)), c.values.Number(key.Going(setting.Down)))
	}
	return "mixed"
}

// autoBySettings is for a setting whose value follows from the others. It is not known where pairs of peers differ.
func (c *Lister) autoBySettings(set *setting.Setting) (value setting.Value, known bool) {
	s := c.controls.Scenario()
	if own, ok := s.GamesOwn(set); ok {
		return own, true
	}
	values := c.values
	if set == network.PeerLatency {
		values = values.Only(func(k setting.Key) bool { return !slices.Contains(network.ServerLatencies, k.Setting) })
	}
	nodes := s.Layout().Nodes()
	for _, from := range nodes {
		for _, to := range nodes {
			if !s.Layout().Linked(from, to) || !setsLatency(set, from, to) {
				continue
			}
			link := network.Between(values, from, to)
			ms := setting.Number(world.Milliseconds(link.Latency))
			if known && ms != value || link.Replays[0] != nil || link.Replays[1] != nil {
				return value, false
			}
			value, known = ms, true
		}
	}
	return value, known
}

// setsLatency reports whether a setting gives the latency between two peers or two mirrored servers.
func setsLatency(set *setting.Setting, a, b node.ID) bool {
	if a.IsPlayer() != b.IsPlayer() {
		return false
	}
	return set == network.PeerLatency || !a.IsPlayer() && set == network.ServerLatency(a, b)
}

// autoByMachine is for a setting whose value a machine works out as it goes: what A, or the server that it is about, has
// chosen at the playhead. It is 0 for any other setting.
func (ct *Controls) autoByMachine(set *setting.Setting) time.Duration {
	run, chooser := ct.Focused(), node.Of(world.A)
	if run == nil {
		return 0
	}
	if server := slices.Index(shared.ServerInputDelays, set); server >= 0 {
		chooser = node.S1 + node.ID(server)
	}
	i, ok := run.Meter.Trace.FrameAt(chooser, ct.Playhead.At())
	if !ok {
		return 0
	}
	frame := run.Meter.Trace.Frames.At(i)
	return technique.AutoValue(set, frame.Lag, frame.RoundTrip, run.Scenario.TickLength())
}
