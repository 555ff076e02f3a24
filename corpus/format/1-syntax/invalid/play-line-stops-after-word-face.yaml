title: A play line stops after the word face
why: The line needs a name next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/4-names/valid/face-of-an-identified-card
