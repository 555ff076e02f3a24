title: A sideboard card revealed by another is no companion
why: Only the card's own ID as the cause counts, so the sideboard card is not listed.
requirements: [keyframe-matches-state]
expect: valid
