title: A question mark stands for a required cause
why: A source that cannot tell what caused a line writes a question mark, which counts as a cause.
requirements: [cause-form, cause-exists]
expect: valid
