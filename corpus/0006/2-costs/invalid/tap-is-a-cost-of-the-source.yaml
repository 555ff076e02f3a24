title: A source's tap is a cost of the permanent, not of its ability
why: 'The cause has the right form and the wrong ID: it would mean that the tap paid for Sol Ring.'
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
