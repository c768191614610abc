package render

// Theme gives each role in a picture its colour. Text, Muted, Accent, Server, Wrong, Right, Warn and Players can all
// be used for text on Page, Panel and Field; Text and Muted also on AccentSoft.
type Theme struct {
	// Name is "dark" or "light".
	Name string

	Page  Color // behind everything
	Panel Color // a card on the page
	Field Color // sunk into a panel: a play area or an input
	// Border edges a panel or a control. Grid is fainter, for the lines behind a chart.
	Border, Grid Color
	// Shadow is see-through, and lies under what floats above the page.
	Shadow Color

	Text, Muted Color

	Accent     Color
	AccentSoft Color // the fill of a selection or a banner
	OnAccent   Color // text on a fill of Accent

	Server Color
	Ball   Color
	// The verdicts stay apart from each other, from the greys and from A and B under colour blindness.
	Wrong Color // corrected, taken back or lost
	Right Color // confirmed
	Warn  Color // stalled
	// Players are A to H. They differ in lightness as well as hue, so they stay apart under colour blindness.
	Players [8]Color
}

// Dark is the theme for a screen.
var Dark = Theme{
	Name:       "dark",
	Page:       RGB(0x0f141b),
	Panel:      RGB(0x171e28),
	Field:      RGB(0x0b0f15),
	Border:     RGB(0x2a3442),
	Grid:       RGB(0x232c39),
	Shadow:     RGB(0x000000).Fade(0.5),
	Text:       RGB(0xe8edf4),
	Muted:      RGB(0x9eacbe),
	Accent:     RGB(0x8fa8ff),
	AccentSoft: RGB(0x26324a),
	OnAccent:   RGB(0x0f141b),
	Server:     RGB(0xc9d3df),
	Ball:       RGB(0xe8edf4),
	Wrong:      RGB(0xf0677d),
	Right:      RGB(0x54e6b7),
	Warn:       RGB(0xcb77ff),
	Players: [8]Color{
		RGB(0x56b4e9), RGB(0xf0a830), RGB(0x479d82), RGB(0xe19cc5),
		RGB(0xf8e979), RGB(0x9a81ff), RGB(0xe97e51), RGB(0xa6f5df),
	},
}

// Light is the theme for a projector or for print.
var Light = Theme{
	Name:       "light",
	Page:       RGB(0xf4f5f7),
	Panel:      RGB(0xffffff),
	Field:      RGB(0xf9fafb),
	Border:     RGB(0xd5dae1),
	Grid:       RGB(0xe5e8ec),
	Shadow:     RGB(0x17202b).Fade(0.16),
	Text:       RGB(0x17202b),
	Muted:      RGB(0x556273),
	Accent:     RGB(0x3b5bdb),
	AccentSoft: RGB(0xe4eaff),
	OnAccent:   RGB(0xffffff),
	Server:     RGB(0x394555),
	Ball:       RGB(0x17202b),
	Wrong:      RGB(0xc12244),
	Right:      RGB(0x015321),
	Warn:       RGB(0x9e30d2),
	Players: [8]Color{
		RGB(0x006ca8), RGB(0x9f5600), RGB(0x006052), RGB(0xb33682),
		RGB(0x524900), RGB(0x5d28ba), RGB(0x75212a), RGB(0x153857),
	},
}

// Color is an sRGB colour with straight (not premultiplied) alpha.
type Color struct{ R, G, B, A uint8 }

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }

// Fade multiplies the colour's opacity by a factor from 0 to 1.
func (c Color) Fade(opacity float32) Color {
	c.A = uint8(float32(c.A)*lesser(greater(opacity, 0), 1) + 0.5)
	return c
}

// Mix returns the colour that lies the given fraction of the way from c to other.
func (c Color) Mix(other Color, fraction float32) Color {
	fraction = lesser(greater(fraction, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*fraction + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}
