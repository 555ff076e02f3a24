title: A card that was last seen in hand is countered after an incomplete line
why: The card may have been cast in the gap.
requirements: [resolves-from-top]
expect: valid
