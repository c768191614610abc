package node

import (
	"time"

	"github.com/laglab/laglab/model/world"
)

// Beat picks the ticks on which to do something at a steady rate, even if its interval is no whole number of ticks.
type Beat struct{ last world.Time }

// Due reports whether a beat has fallen since the last one that it reported.
func (b *Beat) Due(now world.Time, interval time.Duration) bool {
	beats := now.Sub(b.last) / interval
	b.last = b.last.Add(beats * interval)
	return beats > 0
}
