package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

const (
	modulePath = "github.com/laglab/laglab"
	// builtFolder, beside the executable, holds a program and its runtime for a machine that has no Go.
	builtFolder = "laglab-site"
)

// Build returns the site. It uses a built one beside the executable if there is one, and otherwise compiles one from
// the checkout or the module cache, saying so on progress.
func Build(ctx context.Context, progress io.Writer) (*Site, error) {
	executable, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("finding this program's folder: %w", err)
	}
	if target, err := filepath.EvalSymlinks(executable); err == nil {
		executable = target
	}
	return build(ctx, filepath.Dir(executable), sourceCandidates, progress)
}

func build(ctx context.Context, home string, candidates func(context.Context) []string, progress io.Writer) (*Site, error) {
	built := filepath.Join(home, builtFolder)
	if _, err := os.Stat(built); err == nil {
		return load(filepath.Join(built, programName), filepath.Join(built, runtimeName))
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, fmt.Errorf("there is no built page in %s, and building one needs Go, which is not on the PATH", built)
	}
	for _, start := range append(candidates(ctx), home) {
		if source, ok := sourceAbove(start); ok {
			fmt.Fprintf(progress, "Building the browser version from %s (the first time takes about a minute)\n", source)
			return Compile(ctx, filepath.Join(source, "wasm"))
		}
	}
	return nil, fmt.Errorf("there is no built page in %s, and building one needs Lag Lab's source: "+
		"run this from a checkout of %s", built, modulePath)
}

// Compile makes a site around the main package in the given folder.
func Compile(ctx context.Context, folder string) (_ *Site, err error) {
	scratch, err := os.MkdirTemp("", "laglab-site-")
	if err != nil {
		return nil, fmt.Errorf("building the browser version: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	program := filepath.Join(scratch, programName)
	if _, err := runGo(ctx, folder, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "."); err != nil {
		return nil, fmt.Errorf("building the browser version: %w", err)
	}
	goRoot, err := runGo(ctx, folder, "env", "GOROOT")
	if err != nil {
		return nil, fmt.Errorf("finding %s: %w", runtimeName, err)
	}
	return load(program, filepath.Join(goRoot, "lib", "wasm", runtimeName))
}

func load(programPath, runtimePath string) (*Site, error) {
	program, programErr := os.ReadFile(programPath)
	script, scriptErr := os.ReadFile(runtimePath)
	if err := errors.Join(programErr, scriptErr); err != nil {
		return nil, fmt.Errorf("reading the browser version: %w", err)
	}
	if !bytes.HasPrefix(program, []byte("\x00asm")) {
		return nil, fmt.Errorf("%s is not a WebAssembly program", programPath)
	}
	return assemble(program, script)
}

// runGo runs the go command for the browser's platform, and returns what it prints.
func runGo(ctx context.Context, folder string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = folder
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off")
	var complaint bytes.Buffer
	command.Stderr = &complaint
	out, err := command.Output()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// sourceCandidates lists folders that may lie in Lag Lab's source. Those that this very program was built from come
// first, so that the page matches it.
func sourceCandidates(ctx context.Context) []string {
	var folders []string
	if _, thisFile, _, ok := runtime.Caller(0); ok && filepath.IsAbs(thisFile) {
		folders = append(folders, filepath.Dir(thisFile))
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		modules := append([]*debug.Module{&info.Main}, info.Deps...)
		if i := slices.IndexFunc(modules, func(m *debug.Module) bool { return m.Path == modulePath }); i >= 0 {
			if cache, err := runGo(ctx, "", "env", "GOMODCACHE"); err == nil {
				folders = append(folders, filepath.Join(cache, filepath.FromSlash(modulePath)+"@"+modules[i].Version))
			}
		}
	}
	if here, err := os.Getwd(); err == nil {
		folders = append(folders, here)
	}
	return folders
}

// sourceAbove finds the root of Lag Lab's source at or above a folder.
func sourceAbove(folder string) (string, bool) {
	for {
		if declaration, err := os.ReadFile(filepath.Join(folder, "go.mod")); err == nil {
			words := strings.Fields(string(declaration))
			if len(words) >= 2 && words[0] == "module" && words[1] == modulePath {
				return folder, true
			}
		}
		parent := filepath.Dir(folder)
		if parent == folder {
			return "", false
		}
		folder = parent
	}
}
