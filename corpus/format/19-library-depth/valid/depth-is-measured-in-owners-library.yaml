title: Depth is measured in the owner's library
why: The card's controller has an empty library, but the card goes to its owner's.
requirements: [library-depth]
expect: valid
