title: An adventure is for the spell's controller
why: A card cast by its owner's opponent goes on an adventure for that opponent.
requirements: [keyframe-matches-state]
expect: valid
