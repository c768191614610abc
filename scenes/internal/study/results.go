package study

import (
	"slices"
	"strings"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/model/spreadsheet"
	"github.com/laglab/laglab/model/world"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
)

const saveID, backID = "study/save", "study/back"

// results is the page of a study that is over.
type results struct {
	scene  *shared
	study  *blind.Study
	tables []table
	// names are those that were last confirmed in the boxes, and typed is what the boxes last showed.
	names, typed [2]string
}

func newResults(scene *shared, study *blind.Study) results {
	r := results{scene: scene, study: study, names: study.Names, typed: study.Names}
	for _, p := range study.Design.Raters() {
		rows := slices.DeleteFunc(study.Rows(), func(row blind.Row) bool { return row.Player != p })
		summary := blind.Summarize(rows)[0]
		t := newTable("study/results/"+p.String(), whose(study, p), &summary)
		t.title = ""
		if len(study.Design.Raters()) > 1 {
			t.title = t.ours
		}
		t.smallPrint = words.Progress(summary.Players[0]) + ". " + words.StudyDelays(study, p) + t.smallPrint
		t.listTitle, t.list = "Round by round", words.RoundByRound(rows)
		for i := range t.bands {
			t.bands[i].about = words.RoundsUnder(t.bands[i].Condition, rows) + t.bands[i].about
		}
		t.watch = func(c *blind.Condition) {
			round := slices.IndexFunc(rows, func(row blind.Row) bool { return row.Condition == c })
			scene.asked.ForLab = study.Scenario(round)
		}
		r.tables = append(r.tables, t)
	}
	return r
}

func nameID(p world.Player) string { return "study/name/" + p.String() }

// whose names a player on the page of results.
func whose(study *blind.Study, p world.Player) string {
	if len(study.Design.People()) == 1 {
		return "You"
	}
	return "Player " + p.String()
}

const nameFieldWidth render.Px = 340

func (r *results) askForNames(f *form.Form) {
	study := r.study
	for _, p := range study.Design.Raters() {
		label, row := "Your name", f.Row()
		if len(study.Design.People()) > 1 {
			label = p.String() + "’s name"
		}
		row.W = min(row.W, nameFieldWidth)
		const help = "If you like. It goes only into the file that you save."
		name, confirmed := f.UI.TextField(nameID(p), row, label, r.names[p], help)
		name = spreadsheet.OneLine(name)
		if confirmed {
			r.names[p] = name
		}
		if name != r.typed[p] {
			r.typed[p] = name
			// The store's copy is another if a second tab has saved since.
			rename := func(study *blind.Study) { study.Names[p] = name }
			rename(study)
			r.scene.store.change(study.ID, rename)
		}
	}
}

func (r *results) draw(f *form.Form) {
	study, scene := r.study, r.scene
	subject(f, "What you played: "+strings.ToLower(study.Design.Title()))
	f.WithButtons(nameFieldWidth, r.askForNames, primary(saveID, "Save as CSV", func() {
		scene.asked.Save = &host.File{Name: "laglab-study-" + string(study.ID) + ".csv", Data: blind.ResultsFile(study)}
	}), scene.backButton())
	scene.store.warnIfUnkept(f)
	for i := range r.tables {
		r.tables[i].draw(f)
	}
	const question = "They will be gone from this device. A file that you have saved stays. Delete them?"
	scene.pager.confirm(f, "study/delete", "Delete these results", question, func() {
		scene.store.remove(study.ID)
		scene.next.page = homePage
	})
}
