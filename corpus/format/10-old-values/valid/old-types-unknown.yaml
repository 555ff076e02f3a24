title: Old types are a question mark for an object whose types are known
why: Unknown old types always pass.
requirements: [old-values-match]
expect: valid
