title: One of two like effects ceases and the other is listed
why: Only the ID tells the two effects apart.
requirements: [keyframe-matches-state]
expect: valid
