title: A third player is chosen to start
why: The name is in neither player tag, but the public validator does not check the player after choose first.
requirements: [known-players]
expect: undecided
question: Must the player after choose first be Player1 or Player2, and if so, which check reports another name?
