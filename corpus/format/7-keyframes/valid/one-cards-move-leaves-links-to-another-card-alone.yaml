title: One card's move leaves the links to another card alone
why: Only the with links that name the moved card end.
requirements: [keyframe-matches-state]
expect: valid
