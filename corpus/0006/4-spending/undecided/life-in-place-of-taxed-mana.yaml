title: K'rrik's life stands in for the black mana of a total cost
why: The play is legal, but the decisions do not say how life paid for a plain symbol is written.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: undecided
question: When life is paid in place of a plain {B} in a total cost, is a life line caused by that cost enough, or must
  an announcement or a cost line account for the mana that is not paid?
