title: A variation's lines parse but fit no game state
why: Lines in a variation need only parse, so its IDs, players, causes and old values are not judged.
requirements: [hypothetical-ids-stay-inside, known-players, counter-names]
expect: valid
