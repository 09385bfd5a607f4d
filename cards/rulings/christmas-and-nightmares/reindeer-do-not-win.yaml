title: Can I win with Oh, Deer in my Stable?
answer: >-
  No. It works as Pandamonium does, and so do Catastrophe and Otter Devastation. Reindeer, Cats and
  Otters are not Unicorns.
tags: [pandas, win]
authority: publisher
source: https://www.unstablegames.com/pages/unstable-unicorns-rules
players:
  Ada:
    hand: [Narwhal]
    stable: [Basic Unicorn x6, "Oh, Deer"]
  Bo: {}
moves:
  - Ada plays Narwhal
expect:
  always:
    - Ada has 0 unicorns; game goes on
