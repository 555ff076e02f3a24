title: Birthing Pod's symbol is announced as life and stays in the cost as {G}
why: An ability's symbol paid with life is left out of its first old value.
requirements: [first-cost-matches-ability]
rules: [601.2f, 602.2b]
cards: [Birthing Pod, Forest, Grizzly Bears, Sol Ring, Suppression Field]
expect: invalid
lines: [37-53]
twin: 0033/2-cost-values/valid/pod-with-mana-under-suppression-field
