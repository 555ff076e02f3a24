title: An animated land's power and toughness start from none
why: A land has no pt, so the old value is none. Its types and pt change on separate lines.
requirements: [old-values-match, cause-form, battlefield-types]
expect: valid
