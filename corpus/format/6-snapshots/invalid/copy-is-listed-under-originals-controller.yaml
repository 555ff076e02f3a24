title: A copy is listed under the original's controller
why: A copy is controlled by the owner that its line names.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [39]
check: 6
twin: format/6-snapshots/valid/copy-starts-with-originals-choices
