package playback

// Runs that are slow in coming, or too large: their progress, and how they are given up.

import (
	"github.com/laglab/laglab/render/figure"
)

// Progress is how much is done of what the playhead waits for, from 0 to 1, if that is slow in coming.
func (pb *Playback) Progress() (share float64, slow bool) { return pb.cache.Progress(pb.Playhead.At()) }

// GiveUp stops waiting, and goes back to what is on screen. If nothing of the run has got there, it reports false and
// shows nothing until the next is opened.
func (pb *Playback) GiveUp() (shows bool) {
	if pb.opening {
		pb.empty()
		return false
	}
	pb.cache.Abandon()
	pb.scenario, pb.failure = pb.Shown().Base, pb.Shown().Failure
	if pb.Moment.At != pb.Playhead.At() {
		pb.Playhead.Pause()
		pb.Playhead.seek(pb.cache.Nearest(pb.Playhead.At()))
	}
	return true
}

// Shelve frees the memory of large runs while the scene is out of sight. They are simulated again when it comes back.
func (pb *Playback) Shelve() (shelved bool) {
	shelved = pb.cache.Heavy()
	if shelved {
		pb.empty()
		pb.Load(pb.scenario)
	}
	return shelved
}

func (pb *Playback) empty() {
	pb.cache.Empty()
	pb.Moment, pb.unedited, pb.opening = figure.Moment{}, unedited{}, true
}

// Settle simulates all that the picture needs, unless that is refused.
func (pb *Playback) Settle() {
	pb.cache.Playing = false
	pb.UI.Await(func(goOn func() bool) (share float64, done bool) {
		done = pb.cache.Work(pb.Playhead.At(), goOn) && pb.cache.Measure(pb.Playhead.At(), goOn)
		if done = !pb.judgeCode(done) && done; done {
			_, done = pb.compareEdit(goOn)
		}
		share, _ = pb.Progress()
		return share, done || pb.Refusal() != nil
	})
}
