title: Dismember is paid with four mana and an improvised artifact
why: Another kind of payment can explain too little mana, never too much.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [37-52]
twin: 0033/2-cost-values/valid/improvise-covers-the-generic
