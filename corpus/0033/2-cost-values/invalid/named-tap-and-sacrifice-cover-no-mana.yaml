title: Birthing Pod's ability is paid one mana short
why: The tap and the sacrifice are owed anyway, so they cannot make up for the missing mana.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
cards: [Birthing Pod, Forest, Grizzly Bears, Sol Ring]
expect: invalid
lines: [33-44]
twin: 0033/2-cost-values/valid/pod-pays-its-announced-cost
