title: Permanents have unknown types and no pt
why: With unknown types no pt is needed, on a new card, token or copy, a keyframe entry, a play or a move.
requirements: [battlefield-types]
expect: valid
