title: A companion goes to the opponent's hand and is no longer tracked
why: Once its ID has ended, a card is not listed for having been a companion.
requirements: [keyframe-matches-state]
expect: valid
