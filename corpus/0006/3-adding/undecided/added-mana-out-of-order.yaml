title: Added mana lists green before red
why: Writers sort mana as WUBRGC, but the public validator takes any order.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: undecided
question: Must a reader reject an add line whose symbols are not in the order WUBRGC, such as {G}{R}, or does that order
  bind writers only?
