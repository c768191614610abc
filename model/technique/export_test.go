package technique

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/world"
)

func (t *timeMachine) confirmedState() *world.State { return &t.history.At(t.confirmed).State }

// ConfirmedState is the latest state that a rollback client or peer is sure of.
func ConfirmedState(p node.Program) *world.State {
	return p.(interface{ confirmedState() *world.State }).confirmedState()
}

// InputsThatCount reads, by player, the inputs in a server's or a peer's rollback message.
func InputsThatCount(m node.Message) (runs [world.MaxPlayers]node.Run) {
	switch m := m.(type) {
	case countedMessage:
		copy(runs[:], m)
	case peerMessage:
		runs[m.player] = m.inputs
	}
	return runs
}
