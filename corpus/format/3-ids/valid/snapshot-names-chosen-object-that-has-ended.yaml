title: A snapshot names a chosen object that has ended
why: A stack entry may name an ended ID in a choice, as in a target.
requirements: [ids-are-live, snapshot-matches-stack]
expect: valid
