package controls

import (
	"github.com/laglab/laglab/model/motion"
	"github.com/laglab/laglab/render/words"
)

// Path adds what A replays, in the game that has a path, and the way to bring another.
func (c *Lister) Path() {
	ct, p := c.controls, c.controls.Scenario().Path()
	if p == nil {
		return
	}
	if ruler, _ := ct.Scenario().Ruler(); p == motion.Sample() {
		c.Note(words.BringYourPath)
	} else {
		c.Note(words.Path(p, ruler.Unit) + ".")
	}
	c.button("path/pick", "Choose a table",
		"Pick a CSV file with columns time, x and y, and perhaps a heading. You can also drop one on the app.", ct.askForFile)
}
