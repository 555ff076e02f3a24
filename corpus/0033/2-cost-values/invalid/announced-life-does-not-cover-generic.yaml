title: Dismember is paid with 4 life and no mana
why: The 4 life belongs to the two announcements, so it cannot make up for the unpaid {1}.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: invalid
lines: [31-39]
twin: 0033/2-cost-values/valid/life-symbols-need-no-mana
