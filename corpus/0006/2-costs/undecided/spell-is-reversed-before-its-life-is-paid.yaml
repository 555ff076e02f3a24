title: Dismember is taken back with its life announced but never paid
why: One Island cannot pay {2}, so the cast and the mana ability are reversed and the window closes with no payment. The
  format does not say how a reversed action is written.
requirements: [mana-ability-cost-recorded, phyrexian-life-paid]
rules: [107.4f, 601.2h, '733.1']
cards: [Dismember]
expect: undecided
question: A spell announces life for its Phyrexian symbols, cannot be paid for, and returns to its owner's hand. May the
  abandoned cast and its mana abilities be recorded without the payment, or must a writer leave them out?
