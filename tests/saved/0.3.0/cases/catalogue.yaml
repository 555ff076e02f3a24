format: "0.3.0"
rules_edition: "2026-09-25"
decisions:
- id: "0033"
  title: Hybrid and Phyrexian mana
  cites: ["107.4f"]
  items:
  - folder: 3-life
    title: Life for Phyrexian symbols is paid as a cost
    text: The life is paid with the rest of the cost.
    requirements:
    - id: phyrexian-life-paid
      level: decision
      basis: [decision, rules]
      rules: ["107.4f"]
      text: Each symbol announced as life costs 2 life.
      detail: Another part of the cost may take more.
      example: 0033/3-life/invalid/two-life
      waived_by: [costs]
      gives_way_to: [costs]
      exceptions:
      - {when: All of it is paid., example: 0033/3-life/valid/four-life}
    - {id: life-on-one-line, level: decision, basis: [decision], rules: ["107.4f"], text: The life is paid on one line.}
