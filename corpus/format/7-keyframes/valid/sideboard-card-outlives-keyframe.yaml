title: A sideboard card outlives a keyframe
why: An unlisted card outside the game stays live and can be fetched later.
requirements: [keyframe-matches-state, ids-are-live]
expect: valid
