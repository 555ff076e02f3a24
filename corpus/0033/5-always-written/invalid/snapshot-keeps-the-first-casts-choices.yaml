title: A snapshot of Dismember's second cast shows the first cast's choices
why: The card's choices were cleared when it returned to the stack, and no line has announced new ones.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: invalid
lines: [87]
check: 6
twin: 0033/3-life/valid/each-cast-pays-its-own-life
