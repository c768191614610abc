// Package host is the boundary between the app and whatever shows it: a window, a browser page, an exporter or a test.
// Both directions are plain values, so the app can be clicked, dragged and typed into with no display.
package host

import (
	"errors"
	"time"

	"github.com/laglab/laglab/model/recording"
	"github.com/laglab/laglab/render"
)

// ErrNoDisplay means that there is no screen to open a window on.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// App is what a host runs.
type App interface {
	// Frame takes what happened since the last frame. Its result is valid until the next call.
	Frame(in *Input) *Output
}

// Input is everything that happened since the last frame.
type Input struct {
	// Size is the area to fill, in logical pixels.
	Size    render.Point
	Elapsed time.Duration
	// Spent is how much of this frame the host has already used. The app puts off that much of the work that can wait.
	Spent time.Duration

	// Pointer is the mouse or the first finger.
	Pointer render.Point
	// Down holds while the main button or a finger is down. Pressed and Released mark its edges, and a quick click sets
	// both in one frame. A press that the system takes over, as to scroll a page, ends with no Released.
	Down, Pressed, Released bool
	// Touches are the fingers on the screen, oldest first. One that came and went between two frames is there for one.
	Touches []Touch
	// Wheel is the distance scrolled, in logical pixels: positive y scrolls a page down.
	Wheel render.Point

	// Held are the keys that are down. Struck are those that went down or repeated, even if they are up again. A key that
	// is struck twice comes on two frames. Enter, Space and Escape do not repeat, and the modifiers are only ever held.
	Held, Struck Keys
	// Typed is the text that was entered.
	Typed string
	// Action is what the user did to a control through the host's own copy of it. It came before this frame's keys.
	Action Action

	// Link is a link that the host was sent to, such as by an edit of the address bar.
	Link string
	// Dropped is a file that was dropped on the app, or picked after an Output.Pick.
	Dropped *File
	// AlsoDropped are the others, if several came at once.
	AlsoDropped []*File

	// Copied and CopyErr answer an Output.Copy, a frame or more later: the text is on the clipboard, or why it is not.
	Copied  bool
	CopyErr error
	// SaveErr says why an Output.Save failed, and SavedAs names the file that it made.
	SaveErr error
	SavedAs string

	// FullScreen says that the app fills the screen. The user can leave that by the system's own means.
	FullScreen bool
	// FullScreenErr says why an Output.FullScreen was refused.
	FullScreenErr error

	Device Device
}

// Scaled returns it with every length multiplied.
func (in *Input) Scaled(by float32) Input {
	scaled := *in
	scaled.Size, scaled.Pointer, scaled.Wheel, scaled.Touches = in.Size.Scale(by), in.Pointer.Scale(by), in.Wheel.Scale(by), nil
	for _, t := range in.Touches {
		scaled.Touches = append(scaled.Touches, Touch{t.ID, t.At.Scale(by), t.From.Scale(by)})
	}
	return scaled
}

// Nowhere is where the pointer is when it is outside the window, or nobody is there.
var Nowhere = render.Pt(-1, -1)

// Touch is one finger.
type Touch struct {
	// ID stays the same for as long as the finger is down.
	ID int
	// At is where it is, and From is where it came down.
	At, From render.Point
}

// Device is what the host knows about where the app runs, and what its user prefers.
type Device struct {
	// Address is the page's own, without its fragment. A window has none.
	Address string
	// Touch says that the pointer is a finger.
	Touch bool
	// Embedded says that the app is a frame in another page, and Deaf that the keyboard is elsewhere.
	Embedded, Deaf bool
	PrefersLight   bool
	ReducedMotion  bool
	// EditsCode says that the host shows a text box of code itself, so the picture leaves its room empty.
	EditsCode bool
	// TextScale is the size that the user wants text in, where 1 is the usual. Zero means 1.
	TextScale float32
}

// Store keeps small texts on the device, from one visit to the next.
type Store interface {
	// Load returns "" for a name that has never been saved.
	Load(name string) (string, error)
	Save(name, text string) error
}

// File is a file that the user handed to the app, or the app to the user.
type File struct {
	Name string
	// Data holds at most MaxFileBytes+1 bytes, which is enough for a reader to see that the file is too long.
	Data []byte
	// Err says why the file could not be read.
	Err error
}

// Where a site has the whole app as one file, and the lessons for print, beside its page.
const (
	OfflineFile      = "laglab.html"
	PrintableLessons = "lessons/index.html"
)

// MaxFileBytes is the size of the largest file that the app reads.
const MaxFileBytes = recording.MaxBytes

// Output is the app's answer to one frame.
type Output struct {
	Picture *render.List
	// Zoom is how many of the host's logical pixels one pixel of the picture takes. It grows on a large screen, so that
	// a projector shows larger text rather than more empty space.
	Zoom   float32
	Cursor Cursor
	// Link is the fragment, without its "#", that opens what is on screen.
	Link string
	// Copy is text to put on the clipboard. If it starts with "#" it is a link, and a page puts its address before it.
	Copy string
	// Hash identifies the run on screen. It is empty while the run is still being simulated or played.
	Hash string
	// Stale says that the Lab or Compare still shows the run from before a change.
	Stale bool
	// Idle says that nothing plays and no work is left, so a host may ask for frames less often until there is input.
	Idle bool
	// Controls describes the widgets on screen, in the picture's pixels.
	Controls []Control
	// Focus is the ID of the control that has the keyboard, if one has.
	Focus string
	// Place names where the user is, such as a tab or a step. Back and Forward move between places, not within one.
	Place string
	// Entry changes when the user moves on within a place, so far that Back should return: to another preset, say.
	Entry int
	// Save is a file to hand to the user.
	Save *File
	// Visit is the address of a page to open beside the app. A host that has no browser copies it instead.
	Visit string
	// PageKeys are left to the page around an embedded app, since nobody has chosen to play with them.
	PageKeys Keys
	// Pick asks the host to let the user choose a file. Nothing answers it if they cancel.
	Pick bool
	// Several goes with Pick, and lets them choose more than one where the host can.
	Several bool
	// FullScreen asks for a change, on the frame of the click or the key that wants it.
	FullScreen Request
}

// Scale is the Zoom, or 1 for an app that sets none.
func (o *Output) Scale() float32 {
	if o.Zoom > 0 {
		return o.Zoom
	}
	return 1
}

// Request is a wish to switch something on or off.
type Request uint8

// The requests.
const (
	NoChange Request = iota
	SwitchOn
	SwitchOff
)

// Cursor is the shape of the mouse pointer.
type Cursor uint8

// The cursors.
const (
	CursorArrow Cursor = iota
	CursorHand
	CursorText
	CursorDrag
)
