title: The payment for a ward names the cost of the spell that it taxes
why: The mana is a cost that the trigger asks for as it resolves, but what it buys is that the spell is not countered.
requirements: [pay-cause]
rules: ['118.12', 702.21a]
expect: undecided
question: May a payment for ward, or for Mana Leak, name the taxed spell's cost, or must it name the ability or spell
  that asks for it?
