title: A hidden card created in the stack goes on top
why: An unidentified spell is listed by its ID alone.
requirements: [snapshot-matches-stack]
expect: valid
