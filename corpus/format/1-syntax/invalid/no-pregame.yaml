title: Turn 1 directly follows the deck
why: The pregame cannot be skipped.
requirements: [section-order]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
