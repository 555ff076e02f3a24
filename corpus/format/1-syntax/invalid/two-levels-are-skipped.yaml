title: An event is three levels below its step
why: Indenting well past every open level does not put a line under the nearest parent.
requirements: [nesting]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
