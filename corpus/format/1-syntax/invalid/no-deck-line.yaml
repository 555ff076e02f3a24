title: The body starts with the pregame
why: A deck line comes first, even when the deck is unknown.
requirements: [section-order]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
