title: The copy of a named permanent has an unknown name
why: The string belongs to the original and the question mark to the copy, which is written by its ID alone.
requirements: [object-names]
expect: valid
