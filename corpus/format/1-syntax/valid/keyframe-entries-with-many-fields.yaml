title: Keyframe entries repeat goaded and counters
why: Both fields may repeat, counter names may hold signs and spaces, and an entry's power and toughness may be unknown.
requirements: [statement-syntax, counter-names]
expect: valid
