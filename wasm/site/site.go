// Package site is Lag Lab as a web site: the page, the program that it loads, and the code that builds and serves them.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// The files of a site.
const (
	pageName    = "index.html"
	programName = "laglab.wasm"
	runtimeName = "wasm_exec.js" // Go's own, which must be of the version that built the program
)

//go:embed page.html page.css page.js
var pageSources embed.FS

// Site is the files of the browser build, held in memory.
type Site struct {
	files map[string]file
}

type file struct {
	contentType    string
	plain, gzipped []byte
	digest         string
}

// assemble makes a site from a compiled program and the script that runs it.
func assemble(program, runtime []byte) (*Site, error) {
	page, err := renderPage(len(program))
	if err != nil {
		return nil, fmt.Errorf("making the page: %w", err)
	}
	s := &Site{files: map[string]file{}}
	return s, errors.Join(
		s.add(pageName, "text/html; charset=utf-8", page),
		s.add(runtimeName, "text/javascript; charset=utf-8", runtime),
		s.add(programName, "application/wasm", program),
	)
}

// renderPage tells the page the program's size. A browser counts bytes after unpacking them, so Content-Length would
// give the loading bar the wrong total.
func renderPage(programBytes int) ([]byte, error) {
	layout, layoutErr := template.ParseFS(pageSources, "page.html")
	style, styleErr := pageSources.ReadFile("page.css")
	script, scriptErr := pageSources.ReadFile("page.js")
	if err := errors.Join(layoutErr, styleErr, scriptErr); err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err := layout.Execute(&page, struct {
		Style            template.CSS
		Script           template.JS
		Program, Runtime string
		ProgramBytes     int
	}{template.CSS(style), template.JS(script), programName, runtimeName, programBytes})
	return page.Bytes(), err
}

func (s *Site) add(name, contentType string, content []byte) error {
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	_, err := packer.Write(content)
	if err = errors.Join(err, packer.Close()); err != nil {
		return fmt.Errorf("compressing %s: %w", name, err)
	}
	digest := sha256.Sum256(content)
	s.files[name] = file{contentType, content, gzipped.Bytes(), fmt.Sprintf("%x", digest[:12])}
	return nil
}

// Handler serves the site. Its addresses are relative, so with http.StripPrefix it works under any path.
func (s *Site) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.files[pageName])
	for name, f := range s.files {
		mux.Handle("GET /"+name, f)
	}
	return mux
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	content, tag := f.plain, f.digest
	if acceptsGzip(r.Header.Get("Accept-Encoding")) {
		content, tag = f.gzipped, f.digest+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.contentType)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", strconv.Quote(tag))
	header.Set("Cache-Control", "no-cache") // Ask each time, so that a rebuilt program is never mixed with an old page.
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(acceptEncoding string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(acceptEncoding, " ", "")), ",") {
		if coding, weight, weighted := strings.Cut(offer, ";q="); coding == "gzip" {
			quality, _ := strconv.ParseFloat(weight, 64)
			return !weighted || quality > 0
		}
	}
	return false
}
