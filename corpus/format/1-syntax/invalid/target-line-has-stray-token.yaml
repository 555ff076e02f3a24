title: A target line has a stray token at its end
why: The statement is complete before 3, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/6-snapshots/valid/spell-first-seen-on-stack-has-face-of-its-new-line
