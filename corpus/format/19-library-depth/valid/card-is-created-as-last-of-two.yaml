title: A card is created as the last of two
why: Only moves are held to the depth rule; a new line may name the last place from the top.
requirements: [library-depth]
expect: valid
