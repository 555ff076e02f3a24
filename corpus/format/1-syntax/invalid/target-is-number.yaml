title: A target is a number
why: A target is a player or an ID.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/6-snapshots/valid/spell-first-seen-on-stack-has-face-of-its-new-line
