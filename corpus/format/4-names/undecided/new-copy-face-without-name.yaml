title: A new copy has a face and an unknown name
why: The rule that a face needs a name is not known to reach copies.
requirements: [face-needs-name]
expect: undecided
question: May a new copy line give a face when the name of the copy is ?, or is that a fault under check 4?
