title: A life line ignores the keyframe that ends a gap
why: Old values are checked again from the keyframe on, and it gave PlayerA 14 life.
requirements: [old-values-match]
expect: invalid
lines: [31]
check: 10
twin: format/10-old-values/valid/keyframe-after-a-gap-gives-the-life-total
