title: Burst Lightning is never paid for
why: A kicker only adds to the cost, so it does not explain paying less.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Burst Lightning, Gilded Lotus, Sol Ring]
expect: invalid
lines: [39-41]
twin: 0006/4-spending/valid/arena-writer-kicks-a-spell
