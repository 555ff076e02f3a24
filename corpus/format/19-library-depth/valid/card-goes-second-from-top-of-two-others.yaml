title: A card goes second from the top of two others
why: Two other cards are just enough for top 2.
requirements: [library-depth]
expect: valid
