title: A turn line is earlier than the event before it
why: Time does not start afresh in a turn, and structure lines are checked too.
requirements: [time-order]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
