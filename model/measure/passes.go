package measure

// passes is a set of the meter's costly jobs. Each is done on every frame or packet, and serves only a few metrics.
type passes uint8

const (
	// drawPass applies convergence. The next two read its pictures.
	drawPass passes = 1 << iota
	// gapPass compares the screens with each other, and with their ghosts.
	gapPass
	// framePass samples each frame by itself.
	framePass
	packetPass

	allPasses = drawPass | gapPass | framePass | packetPass
)

// Only spares a survey the work that none of some metrics needs, before its first step. No other may then be read.
func (s *Survey) Only(metrics ...*Metric) {
	for _, m := range s.meters {
		m.Only(metrics...)
	}
}

// Only is [Survey.Only] for one meter.
func (m *Meter) Only(metrics ...*Metric) {
	m.skipped = allPasses
	for _, metric := range metrics {
		m.skipped &^= metric.needs
	}
	if m.makes(gapPass) || m.makes(framePass) || m.code != nil { // Code that fails is refused, whatever is measured.
		m.skipped &^= drawPass
	}
}

// Has reports whether a metric may be read.
func (r *Results) Has(m *Metric) bool { return m.needs&r.skipped == 0 }

func (m *Meter) makes(pass passes) bool { return m.skipped&pass == 0 && !m.Brief }
