title: A snapshot gives a face to a spell with an unknown name
why: The rule that a face needs a name is not known to reach stack entries.
requirements: [face-needs-name]
expect: undecided
question: May a stack entry give a face for a spell whose name is ?, or is that a fault under check 4?
