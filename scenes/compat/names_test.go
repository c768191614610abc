package compat_test

// What scripts and typed links rely on: the names that the program takes, and those that it prints.

import (
	"encoding/csv"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/laglab/laglab/lessons"
	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/setting"
	"github.com/laglab/laglab/scenes/cli"
)

// laglab returns what a command line prints or, if it ends in "-o" and an extension, what it saves.
func laglab(t *testing.T, line string) string {
	t.Helper()
	args := strings.Fields(line)
	last := len(args) - 1
	saves := last > 0 && args[last-1] == "-o"
	if saves {
		args[last] = filepath.Join(t.TempDir(), "saved"+args[last])
	}
	var out, errs strings.Builder
	status := cli.Main(t.Context(), args, cli.System{In: strings.NewReader(""), Out: &out, Err: &errs})
	require.Equal(t, cli.Success, status, "%s: %s", line, &errs)
	if !saves {
		return out.String()
	}
	data, err := os.ReadFile(args[last])
	require.NoError(t, err)
	return string(data)
}

var (
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z]+) +[A-Z]`)
	flagInHelp    = regexp.MustCompile(`(?m)^ {2,6}(?:(-[a-z]), )?(--[a-z.-]+)`)
)

func TestCommandsAndFlags(t *testing.T) {
	commands := []string{""}
	_, list, _ := strings.Cut(laglab(t, "--help"), "Commands:")
	for _, match := range commandInHelp.FindAllStringSubmatch(list, -1) {
		commands = append(commands, match[1])
	}
	require.Contains(t, commands, "run")
	var f facts
	for _, command := range commands {
		f.add("laglab %s", command)
		for _, match := range flagInHelp.FindAllStringSubmatch(laglab(t, command+" --help"), -1) {
			f.add("%s", strings.Join(strings.Fields("laglab "+command+" "+match[2]+" "+match[1]), " "))
		}
	}
	stillHold(t, "commands", f)
}

// A range may widen, so its old ends are tried, and not looked for among today's.
func TestSettingsTakeWhatTheyTook(t *testing.T) {
	var f facts
	for _, set := range slices.Concat(scenario.Settings, setting.Table{scenario.PresetSetting}) {
		keys := set.Keys(setting.MaxPlayers)
		narrowest := keys[len(keys)-1]
		for _, choice := range set.AllChoices() {
			f.add("%s=%s", narrowest, choice.Name)
		}
		switch set.Unit {
		case setting.Word:
		case setting.Text:
			f.add("%s=", narrowest)
		default:
			f.add("%s=%s", narrowest, set.Display(setting.Number(set.Min)))
			f.add("%s=%s", narrowest, set.Display(setting.Number(set.Max)))
		}
		if set.Alias != "" {
			f.add("%s=%s", set.Alias, set.Format(set.Default))
		}
	}
	for _, pair := range pinned(t, "settings", f) {
		name, text, _ := strings.Cut(pair, "=")
		assert.NoError(t, new(scenario.Layer).Set(name, text), pair)
	}
}

// A link leaves these values out, so to change one would change what old links mean.
func TestTheDefaultsOfLinks(t *testing.T) {
	text, err := os.ReadFile("../../model/scenario/pinned.txt")
	require.NoError(t, err)
	stillHold(t, "link-defaults", linesOf(string(text)))
}

// Links and stored progress name the steps of the course.
func TestTheCoursesSteps(t *testing.T) {
	var f facts
	for _, l := range lessons.Course() {
		for _, step := range l.Steps {
			f.add("%s %s", l.ID, step.ID)
		}
	}
	stillHold(t, "course", f)
}

// addFields adds the path of each value in a document. It does not go into the paths that skip matches.
func (f *facts) addFields(path string, value any, skip *regexp.Regexp) {
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			inner := path + "/" + name
			if f.add("%s", inner); !skip.MatchString(inner) {
				f.addFields(inner, value[name], skip)
			}
		}
	case []any:
		for _, item := range value {
			f.addFields(path+"[]", item, skip)
		}
	}
}

func TestJSONFields(t *testing.T) {
	// These repeat the names of settings or metrics.
	repeats := regexp.MustCompile(`^/(pinned/\w+|change|settings)$`)
	for name, lines := range map[string][]string{
		"run":       {"run --json --duration 1 --technique prediction --pin converge=warp"},
		"recording": {"recording --json testdata/format1/ping.txt"},
		"trace": {
			"export --preset last-instant-save --loss 5 --duplicate 5 -o .json", "export --preset shot-behind-cover -o .json",
			"export --technique prediction --transport tcp --loss 20 --bandwidth 40 --spikes 120 --duration 1 -o .json",
			"export --game line --technique prediction --extrapolation 100 --loss 60 --duration 2 -o .json",
		},
	} {
		var f facts
		for _, line := range lines {
			var document any
			require.NoError(t, json.Unmarshal([]byte(laglab(t, line)), &document), line)
			f.addFields("", document, repeats)
		}
		stillHold(t, "json-"+name, f)
	}
}

func TestCSVColumns(t *testing.T) {
	var f facts
	addColumns := func(name, table string) {
		header, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(table, "\ufeff"))).Read()
		require.NoError(t, err, name)
		for _, column := range header {
			f.add("%s: %s", name, column)
		}
	}
	for _, c := range [...]struct{ name, line string }{
		{"sweep", "sweep --vary latency=20 --seeds 2 --duration 0.1"},
		{"advise", "advise --csv --seeds 1 --duration 0.1"},
		{"fairness", "fairness --csv --matches 1 --duration 0.1"},
		{"study", "study --csv testdata/format1/results.csv"},
		{"grade", "grade testdata/format1/homework.md testdata/format1/hand-in.txt"},
		{"export of a run", "export --duration 0.1 -o .csv"},
		{"export of a comparison", "export --duration 0.1 --rows naive --columns latency=20 -o .csv"},
		{"export of tuning", "export #page=tune&duration=1 -o .csv"},
		{"export of playability", "export #page=playability -o .csv"},
	} {
		addColumns(c.name, laglab(t, c.line))
	}
	addColumns("a student's results", string(blind.ResultsFile(blind.Begin(blind.Design{}, 1, time.Time{}))))
	stillHold(t, "csv", f)
}
