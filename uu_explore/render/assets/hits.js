// Stored rulings, found with no engine. It words its hits as asking/reply.py does.

// Returns (text, game) => the elements of the answer.
function storedAnswers(index) {
  const search = searcher(index);
  const say = (key, ...parts) => index.wording[key].replace(/\{\}/g, () => parts.shift());
  const entryOf = (kind, id) => index.entries.find((entry) => entry.kind === kind && entry.id === id);
  const gameOf = (name) => entryOf("card", index.kinds[name]?.[0] ?? name).game;

  function listed(items, joiner = "and") {
    return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}` : items[0];
  }

  // Content is only ever appended as text or elements, never parsed.
  function tag(selector, ...content) {
    const [name, ...classes] = selector.split(".");
    const element = document.createElement(name);
    element.className = classes.filter(Boolean).map((each) => `uu-${each}`).join(" ");
    element.append(...content.flat().filter(Boolean));
    return element;
  }

  // As `with_code` in render/faces.py.
  const withCode = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? tag("code", part) : part));

  const link = (entry, words) => Object.assign(tag("a", words), { href: entry.href });

  function caveatsOf({ entry, sure, missing, extra }) {
    const caveats = entry.needs ? [say("needs", entry.needs)] : [];
    if (entry.kind === "ruling" && missing.length) {
      caveats.push(extra.length ? say("instead", listed(extra), listed(missing)) : say("missing", listed(missing, "or")));
    } else if (entry.kind === "ruling" && extra.length) {
      caveats.push(say("extra", listed(extra)));
    }
    return sure ? caveats : [...caveats, say("loose")];
  }

  const cardLine = (card) => tag("p", link(card, card.title), `: ${card.answer}`);

  const isUncovered = ({ matches, cards, lacked, unknownNames }) =>
    cards.length > 1 && !lacked.length && !unknownNames.length &&
    !matches.some(({ entry, missing }) => entry.kind === "ruling" && !missing.length);

  function notesOn(found) {
    const { matches, respelt, lacked, unknownNames, mixed, cards } = found;
    const games = new Set(matches.map(({ entry }) => entry.game === "unocorns"));
    return [
      ...(games.size || lacked.length ? respelt.map((pair) => say("respelt", ...pair)) : []),
      ...lacked.map((name) => (index.lacked[name] ? say("lacked card", name, index.lacked[name]) : say("lacked", name))),
      ...unknownNames.map((name) => say("stranger", name)),
      ...mixed.map((name) => say("mixed", name, index.editions[gameOf(name)])),
      games.size > 1 && say("either"),
      isUncovered(found) ? say("no engine", listed(cards)) : !games.size && !lacked.length && say(mixed.length ? "no mixing" : "nothing"),
    ].filter(Boolean);
  }

  function hit(match, place) {
    const { entry } = match;
    const caveats = caveatsOf(match);
    const tone = caveats.length ? "warn" : entry.kind === "ruling" ? "good" : "";
    const label = { ruling: "", rule: "Rule: ", card: "Card: " }[entry.kind] + entry.title;
    const cited = entry.kind === "card" ? [] : entry.rules.map((rule) => entryOf("rule", rule));
    const cards = place || entry.kind === "card" ? [] : entry.cards.map((name) => entryOf("card", name));
    return tag("section.hit",
      place === 1 && tag("p.quiet", "Also"),
      tag(place ? "h4.link-line" : "h3.link-line", link(entry, label)),
      tag(`div.verdict.${tone}`, caveats.map((text) => tag("p.small", tag("i", text))), tag("p", withCode(match.answer))),
      tag("p.quiet.small",
        tag("span.badge", entry.edition), " ",
        entry.authority && tag(`span.badge.${entry.authority}`, index.authorities[entry.authority]),
        entry.kind === "ruling" && [" ", index.basis[entry.authority], " ", link(entry, "Step through it")]),
      cited.filter((rule) => rule.disputed).map((rule) =>
        tag("p.small", tag("span.badge.disputed", "disputed"), " ", withCode(say("disputed", rule.title, rule.disputed)))),
      tag("div.small", cards.map(cardLine)));
  }

  return (text, game) => {
    const found = search(text, game);
    const isStory = text.split(/\s+/).length > index.longest_short;
    if (isStory) for (const match of found.matches) match.sure = false;
    const notes = [...(isStory ? [say("story")] : []), ...notesOn(found)].map((note) => tag("p", note));
    const box = notes.length ? [tag(found.matches.length ? "div.quiet.small" : "div.verdict.warn", notes)] : [];
    // With no ruling on the cards together, their own text and pages are the best that we have.
    const named = isUncovered(found) ? found.cards.map((name) => index.kinds[name]?.[0] ?? name) : [];
    const texts = named.map((name) => tag("div.verdict", cardLine(entryOf("card", name))));
    return [...box, ...texts, ...found.matches.map(hit)];
  };
}
