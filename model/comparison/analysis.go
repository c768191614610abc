package comparison

import (
	"slices"

	"github.com/laglab/laglab/model/measure"
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/world"
)

// Scope is what of a grid is looked at.
type Scope struct {
	// Screen and CloseUp are the values of those settings.
	Screen, CloseUp string
	// From and To are the stretch of time on show, and Measured is how much of it has been simulated.
	From, To, Measured world.Instant
}

// Analysis is what has been measured of a grid.
type Analysis struct {
	Scope
	Viewers []world.Player
	Cells   []Cell
	Rows    []Row
	Common  Common
	// Drifts says that the cells stop showing the same play, at Parted.
	Drifts bool
	Parted world.Instant
	// Forgotten says that the start of the runs is no longer kept, so they may have parted before that.
	Forgotten bool
}

// Cell is the facts about one run.
type Cell struct {
	// Subject is the entity that the cell follows and measures.
	Subject world.EntityID
	// Costs are by viewer.
	Costs [2]Cost
	// Disputed is when the subject is corrected the most, or zero if it is not noticeably.
	Disputed world.Instant
}

// Row is the facts about a row that shares one run.
type Row struct {
	// Decider is the node that has the last word on the subject.
	Decider node.ID
	Idle    Idle
}

// Analyse measures a grid.
func Analyse(g *Grid, scope Scope) Analysis {
	a := Analysis{
		Scope: scope, Viewers: viewersOf(scope.Screen), Cells: make([]Cell, len(g.Runs)), Rows: make([]Row, len(g.Down.Values)),
		Common: commonTo(g),
	}
	a.Parted, a.Drifts = drift(g.Runs)
	a.Forgotten = slices.ContainsFunc(g.Runs, func(run *Run) bool { return run != nil && run.Meter.Trace.From > 0 })
	for row := range a.Rows {
		role := a.CloseUp
		if role == setting.Auto || role == CloseUpOff {
			role = a.mostCorrected(g, row)
		}
		runs, first := g.Row(row)
		for i, run := range runs {
			if run != nil {
				a.Cells[first+i] = a.measure(run, a.subject(g, run.Scenario, role))
			}
		}
		if g.OneRunARow && runs[0] != nil {
			a.Rows[row].Decider = a.decider(runs[0], a.Cells[first].Subject)
			if g.ComparesMethods() {
				a.Rows[row].Idle = a.idle(runs[0])
			}
		}
	}
	return a
}

func (a *Analysis) measure(run *Run, subject world.EntityID) Cell {
	cell := Cell{Subject: subject}
	for _, viewer := range a.Viewers {
		cell.Costs[viewer] = costOf(run, viewer, subject, a.From, a.Measured)
	}
	if c := a.Largest(run.Meter, subject, a.From, a.Measured); c != nil && run.Meter.Size(c) >= measure.Noticeable {
		cell.Disputed = c.At
	}
	return cell
}

func viewersOf(screen string) []world.Player {
	switch screen {
	case "a":
		return []world.Player{world.A}
	case "b":
		return []world.Player{world.B}
	default:
		return []world.Player{world.A, world.B}
	}
}

// Shows reports whether a node's screen is on show.
func (a *Analysis) Shows(id node.ID) bool {
	return id == node.Of(a.Viewers[0]) || id == node.Of(a.Viewers[len(a.Viewers)-1])
}

// Largest is an entity's largest correction on the screens that are shown, or nil.
func (a *Analysis) Largest(m *measure.Meter, id world.EntityID, from, to world.Instant) (largest *trace.Correction) {
	for _, c := range m.Trace.Corrections.Between(from, to) {
		if c.Entity == id && a.Shows(c.Node) && (largest == nil || m.Size(c) > m.Size(largest)) {
			largest = c
		}
	}
	return largest
}

// Rollback is the one behind a cell's largest correction, or nil.
func (a *Analysis) Rollback(m *measure.Meter, cell int) *trace.Rollback {
	at := a.Cells[cell].Disputed
	for _, r := range m.Trace.Rollbacks.Between(at, at) {
		if a.Shows(r.Node) {
			return r
		}
	}
	return nil
}

// Corrected is the first screen on show that corrects a cell's subject, or else the first of all.
func (a *Analysis) Corrected(cell int) (viewer world.Player, found bool) {
	for _, viewer := range a.Viewers {
		if a.Cells[cell].Costs[viewer].Corrected {
			return viewer, true
		}
	}
	return a.Viewers[0], false
}

// CloseUpOff is the choice of close-up that shows the whole field.
const CloseUpOff, closeUpBall = "off", "ball"

// subject reads a choice of close-up. A game with no ball has B instead, and some mistakes show only in A's projectile.
func (a *Analysis) subject(g *Grid, s *scenario.Scenario, role string) world.EntityID {
	projectile := g.Mistake != nil && g.Mistake.Projectile && s.Game().Stage.Has(world.InstantShots)
	switch {
	case role == closeUpBall && s.Game().HasBall(), projectile && a.CloseUp != "a" && a.CloseUp != "b":
		return s.Players().Avatar()
	case role == "a", s.Path() != nil:
		return world.A.Avatar()
	default:
		return world.B.Avatar()
	}
}

// mostCorrected chooses a row's close-up: the ball if any cell visibly corrects it, and else what the row does most.
func (a *Analysis) mostCorrected(g *Grid, row int) string {
	best, largest := "b", 0.0
	if a.Viewers[0] == world.B {
		best = "a"
	}
	if g.Base.Game().HasBall() {
		best = closeUpBall
	}
	for i, run := range g.Distinct {
		m := run.Meter
		for _, c := range m.Trace.Corrections.Between(0, m.Until()) {
			switch size := m.Size(c); {
			case !a.Shows(c.Node) || size < measure.Noticeable:
			case c.Is.Kind == world.Ball && run.Scenario.Game().HasBall():
				return closeUpBall
			case i/len(g.Across.Values) == row && size > largest && c.Entity <= world.B.Avatar():
				best, largest = [...]string{"a", "b"}[c.Entity], size
			}
		}
	}
	return best
}

// Fair reports whether the cells differ only in what the rows and the columns say.
func (a *Analysis) Fair() bool { return !a.Drifts && a.Common.Network <= VariedNetwork }
