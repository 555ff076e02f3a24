title: A variation of turns is closed one level too deep
why: The public validator accepts this bracket, though it rejects one that is as deep among events.
requirements: [variations-close]
expect: undecided
question: May the closing bracket of a top-level variation stand at the level of its turn line?
