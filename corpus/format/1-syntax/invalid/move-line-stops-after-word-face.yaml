title: A move line stops after the word face
why: The line needs a name next.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/7-keyframes/valid/back-face-that-resolves-onto-battlefield-is-on-no-adventure
