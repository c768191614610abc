package study

import (
	"encoding/json"
	"slices"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/stored"
)

// storedVersion is that of the format in the store. A text that names none is version 1.
const storedVersion = 1

var format = stored.Format[saved]{
	Name: "studies", Version: storedVersion, Decode: decode,
	What: "your results", Advice: "Save them as CSV when the study ends",
}

// saved is the device's studies, oldest first.
type saved struct {
	Version int            `json:"version"`
	Studies []*blind.Study `json:"studies"`
}

// decode reads the studies one by one, so that a damaged one costs no other.
func decode(text []byte) (read saved, damaged bool) {
	read = (saved{storedVersion, []*blind.Study{}})
	if len(text) == 0 {
		return read, false
	}
	var all struct {
		Version int
		Studies []json.RawMessage
	}
	damaged = json.Unmarshal(text, &all) != nil || all.Studies == nil
	for _, raw := range all.Studies {
		if study := new(blind.Study); json.Unmarshal(raw, study) == nil && study.Check() == nil {
			read.Studies = append(read.Studies, study)
		} else {
			damaged = true
		}
	}
	return read, damaged
}

// store holds the device's studies.
type store struct{ *stored.Value[saved] }

func (s store) studies() []*blind.Study { return s.Get().Studies }

func (s store) find(id blind.ID) *blind.Study {
	if i := slices.IndexFunc(s.studies(), func(study *blind.Study) bool { return study.ID == id }); i >= 0 {
		return s.studies()[i]
	}
	return nil
}

// unfinished is the latest study that can be gone on with, or nil.
func (s store) unfinished() *blind.Study {
	for _, study := range slices.Backward(s.studies()) {
		if !study.Over() {
			return study
		}
	}
	return nil
}

// over lists the studies whose conditions may be told.
func (s store) over() []*blind.Study {
	return slices.DeleteFunc(slices.Clone(s.studies()), func(study *blind.Study) bool { return !study.Over() })
}

func (s store) add(study *blind.Study) {
	s.Change(func(all *saved) { all.Studies = append(all.Studies, study) })
}

// change edits the latest copy of a study, unless another tab has deleted it.
func (s store) change(id blind.ID, edit func(*blind.Study)) {
	s.Change(func(all *saved) {
		for _, study := range all.Studies {
			if study.ID == id {
				edit(study)
			}
		}
	})
}

func (s store) remove(id blind.ID) {
	s.Change(func(all *saved) {
		all.Studies = slices.DeleteFunc(all.Studies, func(study *blind.Study) bool { return study.ID == id })
	})
}

// warnIfUnkept keeps a failing store in sight, after its message has been dismissed.
func (s store) warnIfUnkept(f *form.Form) {
	if unkept := s.Unkept(); unkept != nil {
		f.Warning("study/unkept", wording.Sentence(unkept.Error()))
	}
}
