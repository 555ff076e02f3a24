title: A priority line gives a third player's clock
why: The name is in neither player tag, but the public validator does not check a player named in a priority line's clocks.
requirements: [known-players]
expect: undecided
question: Must a player named in a priority line's clocks be Player1 or Player2, and if so, which check reports another
  name?
