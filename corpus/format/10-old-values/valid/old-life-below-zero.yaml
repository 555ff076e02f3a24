title: A life line starts from a negative total
why: A total below 0 is kept as it is.
requirements: [old-values-match]
expect: valid
