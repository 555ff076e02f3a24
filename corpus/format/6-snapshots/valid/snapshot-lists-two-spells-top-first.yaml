title: A snapshot lists two spells, top first
why: The spell cast last is the first entry, and each is controlled by its owner.
requirements: [snapshot-matches-stack]
expect: valid
