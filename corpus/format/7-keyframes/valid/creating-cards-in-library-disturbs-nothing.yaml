title: Creating cards in a library disturbs nothing
why: A new line gives its own card a position, and changes neither the size nor other positions.
requirements: [keyframe-matches-state]
expect: valid
