title: An event stands directly under a turn
why: A turn holds only keyframes and steps.
requirements: [nesting]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
