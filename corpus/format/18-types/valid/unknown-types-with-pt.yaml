title: Permanents have unknown types and a pt
why: With unknown types a pt is allowed, on a new card, token or copy, a keyframe entry, a play or a move.
requirements: [battlefield-types]
expect: valid
