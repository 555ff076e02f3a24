title: A required tag's value is a bare number
why: The fault is on the misspelled tag, though the tags after it then seem out of place too.
requirements: [tag-syntax]
expect: invalid
lines: [11]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
