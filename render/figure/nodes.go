package figure

import (
	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/world"
)

var (
	aroundServer = []node.ID{node.Of(world.A), node.Server, node.Of(world.B), node.Of(world.B + 1)}
	amongPeers   = []node.ID{node.Of(world.A), node.Of(world.B), node.Of(world.B + 1)}
)

// Nodes lists the nodes that have a view and a lane, in their order on screen: the server, if there is one, and the
// first three players. The list must not be changed.
func Nodes(s *scenario.Scenario) []node.ID {
	players := min(int(s.Players()), len(amongPeers))
	if s.HasServer() {
		return aroundServer[:players+1]
	}
	return amongPeers[:players]
}
