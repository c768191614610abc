package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const emptyProgram = "\x00asm\x01\x00\x00\x00"

func siteOf(t *testing.T, program string) *Site {
	t.Helper()
	s, err := assemble([]byte(program), []byte("// runtime"))
	require.NoError(t, err)
	return s
}

func get(s *Site, path string, header http.Header) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header = header
	s.Handler().ServeHTTP(answer, request)
	return answer
}

func TestEachFileHasItsTypeAndNothingElseIsServed(t *testing.T) {
	s := siteOf(t, emptyProgram)
	for path, want := range map[string]string{
		"/":             "text/html; charset=utf-8",
		"/index.html":   "text/html; charset=utf-8",
		"/wasm_exec.js": "text/javascript; charset=utf-8",
		"/laglab.wasm":  "application/wasm",
	} {
		assert.Equal(t, want, get(s, path, nil).Header().Get("Content-Type"), path)
	}
	assert.Equal(t, http.StatusNotFound, get(s, "/go.mod", nil).Code)
}

func TestFilesAreCompressedForThoseWhoAcceptIt(t *testing.T) {
	s := siteOf(t, emptyProgram)
	for accepted, compressed := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "gzip": true, "deflate, GZIP; q=0.5, br": true,
	} {
		answer := get(s, "/laglab.wasm", http.Header{"Accept-Encoding": {accepted}})
		require.Equal(t, compressed, answer.Header().Get("Content-Encoding") == "gzip", accepted)
		var body io.Reader = answer.Body
		if compressed {
			var err error
			body, err = gzip.NewReader(body)
			require.NoError(t, err)
		}
		content, err := io.ReadAll(body)
		require.NoError(t, err)
		assert.Equal(t, emptyProgram, string(content))
	}
}

func TestAFileIsSentAgainOnlyIfItChanged(t *testing.T) {
	s := siteOf(t, emptyProgram)
	cached := http.Header{"If-None-Match": {get(s, "/laglab.wasm", nil).Header().Get("ETag")}}
	assert.Equal(t, http.StatusNotModified, get(s, "/laglab.wasm", cached).Code)
	assert.Equal(t, http.StatusOK, get(siteOf(t, emptyProgram+"\x00"), "/laglab.wasm", cached).Code)
}

func TestThePageKnowsTheProgramsSizeAndNamesNoOtherHost(t *testing.T) {
	page := get(siteOf(t, emptyProgram), "/", nil).Body.String()
	assert.Contains(t, page, `max="8"`)
	// The one address is SVG's namespace, in the icon, which is never fetched.
	assert.Equal(t, []string{"//www.w3.org"}, regexp.MustCompile(`//[\w.]+`).FindAllString(page, -1))
}
