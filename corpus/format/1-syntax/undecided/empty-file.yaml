title: The file is empty
why: A file is one or more games, but the public validator accepts one with none.
requirements: [file-layout]
expect: undecided
question: Is a file of zero bytes a valid .mtgr file?
