title: A sideboard card is revealed in the pregame with no cause
why: The replay reads this cause to tell a companion, so it has to cope with a missing one.
requirements: [cause-form]
expect: invalid
lines: [21]
check: 5
twin: format/7-keyframes/valid/sideboard-card-revealed-by-itself-is-companion
