title: The file ends after a second game's first tag
why: A game that has begun needs its other tags, a body and a result line.
requirements: [file-layout]
expect: invalid
lines: [23]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
