title: A mana ability of unknown text takes life with no damage line
why: The painland's damage is missing and no tag excuses that. With the text unknown, only the card's name shows that
  the life was lost to damage.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: undecided
question: A painland's mana ability has ? for its text, and causes a loss of life with no damage line, in a record that
  does not waive damage. May a validator use what it knows of the card to reject the file, or does only the text in the
  record count?
