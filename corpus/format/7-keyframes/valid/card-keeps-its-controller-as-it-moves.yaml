title: A card keeps its controller as it moves
why: A stolen creature that leaves and returns needs no new control line.
requirements: [keyframe-matches-state]
expect: valid
