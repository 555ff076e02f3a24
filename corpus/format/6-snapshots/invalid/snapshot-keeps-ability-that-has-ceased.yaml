title: A snapshot keeps an ability that has ceased
why: An entry may name an ended ID, but that object is not on the stack.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [43]
check: 6
twin: format/6-snapshots/valid/countered-ability-ceases-below-top
