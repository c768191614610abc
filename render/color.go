package render

// Color is an sRGB colour with straight (not premultiplied) alpha.
type Color struct{ R, G, B, A uint8 }

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }

// Fade multiplies the colour's opacity by a factor from 0 to 1.
func (c Color) Fade(opacity float32) Color {
	c.A = uint8(float32(c.A)*min(max(opacity, 0), 1) + 0.5)
	return c
}

// Mix returns the colour that lies the given fraction of the way from c to other.
func (c Color) Mix(other Color, fraction float32) Color {
	fraction = min(max(fraction, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*fraction + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}
