title: A snapshot repeats an unknown ability text
why: An ability created with a question mark is listed with one.
requirements: [snapshot-matches-stack]
expect: valid
