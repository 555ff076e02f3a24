title: A search takes a card from under the known top one
why: A move that is neither a draw nor a mill may take any card.
requirements: [draws-take-top-card]
expect: valid
