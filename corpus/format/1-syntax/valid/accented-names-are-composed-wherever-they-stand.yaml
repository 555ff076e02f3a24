title: Accented names are composed wherever they stand
why: A writer that is given them decomposed has to compose tags, players, cards and texts alike.
requirements: [nfc-text]
expect: valid
decompose: true
