title: A card goes under the only card of a library
why: A library too short for top 2 takes the card at the bottom.
requirements: [library-depth]
expect: valid
