title: A keyframe has a companion in another outside zone
why: The text of an outside zone is part of the zone.
requirements: [keyframe-matches-state]
expect: invalid
lines: [23]
check: 7
twin: format/7-keyframes/valid/sideboard-card-revealed-by-itself-is-companion
