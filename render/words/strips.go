package words

// What the strips of prediction and of rollback show. As in Doing, the words follow the node's name. Each
// sentence comes in full, and then briefly.

import (
	"fmt"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/technique/prediction"
	"github.com/laglab/laglab/model/technique/rollback"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
)

// Commands says how far the server has got with a client's keys, and what the client did with the rest.
func Commands(s *scenario.Scenario, log *prediction.CommandLog) (full, brief string) {
	noun := "key"
	if s.Path() != nil {
		noun = "step"
	}
	brief = "has the server’s answer to %[1]s %[2]d"
	switch {
	case log.Acknowledged == 0:
		full, brief = "numbers its %[1]ss, one a tick, and has no answer to any yet", "numbers its %[1]ss, one a tick"
	case log.Use == prediction.Awaited:
		full = "has the server’s answer to %[1]s %[2]d, and waits for the rest"
	case log.Last < log.First:
		full = "has the server’s answer to %[1]s %[2]d, which left none to replay"
	case log.Use == prediction.Forgotten:
		full = "has the server’s answer to %[1]s %[2]d, and jumped to it without %[3]s"
	default:
		full = "has the server’s answer to %[1]s %[2]d, and replayed %[3]s on top of it"
	}
	values := []any{noun, log.Acknowledged, numbers(log.First, log.Last)}
	return fill(full, values...), fill(brief, values...)
}

func numbers(first, last int) string {
	if first == last {
		return fmt.Sprint(first)
	}
	return fmt.Sprintf("%d to %d", first, last)
}

// Ticks says how far a rollback player is sure, or what it has just played again if back is not nil.
func Ticks(s *scenario.Scenario, self node.ID, log *rollback.TickLog, back *trace.Rollback) (full, brief string) {
	if back != nil {
		brief = "had %s’s keys wrong at tick %d"
		if back.Reason == node.Shoved {
			brief = "heard of a shove on %s at tick %d"
		} else if node.Of(back.Player) == self {
			brief = "heard that the server counted %s’s keys otherwise at tick %d"
		}
		brief = fmt.Sprintf(brief, back.Player, back.Restored+1)
		return fmt.Sprintf("%s, so it played %s again", brief, wording.Counted(back.Depth(), "tick")), brief
	}
	brief = fmt.Sprintf("knows everyone’s keys up to tick %d", log.Confirmed)
	if s.Players() == world.B+1 {
		brief = fmt.Sprintf("knows %s’s keys up to tick %d", log.Other, log.Confirmed)
	}
	if log.Present == log.Confirmed {
		return fmt.Sprintf("%s, so it need not guess", brief), brief
	}
	return fmt.Sprintf("%s, and has guessed %d more", brief, log.Present-log.Confirmed), brief
}
