package sheet

import (
	"strings"

	"github.com/laglab/laglab/model/converge"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// Formula shows a rule of convergence as mathematics, and as lines to copy.
type Formula struct{ Rule converge.Rule }

func (s Formula) outline(render.Rect) (string, render.Px) {
	curve, _ := converge.CurveSetting.Choice(string(s.Rule.Curve))
	return curve.Label, wideWidth
}

const codeKey = "Run it on each frame. dt is its length in seconds, pos and vel are simulated, and oldPos and oldVel are " +
	"what they would have been but for a correction. All else starts at zero. " +
	"A limit is on the offset’s length, in percent of the field."

func (s Formula) draw(m *Modal, c *kit.Column) {
	code := s.Rule.Code()
	halves(c, func(left, right *kit.Column) {
		heading(left, "The formula")
		listing(left, "formula/formula", s.Rule.Formula())
		if s.Rule.Curve.Endless() {
			note(left, "formula/end", "It never quite ends, so Lag Lab cuts it off at half a pixel in a thousand.")
		}
		heading(right, "The code")
		listing(right, "formula/code", code)
		note(right, "formula/key", codeKey)
		right.CutTop(8)
		buttons(right, button{"formula/copy", "Copy the code", "In the style of C. Use your language’s own max, exp and pow.",
			kit.Primary, func() {
				m.Copy(strings.Join(code, "\n")+"\n", "Code copied.")
			}})
	})
}

// listing draws lines in a box, with their indents.
func listing(c *kit.Column, id string, lines []string) {
	const padding, indent = 10, 16
	each := func(r render.Rect, do func(render.Rect, string)) (height render.Px) {
		for _, line := range lines {
			at, text := r, strings.TrimLeft(line, " ")
			at.CutTop(height)
			if text != line {
				at.CutLeft(indent)
			}
			do(at, text)
			height += render.Body.Height(text, at.W) + 2
		}
		return height
	}
	box := c.CutTop(each(c.Inset(padding, 0), func(render.Rect, string) {}) + 2*padding)
	c.CutTop(8)
	c.UI.List.Box(box, 6, c.UI.Theme.Field)
	each(box.Inset(padding, padding), func(r render.Rect, text string) {
		c.UI.List.Paragraph(r, text, render.Body, c.UI.Theme.Text)
	})
	c.UI.Reader.Say(id, host.RoleParagraph, box, strings.Join(lines, "\n"))
}
