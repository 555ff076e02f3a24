title: A keyframe gives a face to a card with an unknown name
why: The rule that a face needs a name is not known to reach keyframe entries.
requirements: [face-needs-name]
expect: undecided
question: May a keyframe entry give a face for an object whose name is ?, or is that a fault under check 4?
