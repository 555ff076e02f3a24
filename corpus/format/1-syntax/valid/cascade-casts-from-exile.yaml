title: Cascade casts a card and puts another somewhere at the bottom
why: A new card takes a position, a printing and source IDs. A cast takes a cause, and a move takes an unknown bottom
  place.
requirements: [statement-syntax]
expect: valid
