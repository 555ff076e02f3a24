format: "0.3.0"
rules_edition: "2026-09-25"
decisions:
- id: "0033"
  title: Hybrid and Phyrexian mana
  cites: ["107.4f"]
  items:
  - folder: 3-life
    title: Life for Phyrexian symbols is paid as a cost
    requirements:
    - {id: phyrexian-life-paid, level: decision, text: Each symbol announced as life costs 2 life., rules: ["107.4f"]}
