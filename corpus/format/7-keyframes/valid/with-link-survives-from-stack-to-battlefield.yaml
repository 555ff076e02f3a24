title: A with link survives from stack to battlefield
why: A card delved for a creature spell stays linked to the permanent.
requirements: [keyframe-matches-state]
expect: valid
