title: Further tags follow in ASCII order
why: Digits sort before capitals, capitals before the underscore, and that before small letters. The order starts afresh
  after the twelfth tag.
requirements: [tag-order, tag-syntax]
expect: valid
untidy: [tag-order]
