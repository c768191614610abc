// Package model holds no code itself. The packages below it simulate a networked game and measure what its players
// saw, with no graphics and no wall clock. Start with scenario, sim and measure.
package model
