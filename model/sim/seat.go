package sim

import (
	"math"

	"github.com/laglab/laglab/model/game"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// seat is whoever is at one keyboard: a bot until the takeover, and a tape from then on. A person is a tape that is
// still being written.
type seat struct {
	player world.Player
	input  world.Input

	bot     game.Bot
	planned scenario.Tape

	takeover  world.Instant
	takenOver bool
	tape      scenario.Tape
	played    int
}

func newSeat(s *scenario.Scenario, p world.Player) seat {
	seat := seat{player: p, bot: s.Game().NewBot(p, s.Seed().With(world.ForBots).With(uint64(p)).Dice())}
	seat.load(s)
	return seat
}

func (s *seat) load(from *scenario.Scenario) {
	var taped bool
	if s.tape, s.takeover, taped = from.Tape(s.player); !taped {
		s.takeover = math.MaxInt64
	}
}

// catchUp presses the keys that have fallen due. They fall at any instant, and the node reads them at its next tick.
func (s *seat) catchUp(now world.Instant, log *trace.Log[trace.Stroke]) {
	for len(s.planned) > 0 && s.planned[0].At <= now && s.planned[0].At < s.takeover {
		s.press(s.planned[0], now, log)
		s.planned = s.planned[1:]
	}
	if now < s.takeover {
		return
	}
	if !s.takenOver {
		// The keys at the takeover are the last that the tape holds by then, or none.
		first := scenario.Stroke{At: s.takeover}
		for ; s.played < len(s.tape) && s.tape[s.played].At <= s.takeover; s.played++ {
			first.Keys = s.tape[s.played].Keys
		}
		s.press(first, now, log)
		s.takenOver = true
	}
	for ; s.played < len(s.tape) && s.tape[s.played].At <= now; s.played++ {
		s.press(s.tape[s.played], now, log)
	}
}

// press files a stroke under the tick that reads it, which keeps the log in order. The stroke has its own instant.
func (s *seat) press(stroke scenario.Stroke, now world.Instant, log *trace.Log[trace.Stroke]) {
	if stroke.Keys != s.input.Keys {
		s.input = world.Input{Keys: stroke.Keys, ID: s.input.ID + 1}
		*log.Add(now) = trace.Stroke{At: stroke.At, Player: s.player, Input: s.input}
	}
}

// look shows the bot its screen, before convergence, so that the game does not depend on how it is drawn.
func (s *seat) look(screen *world.World, now world.Instant, clock world.Time) {
	if now >= s.takeover {
		return
	}
	if g, ok := s.bot.Look(screen, clock); ok {
		start := now.Add(g.After)
		s.planned = append(s.planned, scenario.Stroke{At: start, Keys: g.Keys}, scenario.Stroke{At: start.Add(g.Hold)})
	}
}
