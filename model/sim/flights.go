package sim

import (
	"container/heap"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

// flight is a packet in the network.
type flight struct {
	node.Packet
	to  node.ID
	due world.Instant
}

// flights is a heap, with the next to arrive first. Of those due together, the first sent arrives first.
type flights []flight

func (f *flights) Len() int      { return len(*f) }
func (f *flights) Swap(i, j int) { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }

func (f *flights) Less(i, j int) bool {
	a, b := &(*f)[i], &(*f)[j]
	return a.due < b.due || a.due == b.due && a.ID < b.ID
}

// Push and Pop only resize: passing a flight through an interface would cost an allocation for every packet.
func (f *flights) Push(any) {}

func (f *flights) Pop() any {
	*f = (*f)[:len(*f)-1]
	return nil
}

func (f *flights) launch(packet flight) {
	*f = append(*f, packet)
	heap.Push(f, nil)
}

func (f *flights) land() flight {
	first := (*f)[0]
	heap.Pop(f)
	return first
}
