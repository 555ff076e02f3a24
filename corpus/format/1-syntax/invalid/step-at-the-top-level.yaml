title: A step stands at the top level
why: Steps belong to a turn.
requirements: [nesting]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
