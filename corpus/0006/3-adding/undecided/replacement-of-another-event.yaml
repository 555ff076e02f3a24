title: Lotus Petal adds two mana in a window where only its sacrifice was replaced
why: A replacement in a window explains the record, but this one changes where the card goes and not what it adds.
requirements: [add-matches-text]
rules: ['106.3']
expect: undecided
question: Must a replacement be written on each line that it changed, or does one anywhere in an activation explain all
  of its lines?
