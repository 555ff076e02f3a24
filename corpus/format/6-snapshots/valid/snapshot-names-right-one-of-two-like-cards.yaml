title: A snapshot names the right one of two like cards
why: The entry has the ID of the card that was cast; its twin stays in hand.
requirements: [snapshot-matches-stack]
expect: valid
