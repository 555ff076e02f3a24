title: A card's owner is a third player
why: The name is in neither player tag, but the public validator does not check the owner on a new line.
requirements: [known-players]
expect: undecided
question: Must the owner on a new line be Player1 or Player2, and if so, which check reports another name?
