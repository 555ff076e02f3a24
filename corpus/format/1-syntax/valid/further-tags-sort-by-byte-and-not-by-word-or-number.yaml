title: Further tags sort by byte and not by word or number
why: Digits come before capitals, capitals before the underscore and that before small letters; a name comes before its extensions.
requirements: [tag-order]
expect: valid
