title: A keyframe follows a change to negative life
why: A total below zero is replayed and compared with its sign.
requirements: [keyframe-matches-state]
expect: valid
