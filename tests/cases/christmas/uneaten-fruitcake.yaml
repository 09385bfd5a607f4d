title: With Uneaten Fruitcake, seven Unicorns do not win
tags: [cannot-win]
players:
  Ada:
    hand: [Rhinocorn]
    stable: [Magical Kittencorn, Baby Unicorn x5, Uneaten Fruitcake]
  Bo: {}
moves:
  - Ada plays Rhinocorn
expect:
  always:
    - Ada has 7 unicorns; game goes on
