version: "2"

run:
  # No file is left out by this tag, so one run sees them all.
  build-tags: [probe]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [errorlint, gocritic, nolintlint, revive, unconvert, unparam]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
