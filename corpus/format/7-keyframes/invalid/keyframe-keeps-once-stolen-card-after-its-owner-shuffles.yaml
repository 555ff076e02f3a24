title: A keyframe keeps a once-stolen card after its owner shuffles
why: A shuffle ends the IDs in that library, whoever last controlled them.
requirements: [keyframe-matches-state]
expect: invalid
lines: [43]
check: 7
twin: format/3-ids/valid/shuffle-spares-card-that-player-last-controlled-and-does-not-own
