package sim

// What a run costs, in work and in memory. Both are counted, so a limit is met at the same place on every machine.

import (
	"reflect"
	"sync"
	"unsafe"

	"github.com/laglab/laglab/model/node"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/model/trace"
	"github.com/laglab/laglab/model/wording"
	"github.com/laglab/laglab/model/world"
)

// Work is an amount of simulating, in steps. A step is one entity moved by one tick, for the first time or again.
type Work int64

// What else a run does, in the steps that take about as long.
const (
	sightWork  Work = 6
	packetWork Work = 20
	// linkWork is for putting a link's settings in force.
	linkWork Work = 150
)

// countedRules count the steps of whoever plays the game: every node, every copy and every replay.
type countedRules struct {
	world.Rules
	work    *Work
	boosted boostedRules
}

func (r *Run) counted(rules world.Rules) world.Rules {
	return &countedRules{rules, &r.work, boostedRules{r.setup, map[world.Growth]world.Rules{}}}
}

func (c *countedRules) Move(e *world.Entity, command world.Command) {
	*c.work++
	if command.Boost != 0 {
		c.boosted.with(command.Boost).Move(e, command)
		return
	}
	c.Rules.Move(e, command)
}

func (c *countedRules) Detect(w *world.World, found []world.Event) []world.Event {
	*c.work += Work(w.Count)
	return c.Rules.Detect(w, found)
}

// Work is how much has been simulated so far.
func (r *Run) Work() Work { return r.work }

// StrideWork is the work after which a stride ends.
const StrideWork Work = 50_000

// Stride advances towards an instant by a few ticks, and by fewer where they are hard work. It takes about a
// millisecond at most, unless a single tick takes longer.
func (r *Run) Stride(until world.Instant) {
	const mostTicks = 15 // few enough that a trace which is read at once stays in the processor's cache
	until = min(until, r.now.Add(mostTicks*r.match.TickLength))
	for enough := r.work + StrideWork; r.now < until && r.work < enough; {
		r.AdvanceTo(min(r.now.Add(r.match.TickLength), until))
	}
}

// Weighing takes as long as simulating a second or two, so a run is weighed at its start, and then each time that its
// work has doubled, within these bounds.
const soonestWeighing, latestWeighing Work = 200_000, 1_000_000

// Bytes is the memory that the run takes: its trace, and all that its nodes and its network hold.
func (r *Run) Bytes() int {
	if r.stateBytes == 0 || r.work-r.weighedAt > min(max(r.weighedAt, soonestWeighing), latestWeighing) {
		r.stateBytes, r.weighedAt = weigh(r), r.work
	}
	return r.stateBytes + r.trace.Bytes()
}

// MostBytes bounds a run that keeps no trace. Its work is not bounded, as it shows its progress and can be stopped.
var MostBytes = 150 << 20

// Short reports whether the run has done too little to be worth weighing against a limit.
func (r *Run) Short() bool { return r.work < latestWeighing }

// Err refuses a run whose code has failed, or that has outgrown MostBytes.
func (r *Run) Err() error {
	if r.trace.Failure != nil {
		return r.trace.Failure
	}
	if r.Short() || r.Bytes() <= MostBytes {
		return nil
	}
	return wording.Errorf("a run needs more memory than the limit of %d MB; make it shorter, or use fewer players or ticks a "+
		"second, or a better link", MostBytes>>20)
}

const sightBytes = int(unsafe.Sizeof(trace.Sight{}))

// messageBytes is about what a small message takes. Its size on the wire is no guide: a long one is a view of its
// sender's log, and a snapshot is shared by all who get it.
const messageBytes = 160

// Limit bounds the cost of a request, which may be many runs.
type Limit struct {
	Bytes int
	Work  Work
}

// Slow is the work after which a user wonders what is going on.
func (l Limit) Slow() Work { return l.Work / 400 }

// CheckBytes refuses a request that takes too much memory.
func (l Limit) CheckBytes(bytes int) error {
	if bytes <= l.Bytes {
		return nil
	}
	return wording.Errorf("it needs more memory than the limit of %d MB; %s", l.Bytes>>20, lighter)
}

// CheckWork refuses a request that is on its way to too much work. A hundredth of the limit is done before its
// forecast is believed.
func (l Limit) CheckWork(done, forecast Work) error {
	if done <= l.Work/100 || forecast <= l.Work {
		return nil
	}
	const million = 1_000_000
	return wording.Errorf("it needs more simulation than the limit of %d million steps; make it shorter, or %s",
		l.Work/million, lighter)
}

const lighter = "use fewer runs, players or ticks a second, or a better link"

// Forecast is the work that the run will have done by an instant, if it goes on as it has so far.
func (r *Run) Forecast(until world.Instant) Work {
	if r.now <= 0 || r.now >= until {
		return r.work
	}
	return Work(float64(r.work) / float64(r.now) * float64(until))
}

// weigh estimates the memory that a run refers to, beside its trace. It goes by reflection, so that a new technique's
// histories and queues count with no code of their own.
func weigh(r *Run) int { return counted{}.behind(reflect.ValueOf(r)) }

// weighMessage is about what a message adds to the trace. A whole snapshot is large, and is shared by all who get it.
func (r *Run) weighMessage(m node.Message) int {
	if v := reflect.ValueOf(m); v.Kind() == reflect.Pointer && m != r.weighedMessage {
		r.weighedMessage = m
		return max(messageBytes, int(v.Type().Elem().Size()))
	}
	return messageBytes
}

// counted holds the addresses that have been counted.
type counted map[uintptr]bool

// behind is the size of what a value refers to.
func (s counted) behind(v reflect.Value) (bytes int) {
	if !refers(v.Type()) {
		return 0
	}
	switch v.Kind() {
	case reflect.Pointer:
		if s.isNew(v.Pointer()) {
			return int(v.Type().Elem().Size()) + s.behind(v.Elem())
		}
	case reflect.Interface:
		if !v.IsNil() && v.Type() == reflect.TypeFor[node.Message]() {
			return messageBytes
		} else if !v.IsNil() {
			return int(v.Elem().Type().Size()) + s.behind(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields also describes each one, which is slow.
			bytes += s.behind(v.Field(i))
		}
	case reflect.Array:
		return s.elements(v)
	case reflect.Slice:
		// Slices of one array end at the same address.
		if size := v.Cap() * int(v.Type().Elem().Size()); s.isNew(v.Pointer() + uintptr(size) - 1) {
			return size + s.elements(v)
		}
	default:
	}
	return bytes
}

func (s counted) isNew(address uintptr) bool {
	if address == 0 || s[address] {
		return false
	}
	s[address] = true
	return true
}

// elements judges a long list by a sample.
func (s counted) elements(list reflect.Value) (bytes int) {
	const sample = 32
	n := min(list.Len(), sample)
	if n == 0 || !refers(list.Type().Elem()) {
		return 0
	}
	for i := range n {
		bytes += s.behind(list.Index(i * list.Len() / n))
	}
	return bytes * list.Len() / n
}

var referring sync.Map // of reflect.Type to bool

// refers reports whether a type can refer to memory that is the run's own.
func refers(t reflect.Type) (can bool) {
	if known, ok := referring.Load(t); ok {
		return known.(bool)
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice:
		can = true
	case reflect.Array:
		can = refers(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			can = can || refers(field.Type)
		}
	default: // The model keeps nothing large in a map, a string or a closure.
	}
	switch t {
	case reflect.TypeFor[*trace.Trace](), reflect.TypeFor[*scenario.Setup](), reflect.TypeFor[setting.Values](),
		reflect.TypeFor[*world.Stage](), reflect.TypeFor[*script.Sandbox]():
		can = false
	}
	referring.Store(t, can)
	return can
}
