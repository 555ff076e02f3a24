title: A spell's target is a third player
why: The name is in neither player tag, but the public validator does not check a player who is a target.
requirements: [known-players]
expect: undecided
question: Must a player who is a target be Player1 or Player2, and if so, which check reports another name?
