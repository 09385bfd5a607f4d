title: Dominatrix Whip may move a Unicorn to any other Stable but its own
tags: [verbs]
players:
  Ada:
    stable: [Dominatrix Whip, Basic Unicorn]
  Bo:
    stable: [Narwhal]
  Flo: {}
phase: beginning
expect:
  outcomes: 4
  possible:
    - Narwhal in Flo's stable
    - Basic Unicorn in Bo's stable
  never:
    - Narwhal in Ada's stable
