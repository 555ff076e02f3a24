title: Mana Reflection doubles a Forest's mana as a replacement
why: The decision does not say how mana that a replacement effect has changed is written.
requirements: [add-cause]
rules: ['106.3']
expect: undecided
question: When a replacement effect changes the mana that an ability makes, is the record one add line with the final
  mana, caused by the ability and naming the replacement?
