title: Cult Leader Unicorn makes each player sacrifice a Unicorn
tags: [targets]
players:
  Ada:
    hand: [Cult Leader Unicorn]
    stable: [Narwhal]
  Bo:
    stable: [Rhinocorn, Yay]
moves:
  - Ada plays Cult Leader Unicorn
expect:
  outcomes: 2
  always:
    - Rhinocorn in discard; Ada has 1 unicorn
  possible:
    - Cult Leader Unicorn in discard
