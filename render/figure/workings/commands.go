package workings

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/prediction"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/figure"
	"github.com/laglab/laglab/render/words"
)

// commandsKind draws a client's numbered keys: those that the server has acknowledged, those that its last snapshot lacked,
// and those that were sent since.
var commandsKind = kind{
	machinery: prediction.Commands.Machinery, draw: drawCommands, height: stripHeight,
	title: func(s *figure.Screen) (full, brief string) {
		return words.Commands(s.Scenario, commandsIn(s.Frame.Workings))
	},
}

func commandsIn(w *node.Workings) *prediction.CommandLog {
	if logs := prediction.Commands.In(w); len(logs) > 0 {
		return &logs[0]
	}
	return &prediction.CommandLog{}
}

func drawCommands(c *figure.Canvas, s *figure.Screen, r render.Rect) {
	log, own := commandsIn(s.Frame.Workings), c.NodeColor(s.Node)
	st := newStrip(c, s, r, log.Newest, func(w *node.Workings) int { return commandsIn(w).Newest - commandsIn(w).Acknowledged })
	sent := look{c.Theme.Muted, 0, render.Solid(1)}
	lacked, name, last := look{own, 0.25, render.Solid(1.5)}, "replayed", log.Last
	switch log.Use {
	case prediction.Forgotten:
		lacked.color, name = c.Theme.Wrong, "not replayed"
	case prediction.Awaited:
		lacked, name, last = sent, "sent, not shown yet", log.Newest
	case prediction.Replayed:
	}
	for n := st.first; n <= st.last; n++ {
		l := sent
		if n <= log.Acknowledged {
			l = st.settled()
		} else if n <= last {
			l = lacked
		}
		st.cell(n, *log.Keys.At(n), l)
	}
	st.name(log.Acknowledged+1, last, name, lacked.color)
	st.name(1, log.Acknowledged, "acknowledged", c.Theme.Right)
	st.name(last+1, log.Newest, "sent", sent.color)
}
