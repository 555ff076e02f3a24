title: A card that copied twice gets its own name back
why: Leaving the battlefield restores the first name, not the previous copy's.
requirements: [keyframe-matches-state]
expect: valid
