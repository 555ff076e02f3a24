title: The second of two games changes a life total
why: Each game has its own state, and lines count through the whole file.
requirements: [file-layout]
expect: valid
