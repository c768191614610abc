# Run by .ci/run, for both the native and the wasm build. By hand:
#   go tool -modfile=.ci/tools/go.mod golangci-lint run
version: "2"

run:
  tests: true
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errname
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - lll
    - modernize
    - nilerr
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    errcheck:
      # A message that cannot be printed cannot be reported either.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      default-signifies-exhaustive: true
    lll:
      line-length: 125
      tab-width: 1
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      # Runs are bit-identical, so tests compare floats exactly on purpose.
      disable: [float-compare]
    unconvert:
      # float64(a*b) stops a fused multiply-add, which would make runs differ between processors.
      fast-math: false

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt]
