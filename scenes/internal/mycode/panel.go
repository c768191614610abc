// Package mycode is the Lab's panel of a user's own code, and the copies of that code which the device keeps.
package mycode

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/xslices"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drafts"
	"github.com/laglab/laglab/scenes/internal/editor"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/playback"
)

// Panel edits the code of the scenario on screen.
type Panel struct {
	*playback.Playback
	kept   Kept
	author drafts.Author
	editor editor.Editor
	// draft is the text in the editor. It is the scenario's code, unless that is empty or the draft too long.
	draft, code string
	// chosen and called are the scenario's functions, and function is the one of them that was chosen last.
	chosen, called []script.Function
	function       script.Function
	// arriving holds until its run is on screen, with the table that takes some of the editor's room.
	arriving bool

	seen   sight
	remark editor.Remark
	// others are the kept texts that are not on screen, and menu offers them.
	others []string
	menu   []kit.Item
}

// sight is all that the panel's words depend on.
type sight struct {
	scenario, shown *scenario.Scenario
	failure         *script.Error
	results         *measure.Results
	draft, latest   string
}

// NewPanel returns the panel of a playback, whose choices of Mine then begin from the code that is kept.
func NewPanel(pb *playback.Playback, kept Kept) *Panel {
	pb.Editor.KeptCode = kept.Latest
	return &Panel{Playback: pb, kept: kept, editor: editor.Editor{ID: scenario.MyCode.Name, Title: scenario.MyCode.Label}}
}

// Function is the one that the panel is about. It is empty while no setting is at Mine, and there is no panel.
func (p *Panel) Function() script.Function { return p.function }

// Update follows the scenario and its run, of which there must be one on screen.
func (p *Panel) Update() {
	if s := p.Scenario(); s != p.seen.scenario {
		p.follow(s)
		p.seen = sight{scenario: s}
	}
	if p.function == "" {
		return
	}
	if p.arriving {
		p.editor.ScrollTo(lineOf(p.draft, p.function))
		p.arriving = p.Busy()
	}
	now := sight{p.Scenario(), p.Focused().Scenario, p.Failure(), p.WholeResults(), p.draft, p.kept.Latest()}
	if now != p.seen {
		p.seen, p.remark = now, p.remarkOn(&now)
		p.listOthers()
	}
}

func (p *Panel) follow(s *scenario.Scenario) {
	was, before := p.function, p.chosen
	p.chosen, p.called = playback.Chosen(s), s.Mine()
	fresh := xslices.Find(p.chosen, func(f script.Function) bool { return !slices.Contains(before, f) })
	if !slices.Contains(p.called, p.function) {
		p.function = ""
	}
	first := func(all []script.Function) script.Function { return append(slices.Clip(all), "")[0] }
	if !slices.Contains(p.called, fresh) {
		fresh = ""
	}
	p.function = cmp.Or(fresh, p.function, first(p.called), first(p.chosen))
	if s.Code() != p.code || p.function != was {
		p.code, p.draft = s.Code(), s.Code()
		if p.code == "" && p.function != "" { // The starter is what runs.
			p.draft = p.function.Starter()
		}
	}
	p.arriving = p.arriving || p.function != was
}

// lineOf is where a function starts, with the comment above it.
func lineOf(code string, f script.Function) int {
	lines := strings.Split(code, "\n")
	at := slices.IndexFunc(lines, func(line string) bool { return script.Defines(line, f) })
	for at > 0 && strings.HasPrefix(lines[at-1], "#") {
		at--
	}
	return max(at, 0) + 1
}

func (p *Panel) remarkOn(now *sight) editor.Remark {
	f, s := p.function, now.scenario
	note := func(format string, args ...any) editor.Remark {
		return editor.Remark{Text: fmt.Sprintf(format, args...)}
	}
	switch {
	case len(p.draft) > script.MaxBytes:
		return editor.TooLong
	case !slices.Contains(p.called, f):
		return note("This run of %s never calls %s. Choose it above for one that does.", s.Technique().Label, f)
	case now.failure != nil && now.shown.Code() == "":
		return editor.Failure(now.failure, "The picture is of the example.")
	case now.failure != nil:
		return editor.Failure(now.failure, editor.LastGood)
	case !script.Defines(p.draft, f):
		return note("There is no “def %s:”, so the example runs in its place.", f.Signature())
	case f == script.Converge && now.results != nil && now.results.Overall(measure.Corrections, measure.Mean).Value == 0:
		return note("Nothing is corrected in this run, so it never calls converge. Try more latency, or another preset.")
	}
	return editor.Remark{}
}

func (p *Panel) listOthers() {
	p.others = xslices.Filter(p.kept.All(), func(text string) bool { return !strings.HasPrefix(p.draft, text) })
	p.menu = editor.Menu("Also kept on this device", p.others, p.draft)
}

// write takes the user's edit of the draft.
func (p *Panel) write(text string) {
	was := cmp.Or(p.code, p.draft)
	p.draft = text
	if s, err := playback.WithCode(p.Scenario(), text); err == nil {
		p.code = text
		p.Load(s)
		own := p.author.Write(was, text)
		p.UI.Later(func() { p.kept.Edit(own, text) })
	}
}

// restore shows a text that is kept.
func (p *Panel) restore(text string) {
	p.code = text
	p.write(text)
	p.Load(Using(p.Scenario()))
}

// Draw fills r.
func (p *Panel) Draw(r render.Rect) {
	if latest := p.kept.Latest(); len(p.others) > 0 && p.others[0] == latest && !p.UI.Hidden.Has(kit.Handles|kit.Settings) {
		p.drawWayBack(r.CutTop(p.UI.ControlHeight(kit.RowHeight)), latest)
		r.CutTop(gap)
	}
	head := p.drawHead
	if p.UI.Hidden.Has(kit.Settings) {
		head = nil
	}
	shown := p.draft
	text := p.editor.Draw(p.UI, r, shown, p.remark, head)
	if text != shown {
		p.write(text)
	}
}

const gap render.Px = 6

func (p *Panel) drawWayBack(r render.Rect, latest string) {
	const text, label = "This is not the code you last wrote.", "Back to mine"
	ui := p.UI
	if ui.Button("my-code/back", r.CutRight(kit.ButtonWidth(label)), label, kit.Selected) {
		ui.Later(func() { p.restore(latest) })
	}
	r = r.Inset(gap, 0)
	ui.Reader.Say("my-code/other", host.RoleParagraph, r, text)
	ui.FitWords(r, text, ui.Theme.Muted)
}

var functionItems = xslices.Map(script.Functions, func(f script.Function) kit.Item {
	return kit.Item{Title: string(f), Detail: "Write " + f.Signature() + ", in a run that calls it."}
})

func (p *Panel) drawHead(r render.Rect) {
	const menuWidth, tabsWidth = 104, 340
	ui, title := p.UI, p.editor.Title
	r.W += gap
	closer := r.CutRight(r.H)
	if len(p.menu) == 0 {
		ui.List.TextIn(r.CutLeft(render.Heading.Width(title)+1), render.Left, title, render.Heading, ui.Theme.Text)
	} else if i, picked := ui.Dropdown("my-code/kept", r.CutLeft(menuWidth), title, p.menu, -1); picked {
		text := p.others[i]
		ui.Later(func() { p.restore(text) })
	}
	r.CutLeft(gap)
	selected := -1
	if slices.Contains(p.called, p.function) {
		selected = slices.Index(script.Functions, p.function)
	}
	if i, changed := ui.Tabs("function", r.CutRight(min(r.W, tabsWidth)), "Function", functionItems, selected); changed {
		f := script.Functions[i]
		p.Load(p.Editor.Supplied(Calling(p.Scenario(), f), scenario.SettingOf(f)))
	}
	if ui.IconButton("my-code/close", closer, kit.IconClose, "Back to the built-in choices", kit.Quiet) {
		p.Load(BuiltIn(p.Scenario()))
	}
}
