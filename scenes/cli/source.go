package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/laglab/laglab/model/scenario"
)

const standardInput = "-"

// builder is scenario.Build or scenario.Open.
type builder func(...scenario.Layer) (*scenario.Scenario, error)

// load lays the flags over the file or link that the arguments name, if they name one.
func load(build builder, args []string, in io.Reader, flags scenario.Layer) (*scenario.Scenario, error) {
	var base scenario.Layer
	var source string
	if len(args) > 0 {
		var err error
		if base, source, err = readSource(args[0], in); err != nil {
			return nil, refuse("%s: %w", source, err)
		}
	}
	s, err := build(base, flags)
	if err == nil {
		return s, nil
	}
	// The file is not to blame for what the flags get wrong without it.
	if _, alone := build(flags); alone != nil && alone.Error() == err.Error() {
		return nil, inputError{err}
	}
	return nil, refuse("%s: %w", source, err)
}

// readSource reads a file or a link, and says what to call it in a message.
func readSource(arg string, in io.Reader) (layer scenario.Layer, source string, err error) {
	switch {
	case arg == standardInput:
		layer, err = scenario.ReadFile(in)
		return layer, "standard input", err
	case exists(arg):
	case looksLikeLink(arg):
		layer, err = scenario.ParseLink(arg)
		return layer, "link", err
	case strings.Contains(arg, "://"):
		return layer, shownPath(arg), errors.New("this is the address of a file, and Lag Lab fetches nothing; save it first")
	}
	layer, err = readFile(arg)
	return layer, shownPath(arg), err
}

func readFile(path string) (scenario.Layer, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return scenario.Layer{}, errors.New("there is no such file")
	} else if err != nil {
		return scenario.Layer{}, fmt.Errorf("cannot read it: %w", cause(err))
	}
	defer func() { _ = file.Close() }() // Nothing was written, so nothing can be lost.
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return scenario.Layer{}, errors.New("this is a folder, not a scenario file")
	}
	return scenario.ReadFile(file)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// looksLikeLink tells a link from the name of a missing file, which may hold an equals sign too: runs/loss=5.toml.
func looksLikeLink(arg string) bool {
	if strings.EqualFold(filepath.Ext(arg), ".toml") {
		return false
	}
	name, _, hasValue := strings.Cut(arg, "=")
	return strings.Contains(arg, "://") || strings.HasPrefix(arg, "#") ||
		hasValue && (strings.Contains(name, "#") || !strings.ContainsAny(name, `/\`))
}

// shownPath is a file's name for a message: as it was typed, unless a terminal would hide or obey part of it.
func shownPath(path string) string {
	if path == "" || path != strings.TrimSpace(path) || strings.ContainsFunc(path, unicode.IsControl) {
		return strconv.Quote(path)
	}
	return path
}

// cause strips the operation and the path from a file error, for a message that names the file itself.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
