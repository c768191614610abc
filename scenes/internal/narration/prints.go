package narration

import (
	"strings"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
)

// prints is what a user's code printed last on each machine, shortly before a moment.
type prints struct {
	of   figure.Moment
	text string
}

func (p *prints) update(m figure.Moment) {
	const lately = time.Second
	if m == p.of {
		return
	}
	p.of, p.text = m, ""
	if m.Scenario.Code() == "" {
		return
	}
	var latest [node.MaxNodes]script.Print
	for _, line := range m.Meter.Printed(m.At.Add(-lately), m.At) {
		if last := latest[line.Node]; last.Function != "" && last.At == line.At {
			line.Text = last.Text + "  ·  " + line.Text
		}
		latest[line.Node] = line
	}
	var lines []string
	for _, line := range latest {
		if line.Function != "" {
			lines = append(lines, words.Printed(line))
		}
	}
	p.text = strings.Join(lines, "\n")
}
