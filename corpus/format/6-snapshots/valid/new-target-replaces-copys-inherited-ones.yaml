title: A new target replaces a copy's inherited ones
why: The first target line drops both inherited targets and keeps X; the original is untouched.
requirements: [snapshot-matches-stack]
expect: valid
