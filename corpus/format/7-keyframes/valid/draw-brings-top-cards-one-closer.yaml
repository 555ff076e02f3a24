title: A draw brings the top cards one closer
why: Cards counted from the top move up, those from the bottom and in the other library stay, and the size drops.
requirements: [keyframe-matches-state]
expect: valid
