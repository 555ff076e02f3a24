title: A stolen card put on its owner's library is the next that its owner draws
why: The card keeps its controller, but the library is the owner's.
requirements: [draws-take-top-card, keyframe-matches-state]
expect: valid
