title: The body starts with turn 1
why: A record cannot leave out both the deck line and the pregame.
requirements: [section-order]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
