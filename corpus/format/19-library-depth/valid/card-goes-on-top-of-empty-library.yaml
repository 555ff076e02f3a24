title: A card goes on top of an empty library
why: A plain top needs no other cards.
requirements: [library-depth]
expect: valid
