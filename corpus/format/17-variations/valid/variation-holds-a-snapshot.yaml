title: A variation holds a snapshot, an annotation, an escape line and an extension
why: Its lines nest as usual, the escape line does not end it, and its spell is not on the main line's stack.
requirements: [variations-close, variation-syntax, nesting]
expect: valid
