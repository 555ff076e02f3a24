title: A new card line stops after the word face
why: The line needs a name next.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/6-snapshots/valid/spell-first-seen-on-stack-has-face-of-its-new-line
