title: Does Puppicorn count as a Unicorn?
answer: Yes. Every card with the horn symbol is a Unicorn, whatever its picture shows.
tags: [card-types]
authority: publisher
source: https://unstablegames.com/pages/faqs
base: first-edition
players:
  Ada:
    hand: [Puppicorn]
    stable: [Narwhal]
  Bo: {}
moves:
  - Ada plays Puppicorn
expect:
  always:
    - Ada has 2 unicorns
