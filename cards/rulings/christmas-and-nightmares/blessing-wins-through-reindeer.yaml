title: Does Dragon's Blessing let me win despite Oh, Deer, Catastrophe or Otter Devastation?
answer: Yes. They have no effect beside Dragon's Blessing, so your Unicorns count again.
tags: [blank-downgrades, pandas]
authority: publisher
source: https://unstablegames.com/pages/faqs
players:
  Ada:
    hand: [Dragon's Blessing]
    stable: [Basic Unicorn x7, "Oh, Deer", Catastrophe, Otter Devastation]
  Bo: {}
moves:
  - Ada plays Dragon's Blessing
expect:
  always:
    - Ada wins
