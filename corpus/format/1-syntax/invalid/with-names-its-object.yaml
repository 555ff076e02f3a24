title: A move gives a name after with
why: The word with takes a bare ID.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/card-exiled-with-a-permanent
