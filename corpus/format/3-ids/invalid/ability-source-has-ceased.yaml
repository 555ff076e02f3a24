title: A new ability's source is a token that has ceased
why: A stack entry may name an ended source, but a new ability line may not.
requirements: [ids-are-live]
expect: invalid
lines: [37]
check: 3
twin: format/3-ids/valid/ability-of-the-token-that-is-left
