package prediction

// The problem: a buffer that is long enough for the worst link makes every player see the others late.
// The idea: each snapshot that arrives shows how far behind the client had to be, not to run dry while waiting for it.
// Stay far enough behind for nearly all the recent ones, and get there by playing the others a little slower or faster.
// The cost: it learns of trouble by starving, and the others' speed is slightly off while it moves.
// Source: the playout buffers of voice calls, such as NetEq in WebRTC. The window and the share are ours.

import (
	"slices"
	"time"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/technique/shared"
)

// The buffer covers all but one in forgivenOneIn of the latest waits, so that one spike or outage does not set its length.
const rememberedWaits, forgivenOneIn = 200, 50

type adaptiveBuffer struct {
	// needs holds, for each of the latest waits for a snapshot, how old the newest one was by its end.
	needs, sorted []time.Duration
}

// hear takes the end of a wait. Snapshots that come in a bunch, as after a spike, end only one.
func (b *adaptiveBuffer) hear(need time.Duration) {
	b.needs = append(node.DropFirst(b.needs, len(b.needs)+1-rememberedWaits), need)
	b.sort()
}

// wanted is how far in the past to show the others, link included.
func (b *adaptiveBuffer) wanted(tick time.Duration) time.Duration {
	worst := len(b.sorted) - 1
	forgiven := len(b.sorted) / forgivenOneIn
	// Among the first few waits, one that stands out is forgiven too.
	if forgiven == 0 && worst > 0 && b.sorted[worst]-b.sorted[worst-1] > 2*tick {
		forgiven = 1
	}
	return b.sorted[worst-forgiven]
}

// shift makes the waits from before a change of latency what they would be now.
func (b *adaptiveBuffer) shift(change shared.LinkChange) {
	for i := range len(b.needs) - change.Updates {
		b.needs[i] += change.By
	}
	b.sort()
}

func (b *adaptiveBuffer) sort() {
	b.sorted = append(b.sorted[:0], b.needs...)
	slices.Sort(b.sorted)
}
