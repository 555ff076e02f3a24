title: A resolved Adventure is on an adventure
why: The second face was up, and the card went from the stack to exile by the resolve rule.
requirements: [keyframe-matches-state]
expect: valid
