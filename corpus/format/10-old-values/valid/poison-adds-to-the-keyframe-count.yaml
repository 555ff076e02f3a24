title: Poison starts from the count that the keyframe gave
why: PlayerB has 2 poison counters and PlayerA has none, so the old value is 2.
requirements: [old-values-match, cause-form]
expect: valid
