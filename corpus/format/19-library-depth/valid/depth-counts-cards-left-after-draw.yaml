title: Depth counts the cards left after a draw
why: Three cards less one drawn still leave room for top 2.
requirements: [library-depth]
expect: valid
