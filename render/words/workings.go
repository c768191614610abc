package words

// What a node's machinery is doing.

import (
	"fmt"
	"slices"
	"time"

	"github.com/laglab/laglab/model/explain"
	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/artery"
	"github.com/laglab/laglab/model/technique/locking"
	"github.com/laglab/laglab/model/technique/optimisticserialization"
	"github.com/laglab/laglab/model/technique/perceptionfilter"
	"github.com/laglab/laglab/model/technique/predictiveevents"
	"github.com/laglab/laglab/model/technique/rendezvous"
	"github.com/laglab/laglab/model/technique/timewarp"
	"github.com/laglab/laglab/model/technique/trailingstate"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/model/xslices"
)

// Doing says the most telling thing that a node's machinery is doing on a frame, in words that follow the node's name:
// "is waiting for B". It may have nothing to say.
func Doing(m *measure.Meter, f *trace.Frame) string {
	w, machinery := f.Workings, m.Scenario().Technique().Machinery
	slots, slopes := node.Slots.In(w), perceptionfilter.Slopes.In(w)
	unplayed := slices.IndexFunc(slots, func(s node.Slot) bool { return !s.Played })
	switch {
	case len(node.Waits.In(w)) > 0:
		return fmt.Sprintf("is %s", waitWords(node.Waits.In(w)))
	case machinery.Has(node.Clocks):
		return clockWords(m, f)
	case machinery.Has(locking.Holdings.Machinery):
		claimed := func(h locking.Holding) bool { return h.Holder|h.Wanted != 0 }
		return lockWords(f.Node, xslices.Find(locking.Holdings.In(w), claimed))
	case len(optimisticserialization.Order.In(w)) > 0:
		return orderWords(f.Node, optimisticserialization.Order.In(w))
	case len(predictiveevents.Announcements.In(w)) > 0:
		return announcementWords(m, f, predictiveevents.Announcements.In(w)[0])
	case len(slopes) > 0:
		return slopeWords(slopes[0], &f.Sights[slopes[0].Entity].Entity)
	case unplayed >= 0:
		next := &slots[unplayed]
		return fmt.Sprintf("has %d of %d players’ keys for tick %d", next.Filled.Len(), m.Scenario().Players(), next.First)
	case len(trailingstate.Copies.In(w)) > 1:
		return fmt.Sprintf("runs %d copies of the game", len(trailingstate.Copies.In(w)))
	case len(timewarp.Saves.In(w)) > 0:
		return fmt.Sprintf("can go back %s", wording.Counted(int(f.Tick-timewarp.Saves.In(w)[0]), "tick"))
	case len(node.Queue.In(w)) > 0:
		return fmt.Sprintf("holds back %s", wording.Counted(len(node.Queue.In(w)), "message"))
	case len(rendezvous.Targets.In(w)) > 0:
		return bendWords(m, f)
	case len(artery.Regions.In(w)) > 0:
		return groupWords(f)
	default:
		return ""
	}
}

func orderWords(self node.ID, order []optimisticserialization.Turn) string {
	switch {
	case slices.ContainsFunc(order, func(t optimisticserialization.Turn) bool { return t.Number == 0 && t.Overtaken }):
		return "has put another’s action before its own"
	case slices.ContainsFunc(order, func(t optimisticserialization.Turn) bool { return t.Number == 0 }):
		return "has acted, and awaits a number"
	case self.IsPlayer():
		return "is in the server’s order"
	default:
		return "numbers actions as they arrive"
	}
}

// lockWords says how a lock stands for one node.
func lockWords(self node.ID, h locking.Holding) string {
	switch wanted := h.Wanted &^ h.Holder; {
	case h.Holder|h.Wanted == 0:
		return "knows of no lock"
	case h.Holder == 0:
		return "has asked for a lock"
	case !self.IsPlayer() && wanted != 0:
		return fmt.Sprintf("gave %s the lock that %s asked for", names(h.Holder), names(wanted))
	case !self.IsPlayer():
		return fmt.Sprintf("gave %s a lock", names(h.Holder))
	case wanted.Has(self):
		return fmt.Sprintf("has asked for %s’s lock", names(h.Holder))
	case h.Unconfirmed:
		return "has gone ahead without its lock"
	default:
		return "has a lock"
	}
}

func slopeWords(slope perceptionfilter.Slope, ball *world.Entity) string {
	switch pace := slope.Pace(ball); {
	case slope.Delay == 0:
		return "shows the ball in the present"
	case slope.TooSteep():
		return "has no time to show the way back"
	case pace < 1:
		return fmt.Sprintf("slows the ball to %.0f %%", 100*pace)
	case pace > 1:
		return fmt.Sprintf("hurries the ball to %.0f %%", 100*pace)
	default:
		return "leaves the ball’s speed alone"
	}
}

func announcementWords(m *measure.Meter, f *trace.Frame, a predictiveevents.Announcement) string {
	switch kind, left := a.Event.Kind, ms(explain.Of(m).TimeTo(f, &a.Event)); {
	case a.Withdrawn && a.By == f.Node:
		return fmt.Sprintf("has withdrawn its %s", kind)
	case a.Withdrawn:
		return fmt.Sprintf("hears that %s’s %s is off", a.By, kind)
	case a.By == f.Node:
		return fmt.Sprintf("announces a %s in %s", kind, left)
	default:
		return fmt.Sprintf("expects %s’s %s in %s", a.By, kind, left)
	}
}

// bendWords names what is farthest from its target.
func bendWords(m *measure.Meter, f *trace.Frame) string {
	clause, most := "is close to its target state", measure.Noticeable
	for _, target := range rendezvous.Targets.In(f.Workings) {
		if off := explain.OffTarget(m, f, target.Entity); off >= most {
			clause, most = fmt.Sprintf("is bending %s", thing(m.Scenario(), target.Entity, f.Node)), off
		}
	}
	return clause
}

func groupWords(f *trace.Frame) string {
	switch mates := artery.Members(f.Workings).Without(f.Node); {
	case !f.Node.IsPlayer():
		return fmt.Sprintf("keeps %s", wording.Counted(len(artery.Regions.In(f.Workings)), "group"))
	case mates == 0:
		return "is alone in its groups"
	default:
		return fmt.Sprintf("follows %s", names(mates))
	}
}

func waitWords(waits []node.Wait) string {
	var awaited node.Set
	for _, w := range waits {
		awaited = awaited.With(w.For)
	}
	if waits[0].What == "" {
		return fmt.Sprintf(WaitingFor, names(awaited))
	}
	return fmt.Sprintf("waiting for %s from %s", waits[0].What, names(awaited))
}

// clockWords says how far a frame's clock is from the one that it follows.
func clockWords(m *measure.Meter, f *trace.Frame) string {
	reference := nameOf(m.Scenario().Layout().ClockOf(f.Node))
	switch off := f.ClockError.Round(time.Millisecond); {
	case f.Node == m.Scenario().Layout().ClockOf(f.Node):
		return "has the clock that the others go by"
	case off > 0:
		return fmt.Sprintf("is %s ahead of %s’s clock", ms(off), reference)
	case off < 0:
		return fmt.Sprintf("is %s behind %s’s clock", ms(-off), reference)
	default:
		return fmt.Sprintf("agrees with %s’s clock", reference)
	}
}
