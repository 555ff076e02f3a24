title: Birthing Pod's ability announced with {G} is paid with three mana
why: The announced cost is two mana, and no line raises it.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
cards: [Birthing Pod, Forest, Grizzly Bears, Sol Ring]
expect: invalid
lines: [33-44]
twin: 0033/2-cost-values/valid/pod-pays-its-announced-cost
