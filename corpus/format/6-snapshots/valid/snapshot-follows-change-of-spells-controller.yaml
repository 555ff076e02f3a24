title: A snapshot follows a change of a spell's controller
why: A card cast by its owner's opponent gets a control line, and the snapshot shows it.
requirements: [snapshot-matches-stack]
expect: valid
