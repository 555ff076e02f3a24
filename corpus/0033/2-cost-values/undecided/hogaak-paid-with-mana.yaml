title: Hogaak is paid for with seven mana
why: The amount matches the announced cost. Only the card's text forbids spending mana on it.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
report: https://github.com/phase-rs/phase/issues/1095
expect: undecided
question: Hogaak, Arisen Necropolis forbids spending mana to cast it. A record announces its hybrid symbols and pays exactly
  its cost in mana. Should a validator reject a payment that only the card's rules text makes illegal?
