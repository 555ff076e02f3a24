title: A Signet's payment is missing from a record that omits costs
why: The Signet's mana is missing, and a waiver of costs could be read to cover it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: undecided
question: Does a waiver of costs cover the mana that is paid for a mana ability, or only cost lines and choices?
