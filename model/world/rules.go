package world

// Rules are all that a technique knows of a game. Each rule is pure: it depends on its arguments alone.
type Rules interface {
	// Move advances one entity by one tick, with no regard for the others.
	Move(e *Entity, c Command)
	// Detect appends the events that the latest moves brought about.
	Detect(w *World, found []Event) []Event
	// Apply makes an event happen.
	Apply(w *World, e Event)
}

// Step advances the whole state by one tick, and returns the events of that tick in the memory of scratch.
func (s *State) Step(rules Rules, inputs *Inputs, scratch []Event) []Event {
	for p := range s.Players {
		rules.Move(&s.Entities[p], inputs[p].Command)
		s.Heard[p] = inputs[p].ID
	}
	return s.StepShared(rules, scratch)
}

// StepShared is Step for a world whose avatars have already been put in their places.
func (w *World) StepShared(rules Rules, scratch []Event) []Event {
	w.Tick++
	shared := w.Shared()
	for i := range shared {
		rules.Move(&shared[i], Command{})
	}
	events := rules.Detect(w, scratch[:0])
	for _, e := range events {
		rules.Apply(w, e)
	}
	return events
}
