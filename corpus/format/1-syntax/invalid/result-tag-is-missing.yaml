title: The Result tag is missing
why: The checks on the result read it, and have to cope without it.
requirements: [tag-order]
expect: invalid
lines: [8]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
