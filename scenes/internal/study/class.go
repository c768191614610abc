package study

import (
	"fmt"
	"strconv"

	"github.com/laglab/laglab/model/blind"
	"github.com/laglab/laglab/model/spreadsheet"
	"github.com/laglab/laglab/render"
	"github.com/laglab/laglab/render/words"
	"github.com/laglab/laglab/scenes/host"
	"github.com/laglab/laglab/scenes/internal/form"
	"github.com/laglab/laglab/scenes/internal/kit"
)

// class is the files that a lecturer has opened. They are the lecturer's to keep, so the device does not.
type class struct {
	scene *shared
	blind.Class
	files, repeats int
	// refusals name the files that were left out, and say why.
	refusals  []string
	summaries []blind.Summary
	tables    []table
}

func (c *class) add(files []*host.File) {
	for _, file := range files {
		c.read(file)
	}
	c.summaries, c.tables = blind.Summarize(c.Rows()), nil
	for i, summary := range c.summaries {
		t := newTable("study/class/"+strconv.Itoa(i), "The class", &summary)
		t.listTitle = "Players"
		for _, player := range summary.Players {
			t.list = append(t.list, words.Participant(player))
		}
		c.tables = append(c.tables, t)
	}
}

func (c *class) read(file *host.File) {
	added, err := 0, file.Err
	if err == nil {
		added, err = c.Add(file.Data)
	}
	c.files++
	switch {
	case err != nil:
		c.refusals = append(c.refusals, fmt.Sprintf("“%s” was left out: %v.", spreadsheet.OneLine(file.Name), err))
	case added == 0:
		c.repeats++
	}
}

func (c *class) tally() string {
	read := c.files - len(c.refusals)
	if c.repeats > 0 {
		return fmt.Sprintf("Files read: %d of %d. Repeats, which count once: %d.", read, c.files, c.repeats)
	}
	return fmt.Sprintf("Files read: %d of %d.", read, c.files)
}

func (s *shared) pickButton(label string) form.Button {
	return button("study/class/pick", label, func() { s.asked.Pick = true })
}

func (c *class) draw(f *form.Form) {
	const title = "The class"
	save := primary(saveID, "Save the means", func() {
		c.scene.asked.Save = &host.File{Name: "laglab-class-means.csv", Data: blind.MeansFile(c.summaries)}
	})
	if len(c.summaries) == 0 {
		save.Look = kit.Disabled
	}
	empty := button("study/class/clear", "Clear", func() { *c, c.scene.next.page = class{scene: c.scene}, homePage })
	f.WithButtons(render.Figure.Width(title), func(f *form.Form) { subject(f, title) },
		save, c.scene.pickButton("Add files"), empty, c.scene.backButton())
	f.Write("study/class/files", host.RoleStatus, c.tally(), render.Body, f.UI.Theme.Text)
	for i, refused := range c.refusals {
		f.Warning("study/class/refused/"+strconv.Itoa(i), refused)
	}
	for i := range c.tables {
		c.tables[i].draw(f)
	}
}
