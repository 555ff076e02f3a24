title: Paid mana lists colourless before red
why: The line follows the order of the cost, with the generic part first. Writers use WUBRGC, but the public validator
  takes any order.
requirements: [pay-event-form]
rules: ['106.4', '107.4']
expect: undecided
question: Must a reader reject a pay line whose symbols are not in the order WUBRGC, such as {C}{R} for a cost of {1}{R}?
