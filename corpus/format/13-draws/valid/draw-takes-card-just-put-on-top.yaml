title: A draw takes the card just put on top
why: A move to the top makes that card the known top card and pushes the old one down.
requirements: [draws-take-top-card]
expect: valid
