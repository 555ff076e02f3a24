title: A tap is missing after the keyframe that ends a gap
why: The keyframe ends the gap, and costs are due again from there.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Island, Sol Ring]
expect: invalid
lines: [41-43]
twin: 0006/2-costs/valid/costs-are-not-judged-in-a-gap
