title: A keyframe entry is earlier than the one before it
why: Entries are statements and keep the order of time.
requirements: [time-order]
expect: invalid
lines: [23]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
