title: Modes and costs are chosen in words that hold quotes
why: The choice line and the snapshot both escape them.
requirements: [statement-syntax]
expect: valid
