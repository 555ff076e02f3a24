title: A sideboard card revealed by an unknown cause is unlisted
why: A question mark is not the card's own ID, so it is no companion.
requirements: [keyframe-matches-state]
expect: valid
