title: An emblem becomes a copy and is written with no name
why: An emblem has no name and cannot become a copy, yet the public validator then expects the copied name in events.
requirements: [object-names]
expect: undecided
question: Does become-copy give a name to an emblem, an ability or an effect?
