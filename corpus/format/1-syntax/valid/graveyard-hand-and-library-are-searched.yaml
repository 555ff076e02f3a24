title: A graveyard, a hand and a library are searched
why: A search line takes any zone, and says whose it is.
requirements: [statement-syntax]
expect: valid
