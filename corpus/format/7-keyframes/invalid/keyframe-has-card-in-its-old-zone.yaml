title: A keyframe has a card in its old zone
why: The zone is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-life-change
