title: Thought-Knot Seer beside Chromatic Orrery is paid with green mana alone
why: The play is illegal, but the amount is right and the pool held the mana.
requirements: [pay-total]
rules: [107.4c, 601.2f, 601.2h]
report: https://github.com/magefree/mage/issues/12405
expect: undecided
question: Should a validator compare the types of mana paid with the symbols of the cost, such as a {C} met by coloured
  mana, given that some effects let mana be spent as another type?
