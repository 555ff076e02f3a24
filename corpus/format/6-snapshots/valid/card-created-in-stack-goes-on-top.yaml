title: A card created in the stack goes on top
why: A spell first seen on the stack is above the older ones, and its owner controls it.
requirements: [snapshot-matches-stack]
expect: valid
