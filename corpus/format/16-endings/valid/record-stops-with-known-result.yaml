title: A record stops at an incomplete line but knows the result
why: With no line that ends the game, nothing constrains the Result tag.
requirements: [result-follows-ending, game-has-ending]
expect: valid
