package cli

// What a command is given to work on: a file or a link, with flags laid over it.

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/recording"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/script"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/scenes"
	"github.com/laglab/laglab/scenes/internal/address"
	"github.com/laglab/laglab/scenes/internal/measuring/advisor"
	"github.com/laglab/laglab/scenes/internal/measuring/fair"
	"github.com/laglab/laglab/scenes/internal/measuring/sweeps"
	"github.com/laglab/laglab/scenes/internal/measuring/tuner"
	"github.com/laglab/laglab/scenes/internal/mycode"
	"github.com/laglab/laglab/scenes/internal/study"
)

// builder is scenario.Build or scenario.Open.
type builder func(...scenario.Layer) (*scenario.Scenario, error)

// source is the file or link that a command was given, if any.
type source struct {
	// name is what a message calls it.
	name  string
	layer scenario.Layer
	// options are those of the Measure page that a link leads to.
	options setting.Values
}

// load lays the flags over the file or link that the arguments name, if they name one.
func load(cmd *cobra.Command, args []string, flags scenario.Layer, build builder) (*scenario.Scenario, error) {
	src, err := readSource(cmd, args)
	if err != nil {
		return nil, err
	}
	return src.under(cmd, flags, build)
}

func (src source) under(cmd *cobra.Command, flags scenario.Layer, build builder) (*scenario.Scenario, error) {
	flags, err := withRecordings(cmd, flags, "", cmd.InOrStdin())
	if err != nil {
		return nil, inputError{err}
	}
	if path := codePath(cmd); path != "" {
		if err := checkNotOutput(cmd, path); err != nil {
			return nil, refuse("%s: %w", shownInput(path), err)
		}
	}
	s, err := build(src.layer, flags)
	if err == nil {
		return s, nil
	}
	// The file is not to blame for what the flags get wrong without it.
	if _, alone := build(flags); alone != nil && alone.Error() == err.Error() {
		return nil, inputError{err}
	}
	return nil, refuse("%s: %w", src.name, err)
}

func readSource(cmd *cobra.Command, args []string) (src source, err error) {
	if len(args) == 0 {
		return src, nil
	}
	src.name = shownInput(args[0])
	err = checkNotOutput(cmd, args[0])
	switch {
	case err != nil:
	case args[0] == standardInput:
		src.layer, err = readScenario(cmd, cmd.InOrStdin(), "")
	case isLink(args[0]):
		src.name = "link"
		err = src.readLink(args[0], cmd.Name())
	case !exists(args[0]) && strings.Contains(args[0], "://"):
		err = errors.New("this is the address of a file, and Lag Lab fetches nothing; save it first")
	default:
		src.layer, err = readFile(cmd, args[0])
	}
	if err != nil {
		return src, refuse("%s: %w", src.name, err)
	}
	return src, nil
}

// pageCommands names the command that does what a page of the Measure scene does, and so takes its links.
var pageCommands = map[string]string{
	sweeps.Kind.Name: "sweep", advisor.Kind.Name: "advise", fair.Fairness.Name: "fairness", tuner.Kind.Name: "tune",
}

func (src *source) readLink(text, command string) error {
	link, err := address.Parse(text)
	switch {
	case err != nil:
		return err
	case link.Place != nil:
		return errors.New("this leads to a lesson; use “Open in the Lab” there, and copy the link of that run")
	case link.Study != nil:
		return errors.New(`this leads to a study, which has to be played; give it to "laglab" alone`)
	case link.Measure == nil:
		src.layer = link.Layer
		return nil
	}
	if kind := link.Measure.Kind; pageCommands[kind.Name] != command {
		taker := cmp.Or(pageCommands[kind.Name], "export")
		return fmt.Errorf(`this leads to the %s page; give it to "laglab %s"`, kind.Label, taker)
	}
	state := link.Measure.Page.State()
	src.options, src.layer = state.Options, state.Base.Spelling().Layer()
	if link.Measure.Kind == tuner.Kind { // Left out, it would become the command's own.
		if err := src.layer.Set(scenario.Duration.Name, fmt.Sprint(state.Base.Duration().Seconds())); err != nil {
			return err
		}
	}
	if link.Theme == "" {
		return nil
	}
	return src.layer.Set(scenario.Theme.Name, link.Theme)
}

func readFile(cmd *cobra.Command, path string) (scenario.Layer, error) {
	data, err := readText(path, nil)
	if err != nil {
		return scenario.Layer{}, err
	}
	if address.HoldsLesson(path, data) {
		return scenario.Layer{}, lessonError{data}
	}
	layer, err := readScenario(cmd, bytes.NewReader(data), filepath.Dir(path))
	if err != nil && !address.HoldsScenario(path, data) {
		if _, notOne := recording.Parse(data, recording.Options{}); notOne == nil {
			err = errors.New("this is a recorded connection, not a scenario; give it to --recording")
		} else if recording.HoldsPositions(data) {
			err = errors.New("this is a table of positions, not a scenario; give it to --path")
		} else if slices.ContainsFunc(script.Functions, func(f script.Function) bool { return script.Defines(string(data), f) }) {
			err = errors.New("this is code, not a scenario; give it to --my-code")
		}
	}
	return layer, err
}

// readScenario reads a scenario with the recordings that it names, which are relative to its folder.
func readScenario(cmd *cobra.Command, file io.Reader, folder string) (scenario.Layer, error) {
	layer, err := scenario.ReadFile(file)
	if err != nil {
		return layer, err
	}
	return withRecordings(cmd, layer, folder, strings.NewReader(""))
}

// lessonError says that a file holds a lesson, and keeps its text for a command that can take one.
type lessonError struct{ text []byte }

func (lessonError) Error() string {
	return `this is a lesson, not a scenario; "laglab check" runs all of its steps`
}

// isLink tells a link from the name of a file, which may be missing and hold an equals sign too: runs/loss=5.toml.
func isLink(arg string) bool {
	if exists(arg) || strings.EqualFold(filepath.Ext(arg), ".toml") || strings.EqualFold(filepath.Ext(arg), ".md") {
		return false
	}
	name, _, hasValue := strings.Cut(arg, "=")
	return strings.Contains(arg, "://") || strings.HasPrefix(arg, "#") ||
		hasValue && (strings.Contains(name, "#") || !strings.ContainsAny(name, `/\`))
}

// opening is what the app is to open with: a run, a page of Measure, a study, or a place in a lesson.
func opening(cmd *cobra.Command, args []string, flags scenario.Layer) (opts scenes.Options, err error) {
	if len(args) == 0 && !cmd.HasParent() && cmd.Flags().NFlag() == 0 {
		return opts, nil
	}
	var link address.Link
	if len(args) > 0 && isLink(args[0]) {
		if link, err = address.Parse(args[0]); err != nil {
			return opts, refuse("link: %w", err)
		}
		opts.Link = args[0]
	}
	switch {
	case link.Measure != nil:
		return openPlace(cmd, flags, link.Framing, link.Measure.Link(), "the Measure scene")
	case link.Study != nil:
		return openPlace(cmd, flags, link.Framing, study.Link(*link.Study), "a study")
	case link.Place != nil:
		return openPlace(cmd, flags, link.Framing, link.Place.Link(), "a lesson")
	}
	opts.Scenario, err = load(cmd, args, flags, scenario.Open)
	if file, isLesson := errors.AsType[lessonError](err); isLesson {
		var place lessons.Place
		if place.Lesson, err = lessons.Parse(shownPath(args[0]), file.text); err != nil {
			return opts, inputError{err}
		}
		opts, err = openPlace(cmd, flags, address.Framing{}, place.Link(), "a lesson")
		opts.Lesson = place.Lesson
		return opts, err
	}
	if err == nil && codePath(cmd) != "" && !cmd.HasParent() && !opts.Scenario.Compares() && len(opts.Scenario.Mine()) == 0 {
		opts.Scenario = mycode.Using(opts.Scenario)
	}
	if err == nil {
		warnOf(cmd, opts.Scenario, opts.Scenario.Spelling().Idle())
	}
	return opts, err
}

// openPlace opens the link of something that is not one run, and so takes no setting but the theme.
func openPlace(
	cmd *cobra.Command, flags scenario.Layer, framing address.Framing, link, what string,
) (opts scenes.Options, err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if set, is := flag.Value.(settingFlag); is && set.key.Setting != scenario.Theme || flag.Name == scenario.MyCode.Name {
			err = refuse("--%s: %s has its own settings; change them there, or leave this flag out", flag.Name, what)
		}
	})
	if err != nil {
		return opts, err
	}
	themed, err := scenario.Build(flags)
	if err != nil {
		return opts, inputError{err}
	}
	if theme, given := themed.Values().Given(scenario.Theme.All()); given {
		framing.Theme = theme.Word
	}
	return scenes.Options{Link: framing.Around(link)}, nil
}
