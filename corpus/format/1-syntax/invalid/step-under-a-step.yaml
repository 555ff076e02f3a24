title: A step stands under another step
why: A step holds only events.
requirements: [nesting]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
