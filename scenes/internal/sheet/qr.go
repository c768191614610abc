package sheet

import (
	"fmt"
	"image"
	"image/color"

	"github.com/boombuler/barcode/qr"

	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/kit"
	"github.com/laglab/laglab/scenes/internal/prefs"
)

// QR shows a tab's link to a room.
type QR struct {
	Link string
	code qrCode
}

func (*QR) outline(room render.Rect) (string, render.Px) {
	return "Open this on your phone", max(room.H, usualWidth)
}

// qrCode is a text's code, kept until the text changes. Its image is nil if the text is too long for one.
type qrCode struct {
	text  string
	image image.Image
}

func (c *qrCode) encode(text string) {
	if text == c.text {
		return
	}
	*c = qrCode{text: text}
	// A screen is never smudged, and the least correction gives the largest squares, which carry across a room.
	if code, err := qr.Encode(text, qr.L, qr.Unicode); err == nil {
		c.image = code
	}
}

func (q *QR) draw(m *Modal, c *kit.Column) {
	top := c.Y
	if !prefs.IsPublic(c.UI.In.Device.Address) {
		askForSite(m, c)
		return
	}
	link, code := sharedLink(m, q.Link), &q.code
	code.encode(link)
	if code.image == nil {
		note(c, "qr/long", fmt.Sprintf("This link has %d characters, too many for a QR code. Hand it out with "+
			"“Copy link”, or publish your lesson with “laglab site --lessons” and show the class its address.", len(link)))
		return
	}
	const around = 130 // the sheet's title and margins, and the address
	side := min(c.W, max(c.UI.In.Size.Y-around-(c.Y-top), 160))
	r := c.CutTop(side)
	r = render.Around(r.Center(), side, side)
	code.draw(c.UI.List, r, m.Out.Zoom)
	c.UI.Reader.Say("qr/code", host.RoleImage, r, "QR code for "+link)
	c.UI.List.TextIn(c.CutTop(34), render.Center, c.UI.In.Device.Address, render.Heading, c.UI.Theme.Muted)
}

// draw is black on white in either theme, as readers expect.
func (c *qrCode) draw(list *render.List, r render.Rect, zoom float32) {
	const quietZone = 4
	count := c.image.Bounds().Dx()
	// Squares of whole pixels, which are the window's and not the picture's, have sharp edges.
	whole := func(length render.Px) render.Px { return max(render.Px(int(length*zoom)), 1) / zoom }
	module := whole(r.W / render.Px(count+2*quietZone))
	list.Box(r, 8, render.RGB(0xffffff))
	corner := r.Center().Sub(render.Pt(module, module).Scale(float32(count) / 2))
	corner = render.Pt(whole(corner.X), whole(corner.Y))
	dark := func(x, y int) bool { return x < count && color.GrayModel.Convert(c.image.At(x, y)) == color.Gray{} }
	for y := range count {
		for x := 0; x < count; x++ {
			from := x
			for dark(x, y) {
				x++
			}
			if x > from {
				run := render.Rect{X: corner.X + module*render.Px(from), Y: corner.Y + module*render.Px(y)}
				// Rows overlap a little, or a zoom would show seams between them.
				run.W, run.H = module*render.Px(x-from), module+0.3
				list.Box(run, 0, render.RGB(0))
			}
		}
	}
}

// askForSite lets a lecturer say where the app is on the web, if this copy is not.
func askForSite(m *Modal, c *kit.Column) {
	if prefs.IsPublic(c.UI.In.Device.Address) && c.UI.In.Device.Address != m.Prefs.Site {
		return
	}
	// The words stay once there is an address, or the click that commits it would find the buttons gone from under it.
	note(c, "site/about", "A class cannot reach this copy. Run “laglab site DIR”, put that folder on the web, "+
		"and give its address.")
	text, committed := c.UI.TextField("site", row(c), "Web address", m.Prefs.Site, "Where your class opens Lag Lab.")
	if !committed {
		return
	}
	if err := m.Prefs.SetSite(text); err != nil {
		c.UI.Toast.Error(fmt.Sprintf("%s is not a web address: %v.", wording.Quote(text), err))
		c.UI.Pointer.DropClick() // It would copy a link without the address, and confirm that over the error.
		return
	}
	c.UI.Toast.Dismiss()
	c.UI.In.Device.Address = m.Prefs.Site // A quick click copies in this very frame.
}
