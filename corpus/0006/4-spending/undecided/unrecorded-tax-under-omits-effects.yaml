title: A record that omits only effects pays more than an ability's text asks
why: Suppression Field explains the two extra mana, but no line says so, and only effects are waived.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: undecided
question: Must a tax on an ability have a cost line, in a record that waives effects and not costs?
