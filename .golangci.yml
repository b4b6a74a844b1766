version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, gocyclo, misspell, nilnesserr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    gocyclo:
      min-complexity: 25
    errcheck:
      exclude-functions:
        - fmt.Fprintf(hash.Hash)
  exclusions:
    presets: [std-error-handling]
    rules:
      # Some messages begin with a name, such as Gradescope.
      - linters: [staticcheck, revive]
        text: "ST1005|error-strings"
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
