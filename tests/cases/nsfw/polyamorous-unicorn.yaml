title: Polyamorous Unicorn may move to another Stable, and steal a Unicorn from it
tags: [and-then]
players:
  Ada:
    stable: [Polyamorous Unicorn]
  Bo:
    stable: [Narwhal]
phase: beginning
expect:
  outcomes: 2
  possible:
    - Polyamorous Unicorn in Bo's stable; Narwhal in Ada's stable
