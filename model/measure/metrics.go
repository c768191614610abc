package measure

import (
	"cmp"

	"github.com/laglab/laglab/model/xslices"
)

// Metric declares one figure of a run. Tiles, tables and JSON all come from that declaration.
type Metric struct {
	// Name is the same in JSON and on the command line.
	Name string
	// Label is plain words, Unit follows the number, and Help gives the field's term and the definition.
	Label, Unit, Help string
	// FullUnit is for where no number and no help explain the Unit.
	FullUnit string

	// ofLink says that it is about a player's connection, and not about what they see or do.
	ofLink bool
	// A metric is either the mean of a series of samples, or one figure for the whole run.
	samples func(*tally) *series
	figure  func(t *tally, seconds float64) Reading
	needs   passes
}

// Named is the metric with a name, such as "response_ms", or nil.
func Named(name string) *Metric {
	return xslices.Find(Metrics, func(m *Metric) bool { return m.Name == name })
}

// Sampled reports whether the metric also has a median, a 95th percentile and a maximum.
func (m *Metric) Sampled() bool { return m.samples != nil }

// The full units.
const (
	ofTheField = "% of the field"
	perMinute  = "number a minute"
)

// The metrics that the app names. Named finds any.
var (
	Response = &Metric{
		Name: "response_ms", Label: "My key shows after", Unit: "ms",
		Help:    "Response time: from a key changing to the first frame on the player's own screen that depends on it.",
		samples: func(t *tally) *series { return &t.response },
	}
	RemoteResponse = &Metric{
		Name: "remote_response_ms", Label: "The other sees it after", Unit: "ms",
		Help:    "Remote response time: from a key changing to the first frame on another's screen that depends on it.",
		samples: func(t *tally) *series { return &t.remoteResponse },
	}
	Staleness = &Metric{
		Name: "staleness_ms", Label: "I see the other as of", Unit: "ms",
		Help: "Staleness: how far in the past lies the moment that the other player's avatar depicts. " +
			"Only a guess can run ahead, and make it negative.",
		needs:   framePass,
		samples: func(t *tally) *series { return &t.staleness },
	}
	Starved = &Metric{
		Name: "starved_pct", Label: "Frames with nothing new", Unit: "%",
		Help: "Starvation: the share of frames in which, for want of news, the others’ moment stopped, " +
			"or went on only by a guess.",
		needs:  framePass,
		figure: func(t *tally, _ float64) Reading { return percent(t.starved, t.interpolated) },
	}
	BallDivergence = &Metric{
		Name: "ball_divergence_pct", Label: "The balls differ by", Unit: "%", FullUnit: ofTheField,
		Help: "Divergence: the gap between the ball on two screens at one instant, " +
			"as the mean of its shares of the width and the height.",
		needs:   gapPass,
		samples: func(t *tally) *series { return &t.ballDivergence },
	}
	AvatarDivergence = &Metric{
		Name: "avatar_divergence_pct", Label: "Screens differ by", Unit: "%", FullUnit: ofTheField,
		Help:    "Divergence: the gap between the other player's avatar here and on their own screen, in percent of the field.",
		needs:   gapPass,
		samples: func(t *tally) *series { return &t.avatarDivergence },
	}
	Corrections = &Metric{
		Name: "corrections_per_min", Label: "Corrections", Unit: "a minute", FullUnit: perMinute,
		Help:   "How often something that a screen had shown turned out wrong. A newer snapshot is not a correction.",
		needs:  drawPass,
		figure: func(t *tally, seconds float64) Reading { return aMinute(t.correction.count, seconds) },
	}
	Settle = &Metric{
		Name: "settle_ms", Label: "Stays off for", Unit: "ms",
		Help:    "How long an entity is drawn away from its simulated place, from a correction until the offset is gone.",
		needs:   drawPass,
		samples: func(t *tally) *series { return &t.settle },
	}
	Jump = &Metric{
		Name: "jump_pct", Label: "A correction jumps", Unit: "%", FullUnit: ofTheField,
		Help:    "The price of warping: for each correction, the farthest that it moved the picture in one frame.",
		needs:   drawPass,
		samples: func(t *tally) *series { return &t.jump },
	}
	Rollbacks = &Metric{
		Name: "rollbacks_per_min", Label: "Rollbacks", Unit: "a minute", FullUnit: perMinute,
		Help:   "How often a player's machine, or their server, restored a saved state and simulated again.",
		figure: func(t *tally, seconds float64) Reading { return aMinute(t.rollback.count, seconds).onlyIf(t.rollsBack) },
	}
	Upheld = &Metric{
		Name: "upheld_pct", Label: "Hits I saw that counted", Unit: "%",
		Help:   "Of the instant shots that a player's own screen predicted as hits, the share that were confirmed.",
		figure: func(t *tally, _ float64) Reading { return percent(t.upheld, t.upheld+t.denied) },
	}
	Steps = &Metric{
		Name: "ticks_per_s", Label: "The game steps", Unit: "a second",
		Help:   "Steps of the game on a player's screen, per true second.",
		needs:  framePass,
		figure: func(t *tally, _ float64) Reading { return t.stepRate() },
	}
	Stalled = &Metric{
		Name: "stalled_pct", Label: "Frames spent waiting", Unit: "%",
		Help:   "Stalls: the share of a player's frames on which the moment shown stopped, to wait for a packet.",
		needs:  framePass,
		figure: func(t *tally, _ float64) Reading { return percent(t.stalled, t.frames) },
	}
	Offset = &Metric{
		Name: "offset_pct", Label: "Drawn off by", Unit: "%", FullUnit: ofTheField,
		Help:    "The price of tolerating and smoothing: from drawn to simulated, for the entity most off on each frame.",
		needs:   framePass,
		samples: func(t *tally) *series { return &t.offset },
	}
	UpBytes = &Metric{
		Name: "up_bytes_per_s", ofLink: true, Label: "Sends", Unit: "B/s",
		Help:   "Bytes that a player sends: 28 a packet for IP and UDP, or 40 with TCP, and 32-bit numbers with no compression.",
		needs:  packetPass,
		figure: func(t *tally, seconds float64) Reading { return ratio(float64(t.upBytes), seconds) },
	}
	DownBytes = &Metric{
		Name: "down_bytes_per_s", ofLink: true, Label: "Is sent", Unit: "B/s",
		Help:   "Bytes that are sent to a player, with their headers, whether or not they arrive.",
		needs:  packetPass,
		figure: func(t *tally, seconds float64) Reading { return ratio(float64(t.downBytes), seconds) },
	}
)

var correctionSize = &Metric{
	Name: "correction_pct", Label: "Size of a correction", Unit: "%", FullUnit: ofTheField,
	Help:    "How far each correction moved the simulated state, in percent of the field.",
	needs:   drawPass,
	samples: func(t *tally) *series { return &t.correction },
}

// Metrics is the table of all metrics.
var Metrics = []*Metric{
	Response, RemoteResponse, Staleness, Starved, BallDivergence, AvatarDivergence, DivergenceLength,
	{
		Name: "ghost_error_pct", Label: "Off its ghost by", Unit: "%", FullUnit: ofTheField,
		Help:    "From each drawn entity that has a ghost to that ghost, at every instant, in percent of the field.",
		needs:   gapPass,
		samples: func(t *tally) *series { return &t.ghostError },
	},
	Corrections, correctionSize, CorrectionLength, Jump, JumpLength, Kink, KinkLength, headingJump,
	Offset, OffsetLength,
	Settle,
	{
		Name: "overlap_pct", Label: "Drawn inside something", Unit: "%",
		Help:   "The share of frames in which an offset put an entity inside a wall or another entity.",
		needs:  framePass,
		figure: func(t *tally, _ float64) Reading { return percent(t.overlapping, t.offset.count) },
	},
	{
		Name: "misleading_aim_pct", Label: "Aim would miss", Unit: "%",
		Help:   "The share of frames in which aiming at the middle of a drawn target would miss the simulated one.",
		needs:  framePass,
		figure: func(t *tally, _ float64) Reading { return percent(t.misleading, t.offset.count) },
	},
	Rollbacks,
	{
		Name: "rollback_ticks", Label: "A rollback goes back", Unit: "ticks",
		Help:    "The depth of each rollback: how many ticks were simulated again.",
		samples: func(t *tally) *series { return &t.rollback },
	},
	{
		Name: "anti_messages_per_min", Label: "Anti-messages", Unit: "a minute", FullUnit: perMinute,
		Help:   "How many messages a player's machine, or their server, sent to cancel earlier ones. Resends do not count.",
		needs:  packetPass,
		figure: func(t *tally, seconds float64) Reading { return aMinute(t.antiMessages, seconds).onlyIf(t.cancels) },
	},
	Upheld, feedback, GrabTime, Denied,
	{
		Name: "revoked_events", Label: "Events taken back",
		Help:   "Bounces, goals and other events that a screen showed, and then took back.",
		figure: func(t *tally, _ float64) Reading { return count(t.revoked) },
	},
	repeats, desyncs, missedPresses, uneven, backsteps, Steps, Stalled, frozen,
	{
		Name: "late_inputs", Label: "Keys that came late",
		Help: "Packets of keys that reached a player's machine or mirrored server after their tick was due, or the " +
			"player's own changes of keys that reached a central server so. Under a perception filter, bounces that came " +
			"after the ball was due back.",
		figure: func(t *tally, _ float64) Reading { return count(t.late) },
	},
	{
		Name: "hit_pct", Label: "Shots that hit", Unit: "%",
		Help:   "Of a player's instant shots that were confirmed as fired, the share that hit.",
		figure: func(t *tally, _ float64) Reading { return percent(t.hits, t.shots) },
	},
	{
		Name: "clock_error_ms", ofLink: true, Label: "Clock is off by", Unit: "ms",
		Help:    "The size of the error in a player's estimate of the server's clock or, between peers, of A's.",
		needs:   framePass,
		samples: func(t *tally) *series { return &t.clockError },
	},
	UpBytes,
	DownBytes,
	{
		Name: "lost_pct", ofLink: true, Label: "Packets lost", Unit: "%",
		Help:   "The share of the packets to and from a player that never arrived.",
		needs:  packetPass,
		figure: func(t *tally, _ float64) Reading { return percent(t.lost, t.packets) },
	},
	blockedShare, blockedTime,
	{
		Name: "score", Label: "Points won",
		Help:   "The confirmed points that a player won, over all the matches of the run.",
		figure: func(t *tally, _ float64) Reading { return Reading{Value: float64(t.points), Valid: t.scored} },
	},
}

// ownUnit stands for whatever the scenario's ruler measures in.
const ownUnit = "units"

// The metrics that apply only when a scenario has a unit of its own. A percent of the field is longer across than down, so
// these are measured beside the percentages, and not converted from them.
var (
	CorrectionLength = &Metric{
		Name: "correction_units", Label: "Size of a correction", Unit: ownUnit,
		Help:    "How far each correction moved the simulated state, in the unit that unit and field-width give.",
		needs:   drawPass,
		samples: func(t *tally) *series { return &t.correctionLength },
	}
	JumpLength = &Metric{
		Name: "jump_units", Label: "A correction jumps", Unit: ownUnit,
		Help:    "The farthest that each correction moved the picture in one frame, in the unit that unit and field-width give.",
		needs:   drawPass,
		samples: func(t *tally) *series { return &t.jumpLength },
	}
	KinkLength = &Metric{
		Name: "kink_units", Label: Kink.Label, Unit: ownUnit,
		Help:    "The most that each correction changed a thing’s drawn step from one frame to the next, in your unit.",
		needs:   drawPass,
		samples: func(t *tally) *series { return &t.kinkLength },
	}
	OffsetLength = &Metric{
		Name: "offset_units", Label: Offset.Label, Unit: ownUnit,
		Help:    "From drawn to simulated, for the entity most off on each frame, in your unit.",
		needs:   framePass,
		samples: func(t *tally) *series { return &t.offsetLength },
	}
	DivergenceLength = &Metric{
		Name: "avatar_divergence_units", Label: AvatarDivergence.Label, Unit: ownUnit,
		Help: "The straight distance from the other player's avatar here to its place on their own screen, in your unit. " +
			"The moments just after a respawn or a teleport are left out.",
		needs:   gapPass,
		samples: func(t *tally) *series { return &t.divergenceLength },
	}
)

// InPercent is the metric that measures the same as this one in percent of the field, or nil.
func (m *Metric) InPercent() *Metric { return inPercent[m] }

var inPercent = map[*Metric]*Metric{
	CorrectionLength: correctionSize, JumpLength: Jump, KinkLength: Kink, OffsetLength: Offset,
	DivergenceLength: AvatarDivergence,
}

// InUnits is the metric that measures the same as this one in the scenario's own unit, or else this one.
func (m *Metric) InUnits() *Metric {
	return cmp.Or(xslices.Find(Metrics, func(other *Metric) bool { return other.InPercent() == m }), m)
}

// The metrics of being held up: by TCP, and by a player's own machine.
var (
	blockedShare = &Metric{
		Name: "blocked_pct", ofLink: true, Label: "Packets blocked by TCP", Unit: "%",
		Help:   "Head-of-line blocking: of the TCP packets that got through, to or from a player, the share that had to wait.",
		needs:  packetPass,
		figure: func(t *tally, _ float64) Reading { return percent(t.blocked.count, t.overTCP) },
	}
	blockedTime = &Metric{
		Name: "blocked_ms", ofLink: true, Label: "A blocked packet waits", Unit: "ms",
		Help:    "From the arrival of each blocked packet until TCP had all those before it, and gave it to the game.",
		samples: func(t *tally) *series { return &t.blocked },
	}
	frozen = &Metric{
		Name: "frozen_pct", Label: "Ticks with no new frame", Unit: "%",
		Help:   "The share of a player's ticks for which a low frame rate or a hitch left the old picture on screen, if any did.",
		needs:  framePass,
		figure: func(t *tally, _ float64) Reading { return percent(t.repeated, t.frames).onlyIf(t.repeated > 0) },
	}
)
