version: "2"
run:
  build-tags: [trials, wine]
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - gocyclo
    - lll
    - misspell
    - nakedret
    - nestif
    - nilnesserr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        # Imports run one way: cmd, judge, reference. Any package may use messages.
        judge:
          files: ["**/judge/**"]
          deny:
            - pkg: example.com/mazejudge/cmd
        reference:
          files: ["**/reference/**"]
          list-mode: lax
          allow: [example.com/mazejudge/judge/message]
          deny:
            - pkg: example.com/mazejudge/cmd
            - pkg: example.com/mazejudge/judge
    errcheck:
      exclude-functions:
        - fmt.Fprintf(hash.Hash)
    forbidigo:
      forbid:
        - pattern: ^judge\.InputError$
          msg: give the error a kind, with the package message
    gocyclo:
      min-complexity: 20
    lll:
      line-length: 120
      tab-width: 1
    nakedret:
      max-func-lines: 0
  exclusions:
    presets: [std-error-handling]
    rules:
      # Some messages begin with a name, such as Gradescope.
      - linters: [staticcheck, revive]
        text: "ST1005|error-strings"
      # The library still promises this type.
      - linters: [forbidigo]
        path: ^judge/
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
