title: A source cause names a rule
why: Each prefix has its own list of words.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: [1, 5]
twin: format/16-endings/valid/first-player-loses-on-time
