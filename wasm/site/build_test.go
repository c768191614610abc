package site

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	tree := fstest.MapFS{}
	for name, content := range files {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, tree))
	return folder
}

func checkoutOf(t *testing.T, main string) string {
	t.Helper()
	return folderOf(t, map[string]string{"go.mod": "module " + modulePath + "\r\n", "wasm/main.go": main, "docs/a.md": ""})
}

func only(folders ...string) func(context.Context) []string {
	return func(context.Context) []string { return folders }
}

func TestABuiltPageBesideTheExecutableNeedsNoGo(t *testing.T) {
	t.Setenv("PATH", "")
	home := folderOf(t, map[string]string{"laglab-site/laglab.wasm": emptyProgram, "laglab-site/wasm_exec.js": ""})
	s, err := build(t.Context(), home, only(), io.Discard)
	require.NoError(t, err)
	assert.Equal(t, emptyProgram, get(s, "/laglab.wasm", nil).Body.String())
}

func TestTheSiteIsBuiltFromTheCheckoutAboveAFolder(t *testing.T) {
	checkout := checkoutOf(t, "package main\nfunc main() { println(`from this checkout`) }")
	stranger := folderOf(t, map[string]string{"go.mod": "module " + modulePath + "-fork"})
	var progress strings.Builder
	s, err := build(t.Context(), t.TempDir(), only(stranger, filepath.Join(checkout, "docs")), &progress)
	require.NoError(t, err)
	assert.Contains(t, progress.String(), checkout)
	assert.Contains(t, get(s, "/laglab.wasm", nil).Body.String(), "from this checkout")
	assert.Contains(t, get(s, "/wasm_exec.js", nil).Body.String(), "globalThis.Go")
}

func TestTheSourceOfThisProgramIsFoundFromAnyFolder(t *testing.T) {
	want, err := filepath.Abs("../..")
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	got, _ := sourceAbove(sourceCandidates(t.Context())[0])
	assert.Equal(t, want, got)
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	for want, home := range map[string]string{
		"needs Lag Lab's source": t.TempDir(),
		"undefined: typo":        checkoutOf(t, "package main\nfunc main() { typo() }"),
		"wasm_exec.js":           folderOf(t, map[string]string{"laglab-site/laglab.wasm": emptyProgram}),
		"is not a WebAssembly program": folderOf(t, map[string]string{
			"laglab-site/laglab.wasm": "<html>", "laglab-site/wasm_exec.js": "",
		}),
	} {
		_, err := build(t.Context(), home, only(), io.Discard)
		require.ErrorContains(t, err, want)
	}
	t.Setenv("PATH", "")
	_, err := build(t.Context(), t.TempDir(), only(), io.Discard)
	assert.ErrorContains(t, err, "needs Go, which is not on the PATH")
}
