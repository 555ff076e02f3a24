title: Millikin mills no card in a record that omits the library
why: The cost moves a card out of a library, which the source does not follow, into a graveyard, which it does.
requirements: [mana-ability-other-costs]
rules: [602.2b]
expect: undecided
question: Does a waiver of the library cover a cost that mills a card?
