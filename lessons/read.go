package lessons

// A lesson's outline: its title, its steps and their parts.

import (
	"cmp"
	"errors"
	"path"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/laglab/laglab/model/pack"
	"github.com/laglab/laglab/model/scenario"
	"github.com/laglab/laglab/model/textfile"
	"github.com/laglab/laglab/model/xslices"
)

// Version is the newest format of lessons. A file that names none is version 1.
const Version = 2

const maxSteps = 60

// handedOut is what a handout says in place of "homework = yes".
const handedOut = "handed-out"

// reader reads the prose of one file, and the formulas and stage blocks in it.
type reader struct {
	*problemList
	citations []citation
	terms     termIndex
	// look is how every stage is drawn, unless it says otherwise.
	look scenario.Layer
	// homework says that the lesson is, and handout that it is the copy with no answers.
	homework, handout bool
	pick              picker
}

// section is a heading and what follows it, up to the next.
type section struct {
	heading *ast.Heading
	level   int
	line    int
	title   string
	body    []ast.Node
}

func sections(src *source) []*section {
	all := []*section{{line: 1}}
	for _, n := range children(src.root) {
		if h, ok := n.(*ast.Heading); ok {
			title := strings.Join(strings.Fields(string(h.Lines().Value(src.text))), " ")
			all = append(all, &section{heading: h, level: h.Level, line: src.line(h.Pos()), title: title})
		} else {
			all[len(all)-1].body = append(all[len(all)-1].body, n)
		}
	}
	return all
}

// Parse reads a lesson. Its error joins a [FileError] for each thing that is wrong, each on a line of its own. Parse runs
// no simulation: whether the lesson is true is for [Check] to say.
func Parse(file string, data []byte) (*Lesson, error) {
	found := &problemList{file: file}
	text, ok := decode(data, found)
	if !ok {
		return nil, errors.Join(found.problems...)
	}
	l, err := read(file, text, pickFirst)
	if err != nil {
		return nil, err
	}
	l.packed = sync.OnceValue(func() string { return pack.Pack(l.Handout().Markdown) })
	if l.Homework && !l.withheld {
		if l.handout, err = read(file, strings.TrimRight(handoutText(l), "\n")+"\n", pickFirst); err != nil {
			first, _ := errors.AsType[*FileError](err)
			return nil, &FileError{File: file, Message: "the students' copy, which has no answers, would not open: " + first.Message}
		}
		l.handout.packed = l.packed
	}
	return l, nil
}

func read(file, text string, pick picker) (*Lesson, error) {
	r := &reader{problemList: &problemList{file: file}, terms: glossary().index, pick: pick}
	l := &Lesson{File: file, written: text}
	if src := parseMarkdown(text, 1, r.problemList); r.problems == nil {
		l.Markdown = string(src.text)
		r.lesson(l, src)
	}
	if r.problems != nil {
		return nil, errors.Join(r.problems...)
	}
	// What vouched for a handout's numbers may have been taken out of it.
	l.Homework, l.withheld = r.homework, r.handout
	if !l.withheld {
		l.flaws = r.flaws
	}
	return l, nil
}

func (r *reader) lesson(l *Lesson, src *source) {
	all := sections(src)
	if len(all) == 1 || all[1].level != 1 {
		r.fail(1, `a lesson starts with its title, as in "# Feel the lag"`)
		return
	}
	head := all[1]
	head.body = append(all[0].body, head.body...)
	if !r.header(l, src.takeBlock(head, "lesson")) {
		return
	}
	src.checkFont()
	for n := head.heading.NextSibling(); n != nil; n = n.NextSibling() {
		src.checkSlips(n)
	}
	l.Title = r.title(src, head)
	l.ID = cmp.Or(l.givenID, idOfFile(l.File), slug(l.Title), "lesson")
	shared := r.plan(plan{}, src.takeBlock(head, "stage"), "vary")
	l.Summary = strings.ReplaceAll(r.prose(src, head.body, scope{}).String(), "\n", " ")
	r.checkNumerals(l.Summary, head.line, nil)

	steps := stepReader{reader: r, src: src, shared: shared, latest: shared}
	for rest := all[2:]; len(rest) > 0; {
		s, end := rest[0], 1
		for end < len(rest) && rest[end].level > 2 {
			end++
		}
		switch {
		case s.level != 2:
			r.fail(s.line, `a step starts with "##", as in "## %s"`, s.title)
		case strings.EqualFold(s.title, "sources") && end == 1:
			for _, block := range r.prose(src, s.body, scope{}) {
				l.Sources = append(l.Sources, Prose{{Spans: block.Spans}}.String())
			}
		case len(l.Steps) == maxSteps:
			r.fail(s.line, "the lesson has more steps than the limit of %d", maxSteps)
			return
		default:
			l.add(steps.step(s, rest[1:end]))
		}
		rest = rest[end:]
	}
	if l.Steps == nil {
		r.fail(head.line, `the lesson has no steps; each starts with a heading, as in "## Press a key"`)
	}
	r.checkCitations(l)
	if r.homework && r.problems == nil {
		for _, step := range l.Steps {
			r.checkSecret(step)
		}
	}
}

// add gives a step an ID of its own, even if its title is that of another.
func (l *Lesson) add(step *Step) {
	base := cmp.Or(step.ID, "step")
	step.ID = base
	for n := 2; l.Step(step.ID) != nil; n++ {
		step.ID = base + "-" + strconv.Itoa(n)
	}
	l.Steps = append(l.Steps, step)
}

// Step finds a step by its ID, or returns nil.
func (l *Lesson) Step(id string) *Step {
	return xslices.Find(l.Steps, func(s *Step) bool { return s.ID == id })
}

// header reads the block about the lesson itself, and reports whether its format is one that can be read.
func (r *reader) header(l *Lesson, b block) bool {
	version := 1
	if e := b.find("version"); e.line != 0 {
		if err := textfile.CheckVersion(e.value, Version); err != nil {
			r.fail(e.line, "%v", err)
			return false
		}
		version, _ = strconv.Atoi(e.value)
	}
	detail := scenario.DetailGhosts
	if version == 1 {
		detail = scenario.DetailEverything // Its words may speak of any mark.
	}
	_ = r.look.Set(scenario.Detail.Name, detail) // It is one of the setting's own choices.
	b.only("version", "id", "chapter", "homework")
	l.givenID, l.Chapter = slug(b.once("id").value), b.once("chapter").value
	if e := b.once("homework"); e.line != 0 {
		r.handout = e.value == handedOut
		r.homework = r.handout || r.yes(e)
		if r.homework && l.givenID == "" {
			r.fail(e.line, "homework needs an id, by which a student's file names it, as in id = networks-week-3")
		}
	}
	return true
}

func (r *reader) title(src *source, s *section) string {
	title := r.prose(src, []ast.Node{s.heading}, scope{}).String()
	if title == "" {
		r.fail(s.line, "the heading has no words")
	}
	return title
}

// idOfFile is a file's name with no folder, no leading number and no ending.
func idOfFile(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	if !strings.EqualFold(path.Ext(name), ".md") {
		return ""
	}
	return slug(strings.TrimLeft(strings.TrimSuffix(name, path.Ext(name)), "0123456789"))
}

// slug keeps the letters and digits of a text, in lower case, with hyphens between its words.
func slug(text string) string {
	text = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(text))
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }), "-")
}
