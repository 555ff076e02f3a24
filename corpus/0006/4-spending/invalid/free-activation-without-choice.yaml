title: An equip is not paid and no other cost is chosen
why: Without a choice of cost or a cost line, the activation cost is due.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: invalid
lines: [31-33]
twin: 0006/4-spending/valid/alternative-activation-cost
