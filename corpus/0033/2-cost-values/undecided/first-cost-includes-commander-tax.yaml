title: Rhys the Redeemed's first cost value already has the commander tax in it
why: The first value should be the printed cost as announced, but no object causes the tax.
requirements: [first-cost-matches-card]
rules: [601.2f, '903.8']
expect: undecided
question: May the commander tax be folded into the first cost line's old value?
