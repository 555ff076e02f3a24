title: A snapshot is right under every waiver
why: A record that is partial in every family may still show the stack.
requirements: [snapshot-matches-stack]
expect: valid
