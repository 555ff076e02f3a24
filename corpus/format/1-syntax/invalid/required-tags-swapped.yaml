title: Site comes before Event
why: The fault is on the first tag that is not the expected one.
requirements: [tag-order]
expect: invalid
lines: [2]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
