title: A keyframe revives an ended ID
why: 'A listed card that had ended is live again: it can move, and the next keyframe has it.'
requirements: [keyframe-matches-state, ids-are-live]
expect: valid
