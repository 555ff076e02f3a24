title: A creature's keyframe entry has an emblem's text
why: The public validator accepts the text on a card's entry, though every other field must agree.
requirements: [keyframe-matches-state]
expect: undecided
question: Is an emblem's text on the entry of another kind of object a fault?
