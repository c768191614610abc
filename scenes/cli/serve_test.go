package cli

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// placeBuiltPage puts the least program that counts as built beside the test's executable, to spare a minute's build.
func placeBuiltPage(t *testing.T) {
	executable, err := os.Executable()
	require.NoError(t, err)
	folder := filepath.Join(filepath.Dir(executable), "laglab-site")
	require.NoError(t, os.Mkdir(folder, 0o755))
	t.Cleanup(func() { assert.NoError(t, os.RemoveAll(folder)) })
	require.NoError(t, os.WriteFile(filepath.Join(folder, "laglab.wasm"), []byte("\x00asm\x01\x00\x00\x00"), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "wasm_exec.js"), nil, 0o644))
}

func TestServeAnswersUntilCtrlC(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot interrupt itself on Windows")
	}
	placeBuiltPage(t)
	printed, out := io.Pipe()
	var complaints strings.Builder
	status := make(chan Status, 1)
	go func() {
		status <- Main(t.Context(), words("serve --addr 127.0.0.1:0"), System{Out: out, Err: &complaints})
		out.CloseWithError(io.EOF)
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err, &complaints)
	response, err := http.Get(regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line))
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusOK, response.StatusCode)

	self, err := os.FindProcess(os.Getpid())
	require.NoError(t, err)
	require.NoError(t, self.Signal(os.Interrupt))
	assert.Equal(t, Success, <-status)
	assert.Empty(t, complaints.String())
}

func TestAPortInUseIsAFailureAndNotBadInput(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { assert.NoError(t, taken.Close()) }()
	laglab(t, "serve", "--addr", taken.Addr().String()).failed(t, Failure, "already in use")
}
