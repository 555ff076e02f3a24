title: A new effect's source is a card that is no longer tracked
why: A keyframe's effect entry may name an ended source, but a new effect line may not.
requirements: [ids-are-live]
expect: invalid
lines: [33]
check: 3
twin: format/3-ids/valid/effect-of-the-card-that-is-still-tracked
