// Package compat_test holds the promise of a release: what users stored opens whole and means the same, and what scripts
// rely on is still there.
//
// testdata/format1 has what users could have stored: links, scenario files, lessons, a hand-in, code, progress and study
// results.
// testdata/pins has what each of them meant, and the names of commands, flags, settings, lessons, JSON fields and CSV
// columns, one fact a line. Every pinned fact must still be true. New facts are free.
//
// Both folders are append only. Never edit or remove a sample; when a format changes, migrate it, and add samples of the
// new one. After adding a sample, and before each release, pin whatever is new:
//
//	go test ./scenes/compat -pin
//
// That never removes a line. The one reason to remove one by hand is that it pinned a wrong result, which has been
// corrected: say so in the commit, and pin again.
package compat_test
