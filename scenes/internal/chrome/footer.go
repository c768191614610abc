package chrome

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Run is what a bar says of the Lab or of Compare. It is zero for any other tab.
type Run struct {
	Title   string
	Playing bool
}

// drawRun stands in for the play button and the settings, where the tab is without them. It takes its room from r.
func (b *Bar) drawRun(r *render.Rect, run Run, font render.Font) {
	if run.Title != "" && b.UI.Hidden.Has(kit.Transport) {
		icon, label := kit.IconPlay, "Play"
		if run.Playing {
			icon, label = kit.IconPause, "Pause"
		}
		b.iconButton("footer/play", r.CutLeft(r.H), icon, label, kit.Primary, TogglePlay)
		r.CutLeft(2 * buttonGap)
	}
	if run.Title != "" && b.UI.Hidden.Has(kit.Settings) && font.Fits(run.Title, r.W) {
		title := r.CutLeft(font.Width(run.Title) + 14)
		b.UI.List.TextIn(title, render.Left, run.Title, font, b.UI.Theme.Text)
		b.UI.Reader.Say("footer/title", host.RoleParagraph, title, run.Title)
	}
}

// Footer is the strip under an embedded app.
type Footer struct {
	*Bar
	// HasKeys says that someone has chosen to play, so that the keys which would scroll the page are the app's.
	HasKeys bool
	played  bool
}

// Update gives the app the keys when a person begins to play, and takes them back on Escape or a click elsewhere.
func (f *Footer) Update(played bool) {
	in := f.UI.In
	f.HasKeys = (f.HasKeys || played && !f.played) && !in.Device.Deaf && !in.Struck.Has(host.KeyEscape)
	f.played = played
}

// Draw draws it in r.
func (f *Footer) Draw(r render.Rect, run Run) {
	f.drawBand(r, r.Y)
	r = r.Inset(6, 3)
	cut := func(width render.Px) render.Rect {
		defer r.CutRight(buttonGap)
		return r.CutRight(width)
	}
	help, full, keys := cut(r.H), cut(r.H), render.Rect{}
	const take, taken = "Use the arrow keys", "Esc frees the keys"
	if in := f.UI.In; in.Device.Embedded && !in.Device.Touch && !in.FullScreen {
		keys = cut(max(kit.ButtonWidth(take), kit.ButtonWidth(taken)))
	}
	if r.W > 2*markWidth {
		f.drawMark(r.CutLeft(markWidth).Center())
	}
	f.drawRun(&r, run, render.Value)
	if f.Pace.slow() && f.UI.Hidden.Has(kit.Header) {
		f.drawSlowNotice(r, help)
	}
	if label := take; !keys.Empty() {
		if f.HasKeys {
			label = taken
		}
		if f.UI.Button("footer/keys", keys, label, kit.LookOf(f.HasKeys)) {
			f.HasKeys = !f.HasKeys
		}
		f.UI.Hint(keys, "The arrows and Space scroll the page, until you choose to play with them.")
	}
	look, command := kit.Normal, FullScreen
	if f.UI.In.FullScreen {
		look, command = kit.Selected, LeaveFullScreen
	}
	f.iconButton("full-screen", full, kit.IconFullScreen, "Full screen", look, command)
	f.drawHelpButton("footer/help", help)
}
