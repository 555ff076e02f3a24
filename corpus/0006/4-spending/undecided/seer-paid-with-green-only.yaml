title: Thought-Knot Seer beside Chromatic Orrery is paid with green mana alone
why: The play is illegal, as colourless is not a colour. But the Orrery lets mana be spent as another type, and card facts
  do not say which.
requirements: [pay-colors]
rules: [107.4c, 601.2h]
report: https://github.com/magefree/mage/issues/12405
expect: undecided
question: Chromatic Orrery lets mana be spent as any colour, which does not pay a {C}. Should a validator read how far
  such a permission goes, or give way to any card that has one?
