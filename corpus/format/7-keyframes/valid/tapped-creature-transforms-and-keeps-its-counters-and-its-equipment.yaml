title: A tapped creature transforms and keeps its counters and its Equipment
why: A transform line changes the face alone.
requirements: [keyframe-matches-state]
expect: valid
