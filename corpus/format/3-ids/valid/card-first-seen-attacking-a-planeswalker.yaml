title: A card is first seen attacking a planeswalker
why: After a gap, a new card line can say what the card is attacking.
requirements: [ids-are-live, object-names, battlefield-types]
expect: valid
