title: A card moves onto the battlefield attacking a planeswalker
why: The object after `attacking` on a move line is a live ID with its name.
requirements: [ids-are-live, object-names, battlefield-types]
expect: valid
