title: A spell leaves the stack before the keyframe
why: A permanent spell takes its types and pt from the move to the battlefield.
requirements: [keyframe-matches-state]
expect: valid
