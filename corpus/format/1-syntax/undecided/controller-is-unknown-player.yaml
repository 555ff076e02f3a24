title: An ability's controller is a third player
why: The name is in neither player tag, but the public validator does not check the controller on a new ability line.
requirements: [known-players]
expect: undecided
question: Must the controller on a new ability line be Player1 or Player2, and if so, which check reports another name?
