version: "2"

linters:
  enable: [bodyclose, depguard, errorlint, exhaustive, gocritic, misspell, nilerr, nolintlint, revive, unconvert,
    unparam, usestdlibvars]
  settings:
    exhaustive:
      check: [switch, map]
      explicit-exhaustive-map: true
    depguard:
      # Imports run one way: cmd → web → templates → data, tablebase.
      rules:
        game:
          files: ["**/tablebase/game/*.go"]
          list-mode: strict
          allow: [$gostd]
        tablebase:
          files: ["**/tablebase/**"]
          deny:
            - pkg: github.com/tactix-game/tactix/data
            - pkg: github.com/tactix-game/tactix/templates
            - pkg: github.com/tactix-game/tactix/web
            - pkg: net/http
        data:
          files: ["**/data/**"]
          deny:
            - pkg: github.com/tactix-game/tactix/templates
            - pkg: github.com/tactix-game/tactix/web
        templates:
          files: ["**/templates/**"]
          list-mode: strict # so that no rule of play or of grading can come back
          allow: [$gostd, github.com/a-h/templ, rsc.io/qr, github.com/tactix-game/tactix/data, github.com/tactix-game/tactix/tablebase/game]
        address:
          files: ["**/web/address/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/tactix-game/tactix/tablebase]
        solvers:
          files: ["!$test", "!**/cmd/tactix/*.go", "!**/tablebase/tbtest/*.go", "!**/web/webtest/*.go"]
          deny:
            - pkg: github.com/tactix-game/tactix/tablebase/generate
              desc: the site looks positions up, and never solves one
            - pkg: github.com/tactix-game/tactix/tablebase/tbtest
              desc: it is for tests
            - pkg: github.com/tactix-game/tactix/web/webtest
              desc: it is for tests
    gocritic:
      disabled-checks: [argOrder, mapKey] # they guess, and the position reader's odd strings are meant
    staticcheck:
      dot-import-whitelist: [github.com/tactix-game/tactix/tablebase/tbtest, github.com/tactix-game/tactix/web/webtest]
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        text: "dot-imports|ST1018" # tests may hold Persian, with its non-joiners

formatters:
  enable: [gofmt, goimports, golines]
  settings:
    golines:
      max-len: 120
      tab-len: 1
      chain-split-dots: false
      reformat-tags: false
    goimports:
      local-prefixes: [github.com/tactix-game/tactix]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
