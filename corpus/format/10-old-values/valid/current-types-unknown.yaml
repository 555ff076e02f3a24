title: Old types are stated for an object whose types are unknown
why: Any old types pass when the current ones are a question mark.
requirements: [old-values-match]
expect: valid
