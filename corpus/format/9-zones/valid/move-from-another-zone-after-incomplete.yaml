title: A creature last seen in hand dies after an incomplete line
why: The card may have been cast in the gap.
requirements: [moves-from-current-zone]
expect: valid
