title: Dismember pays Thalia's extra mana with no cost line
why: The payment is right for the real total cost, but no line says what raised it.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: undecided
question: Must a change that another card makes to a cost have a cost line, in a record that does not waive costs?
