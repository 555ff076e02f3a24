title: A time has three digits of seconds
why: Seconds are exactly two digits, even when the value is below 60.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
