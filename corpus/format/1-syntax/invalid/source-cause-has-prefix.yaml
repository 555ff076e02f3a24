title: A source cause has characters before it
why: The whole token has to have the form, not just its end.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: [1, 5]
twin: format/16-endings/valid/first-player-loses-on-time
