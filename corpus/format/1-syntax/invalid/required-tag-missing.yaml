title: The Round tag is missing
why: The fault is on the tag that stands in its place.
requirements: [tag-order]
expect: invalid
lines: [5]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
