title: A tapped creature changes controller and keeps all else
why: Only a move resets an object.
requirements: [keyframe-matches-state]
expect: valid
