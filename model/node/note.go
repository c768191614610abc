package node

import "github.com/laglab/laglab/model/world"

// Note is something that a node did and a picture should show. All techniques share this vocabulary, so a new one is
// drawn and measured with no further code.
type Note interface{ note() }

// Correction says that what the screen has been showing of an entity turned out wrong. A newer snapshot is not one.
type Correction struct {
	Entity world.EntityID
	// Was is what the node would have shown, and Is what it shows instead, for the same moment.
	Was, Is world.Entity
	// Cause is the packet that brought the news.
	Cause PacketID
}

// Status is how sure a node is of an event.
type Status uint8

// The statuses.
const (
	Predicted Status = iota + 1
	Confirmed
	// Revoked events were shown, and then taken back.
	Revoked
)

// Verdict says that the status of an event has changed on this node.
type Verdict struct {
	Event  world.Event
	Status Status
	// Cause is the packet that brought the news, or zero if the node found it out by itself.
	Cause PacketID
}

func (Correction) note() {}
func (Verdict) note()    {}
