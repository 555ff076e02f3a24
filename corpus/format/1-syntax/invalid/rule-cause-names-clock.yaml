title: A rule cause names the clock
why: The clock is a source, not a rule.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: [1, 5]
twin: format/16-endings/valid/first-player-loses-on-time
