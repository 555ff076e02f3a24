title: A card that is first seen on the battlefield has types and pt
why: A new card line that puts a creature on the battlefield describes it as a move would.
requirements: [battlefield-types]
expect: valid
