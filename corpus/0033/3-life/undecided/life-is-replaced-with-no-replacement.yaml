title: Ashiok exiles two cards in place of Gut Shot's life, with no replacement
why: The life is announced and never paid, and no line names what replaced it.
requirements: [phyrexian-life-paid]
rules: [107.4f, '614.1']
expect: undecided
question: Must each event that was replaced name the replacement, in a record that waives nothing?
