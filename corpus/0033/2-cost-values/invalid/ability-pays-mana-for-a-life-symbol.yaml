title: Birthing Pod's symbol is announced as life and paid with {G} too
why: Two mana would suit the other announcement. This one leaves only {1}.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
cards: [Birthing Pod, Forest, Grizzly Bears, Sol Ring]
expect: invalid
lines: [33-45]
twin: 0033/2-cost-values/valid/pod-pays-its-announced-cost
