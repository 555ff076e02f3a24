title: A card goes to an unknown place at the bottom of a library with no other card
why: Only `top N` asks for a number of other cards; `bottom ?` asks for none.
requirements: [library-depth]
expect: valid
