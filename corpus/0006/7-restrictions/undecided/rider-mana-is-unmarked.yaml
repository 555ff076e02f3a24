title: Generator Servant's mana has a rider and no restriction clause
why: The mana can be spent on anything, yet it does something more when spent. The decision covers special mana without
  defining it.
requirements: [restriction-recorded]
rules: ['106.6']
expect: undecided
question: Must mana that has an extra effect when spent, but no limit on what it pays for (Generator Servant, Boseiju,
  Who Shelters All), carry a restriction on its add line?
