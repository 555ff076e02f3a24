title: A permanent with no known name is copied twice
why: A single string after the original's ID is the copy's own name. Names, types, old values and causes may be question
  marks.
requirements: [statement-syntax]
expect: valid
