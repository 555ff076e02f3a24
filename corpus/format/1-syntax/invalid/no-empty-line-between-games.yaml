title: A second game directly follows a result line
why: The fault is on the line that stands where the empty line should.
requirements: [file-layout]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/two-games-in-one-file
