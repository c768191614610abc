package mycode

import (
	"encoding/json"

	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/drafts"
	"github.com/laglab/laglab/scenes/internal/stored"
)

// Kept is the code that the user has written on this device.
type Kept struct{ *stored.Value[saved] }

// saved has the different texts, the last edited first.
type saved struct {
	Version int      `json:"version"`
	Texts   []string `json:"texts"`
}

// OpenKept reads it from a store, which may be nil.
func OpenKept(store host.Store) Kept {
	return Kept{stored.Open(store, stored.Format[saved]{
		Name: "my-code", Version: 1, What: "your code", Advice: "The link has it: copy that from Share",
		Decode: func(data []byte) (s saved, damaged bool) {
			damaged = len(data) > 0 && json.Unmarshal(data, &s) != nil
			s.Version = 1
			return s, damaged
		},
	})}
}

// All lists the texts, the last edited first.
func (k Kept) All() []string { return k.Get().Texts }

// Latest is the text that was edited last, if any was.
func (k Kept) Latest() string { return drafts.Of(k.All()).Latest }

// Edit is [drafts.Drafts.Edit], saved.
func (k Kept) Edit(was, now string) { k.change(func(d *drafts.Drafts) { d.Edit(was, now) }) }

// Replace is [drafts.Drafts.Replace], saved.
func (k Kept) Replace(was, now string) { k.change(func(d *drafts.Drafts) { d.Replace(was, now) }) }

func (k Kept) change(edit func(*drafts.Drafts)) {
	k.Change(func(s *saved) {
		d := drafts.Of(s.Texts)
		edit(&d)
		s.Texts = d.All()
	})
}
