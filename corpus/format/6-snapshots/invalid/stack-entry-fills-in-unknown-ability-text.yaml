title: A stack entry fills in an unknown ability text
why: A snapshot cannot know a text that the ability's own line lacks.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-unknown-ability-text
