title: A variation at the top level is the last thing in the body
why: The result line may directly follow a closing bracket that has no indent.
requirements: [variations-close]
expect: valid
