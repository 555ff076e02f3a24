title: A face-down spell is identified while it is on the stack
why: The next snapshot has the new name.
requirements: [snapshot-matches-stack]
expect: valid
