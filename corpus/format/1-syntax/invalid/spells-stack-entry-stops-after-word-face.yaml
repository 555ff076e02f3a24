title: A spell's stack entry stops after the word face
why: The line needs a name next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/6-snapshots/valid/spell-first-seen-on-stack-has-face-of-its-new-line
