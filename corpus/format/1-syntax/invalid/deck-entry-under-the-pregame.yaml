title: A deck entry stands under the pregame
why: Main and side entries belong to a deck.
requirements: [nesting]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
