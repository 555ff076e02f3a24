title: Dismember's {1} is written as the {C} that paid for it
why: The number of mana is right, but a cost value states what is owed. Generic and colourless are different amounts.
requirements: [first-cost-matches-card]
rules: [107.4c, 601.2f]
cards: [Dismember]
expect: invalid
lines: [35-48]
twin: 0033/2-cost-values/valid/dismember-half-life-under-trinisphere
