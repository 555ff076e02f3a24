title: A turn stands under the pregame
why: A turn is a top-level line.
requirements: [nesting]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
