title: Old types leave out one of the object's types
why: The land has become a creature too, and the old value lists every type.
requirements: [old-values-match]
expect: invalid
lines: [34]
check: 10
twin: format/10-old-values/valid/pt-and-types-are-set-and-cleared
