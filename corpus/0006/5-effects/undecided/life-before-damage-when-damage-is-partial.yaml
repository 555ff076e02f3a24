title: A painland's life line comes first in a record with partial damage
why: The tag excuses a damage line that is absent. Here the line is written, but after the loss of life that it explains.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: undecided
question: In a record with damage in its Partial tag, a mana ability's loss of life is written before its damage line.
  Does the tag excuse that order, or only a damage line that is missing?
