title: A card moves to third within a library of four
why: Three other cards remain when the card itself is left out.
requirements: [library-depth]
expect: valid
