title: Moltensteel Dragon's ability paid with life starts at {2}
why: Nothing remains of the activation cost, so the first old value is {0}.
requirements: [first-cost-matches-ability]
rules: [601.2f, 602.2b]
cards: [Moltensteel Dragon, Sol Ring, Suppression Field]
expect: invalid
lines: [35-46]
twin: 0033/2-cost-values/valid/ability-chain-starts-at-zero
