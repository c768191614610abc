package kit

import (
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
)

const (
	barWidth      render.Px = 12 // that takes the pointer; the thumb is drawn thinner
	shortestThumb render.Px = 28
	endless       render.Px = 1 << 20
)

// Scroll keeps the areas that scroll.
type Scroll struct {
	ui    *UI
	areas map[string]*scroll
	// nesting are those being filled, the innermost last.
	nesting []*scroll
}

type scroll struct {
	id      string
	view    render.Rect
	offset  render.Px
	content render.Px // its height on the previous frame
	top     render.Px // where the content starts on this frame
	first   int       // the index of the first target inside
	grip    render.Px // where on the thumb it is held
	speed   render.Px // a second, at which a finger flung it
	// focused is where in the content the keyboard's focus was last seen.
	focused render.Px
}

func (sc *Scroll) area(id string) *scroll {
	s, known := sc.areas[id]
	if !known {
		s = &scroll{id: id}
		sc.areas[id] = s
	}
	return s
}

// Begin starts an area that scrolls vertically, and returns an endless column to fill with CutTop. The bar lies
// over the right 12 px of view, so keep the content clear of them.
func (sc *Scroll) Begin(id string, view render.Rect) (column render.Rect) {
	ui, s := sc.ui, sc.area(id)
	s.view = view
	if ui.Pointer.wheel == id && ui.Pointer.captured == "" {
		s.offset += ui.In.Wheel.Y
	}
	if ui.Pointer.captured == id+"/bar" {
		s.drag(ui.In)
	}
	if ui.In.Device.Touch {
		s.follow(&ui.Pointer)
	}
	s.offset = clamp(s.offset, 0, s.content-view.H)
	s.top = view.Y - round(s.offset)

	ui.targets.add(target{id: id, rect: view, scrolls: true})
	ui.Reader.describe(id, host.RoleScrollArea, view, "", "")
	s.first, sc.nesting = len(ui.targets.drawn), append(sc.nesting, s)
	ui.List.PushClip(view)
	return render.Rect{X: view.X, Y: s.top, W: view.W, H: endless}
}

// End ends the area. It takes what is left of the column, whose top is where the content ends.
func (sc *Scroll) End(rest render.Rect) {
	const margin = 8 // leaves room for the focus ring
	ui, s := sc.ui, sc.nesting[len(sc.nesting)-1]
	sc.nesting = sc.nesting[:len(sc.nesting)-1]
	s.content = rest.Y - s.top
	ui.targets.drawn[s.first-1].overflows = s.content > s.view.H
	if t := find(ui.targets.drawn[s.first:], ui.Keys.id); t != nil && ui.Keys.byKeyboard {
		// The focus also moves without Tab, as among the cells of a grid.
		if top := round(t.rect.Y - s.top); ui.Keys.tabbed || top != s.focused {
			s.reveal(top-margin, top+t.rect.H+margin, s.view.H)
			s.focused = top
		}
	}
	if s.content > s.view.H+0.5 {
		ui.Reader.Uses(s.id, s.gestures())
		s.drawBar(ui)
	}
	ui.List.PopClip()
}

func (s *scroll) gestures() (ways host.Gestures) {
	if s.offset >= 1 {
		ways |= host.ScrollsUp
	}
	if s.offset+1 <= s.content-s.view.H {
		ways |= host.ScrollsDown
	}
	return ways
}

// reveal scrolls no further than it must to show the content from top to bottom.
func (s *scroll) reveal(top, bottom, viewHeight render.Px) {
	s.offset = min(max(s.offset, bottom-viewHeight), top)
	s.content = max(s.content, bottom)
}

func (s *scroll) thumb() (thumb render.Rect, travel render.Px) {
	track := s.view.Inset(0, 4)
	height := min(max(track.H*s.view.H/s.content, shortestThumb), track.H)
	travel = track.H - height
	y := track.Y + travel*clamp(s.offset/max(s.content-s.view.H, 1), 0, 1)
	return render.Rect{X: track.Right() - barWidth, Y: y, W: barWidth, H: height}, travel
}

// drag moves the thumb with the pointer. A press beside the thumb first brings its middle there.
func (s *scroll) drag(in *host.Input) {
	thumb, travel := s.thumb()
	if in.Pressed {
		s.grip = in.Pointer.Y - thumb.Y
		if s.grip < 0 || s.grip > thumb.H {
			s.grip = thumb.H / 2
		}
	}
	if travel > 0 {
		s.offset += (in.Pointer.Y - s.grip - thumb.Y) / travel * (s.content - s.view.H)
	}
}

func (s *scroll) drawBar(ui *UI) {
	view, id := s.view, s.id+"/bar"
	bar := view.CutRight(barWidth)
	// A finger drags the content itself.
	var t touch
	if !ui.In.Device.Touch {
		t = ui.Pointer.sense(target{id: id, rect: bar}, host.CursorArrow)
		ui.Reader.describe(id, host.RoleScrollBar, bar, "", "")
	}
	thumb, _ := s.thumb()
	inset, color := render.Px(4), ui.firmBorder()
	if t.hovered || t.held {
		inset, color = 3, ui.Theme.Muted
	}
	ui.List.Box(thumb.Inset(inset, 0), barWidth, color)
}

// ToTop takes a scroll area back to its start.
func (sc *Scroll) ToTop(id string) { sc.area(id).offset = 0 }

// ByKeys moves a scroll area by the arrows, the page keys, Home and End.
func (sc *Scroll) ByKeys(id string, struck host.Keys) {
	const line = 40
	s := sc.area(id)
	s.offset += line * render.Px(direction(struck, host.KeyUp, host.KeyDown))
	s.offset += max(s.view.H-line, line) * render.Px(direction(struck, host.KeyPageUp, host.KeyPageDown))
	s.offset += s.content * render.Px(direction(struck, host.KeyHome, host.KeyEnd))
}

// IntoView makes the scroll area that is being filled show r from the next frame on, or its top if it is too tall.
func (sc *Scroll) IntoView(r render.Rect) {
	if len(sc.nesting) > 0 {
		s := sc.nesting[len(sc.nesting)-1]
		s.reveal(r.Y-s.top, r.Bottom()-s.top, s.view.H)
	}
}
