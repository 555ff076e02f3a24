title: Phyrexian Purge takes 6 life from a player who has 5
why: The play is illegal, but the decisions limit life payments only for Phyrexian symbols.
requirements: [pay-cause]
rules: ['119.4', 601.2h]
report: https://github.com/magefree/mage/pull/2920
expect: undecided
question: Should a validator reject any life line caused by a cost that takes the total below 0, or only one that pays
  for Phyrexian symbols?
