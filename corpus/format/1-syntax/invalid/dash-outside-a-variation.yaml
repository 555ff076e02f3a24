title: A main-line event has a dash for its time
why: Only a variation's lines have no time.
requirements: [variation-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
