package motion

import (
	"time"

	"github.com/laglab/laglab/model/world"
)

// instant is as long as a move may take, and still look like none.
const instant = 100 * time.Millisecond

// findTeleports starts a new leg after each sudden step. A log of what was drawn may catch one halfway, so two steps that
// are over in an instant are also judged together.
func (p *Path) findTeleports() {
	moves, rows := p.moves(), p.table.Rows
	lands := make([]bool, len(p.points))
	for i, m := range moves {
		lands[m.to] = p.sudden(moves, i, i)
	}
	for i := 1; i < len(moves); i++ {
		halfway, to := moves[i-1].to, moves[i].to
		quick := to == halfway+1 && rows[to].At-rows[halfway-1].At <= instant
		if quick && !lands[halfway] && !lands[to] && p.sudden(moves, i-1, i) {
			lands[halfway], lands[to] = true, true
		}
	}
	for i := 1; i < len(p.points); i++ {
		p.points[i].Leg = p.points[i-1].Leg
		if lands[i] {
			p.points[i].Leg++
		}
	}
}

// sudden reports whether the moves from first to last go ten times as far and as fast as those on both sides of them, or are
// over in an instant between two rests.
func (p *Path) sudden(moves []move, first, last int) bool {
	const times, shortest = 10, 1.5 // A shorter one is the noise of a body at rest.
	const rest = 250 * time.Millisecond
	rows, from, to := p.table.Rows, moves[first].to-1, moves[last].to
	length, took := p.points[to].Pos.Sub(p.points[from].Pos).Len(), rows[to].At-rows[from].At
	outruns := func(other move) bool {
		return length > times*other.length && length/world.Seconds(took) > times*other.speed
	}

	fastest, stopped, resumes := len(moves) > last-first+2, time.Duration(0), p.Length()
	if first > 0 {
		fastest, stopped = fastest && outruns(moves[first-1]), rows[moves[first-1].to].At
	}
	if last+1 < len(moves) {
		fastest, resumes = fastest && outruns(moves[last+1]), rows[moves[last+1].to-1].At
	}
	alone := took <= instant && rows[from].At-stopped >= rest && resumes-rows[to].At >= rest
	return length > shortest && (fastest || alone)
}
