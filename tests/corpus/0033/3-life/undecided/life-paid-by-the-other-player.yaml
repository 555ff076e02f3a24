title: The opponent loses the 4 life for Dismember
why: The amount and the cause are right. The decision asks for a life line caused by the cost, and does not say whose
  it is.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: undecided
question: One player casts Dismember and announces life twice, and the life line caused by its cost names the other player.
  Must a validator check that the payer is the caster, given that a replay keeps a card's controller when another player
  casts it?
