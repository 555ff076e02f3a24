title: A move ends goad
why: A creature that leaves and returns is goaded by nobody.
requirements: [keyframe-matches-state]
expect: valid
