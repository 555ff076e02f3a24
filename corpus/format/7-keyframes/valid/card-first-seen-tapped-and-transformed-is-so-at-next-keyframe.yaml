title: A card first seen tapped and transformed is so at the next keyframe
why: The new card line gives the whole state of a permanent.
requirements: [keyframe-matches-state]
expect: valid
