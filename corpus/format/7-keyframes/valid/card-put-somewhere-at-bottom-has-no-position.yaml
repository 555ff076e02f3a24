title: A card put somewhere at the bottom has no position
why: With bottom ? the bottom cards still go one further, and the top ones stay.
requirements: [keyframe-matches-state]
expect: valid
