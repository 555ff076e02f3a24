title: A card leaving the bottom brings the next one closer
why: Cards counted from the bottom move down, and those from the top stay.
requirements: [keyframe-matches-state]
expect: valid
