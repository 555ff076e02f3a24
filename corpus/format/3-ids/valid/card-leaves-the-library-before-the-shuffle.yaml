title: A card that leaves the library before a shuffle keeps its ID
why: What counts is where the card is at the shuffle, not where it was introduced.
requirements: [ids-are-live]
expect: valid
