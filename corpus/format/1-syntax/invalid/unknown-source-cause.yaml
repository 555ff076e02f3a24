title: A cause names an unknown source
why: The sources are clock and disconnect.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: [1, 5]
twin: format/16-endings/valid/second-player-loses-on-time
