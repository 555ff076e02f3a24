title: A stolen creature dies to its owner's graveyard
why: A keyframe sets the controller and never the owner; the move drops types and pt.
requirements: [keyframe-matches-state]
expect: valid
