// Completes card names in the boxes that have `data-card-box`.

const MOST_COMPLETIONS = 7;
const searchWords = (text) =>
  text.normalize("NFD").toLowerCase().replace(/\p{M}|['’]/gu, "").match(/[\p{L}\p{N}+]+/gu) ?? [];

// Lower is better; Infinity is no fit. Every typed word must start a word of the name.
// Of equal fits the rarer word wins: "stab" is Stabby, since many names have "Stable".
function nameDistance(typed, name, sharing) {
  const words = searchWords(name);
  if (typed.join("") === words.join("")) return 0;
  if (!typed.every((each) => words.some((word) => word.startsWith(each)))) return Infinity;
  const whole = typed.every((each) => words.includes(each));
  const common = sharing(words.find((word) => word.startsWith(typed[0]))) > 2;
  return (whole ? 1 : 3) + (words[0].startsWith(typed[0]) ? 0 : 1) + common / 2 + name.length / 100;
}

// `cards` are [name, type, nicknames]. Copies, as in "basic x5" or "5 basic", are kept.
function fittingCards(cards, text) {
  const everyWord = cards.flatMap(([name]) => searchWords(name));
  const sharing = (word) => everyWord.filter((each) => each === word).length;
  const ranked = (typed, copies) =>
    (typed.length ? cards : [])
      .map(([name, type, nicknames]) => {
        const nicknamed = nicknames.map((each) => nameDistance(typed, each, sharing)).map((far) => (far ? far + 4 : 0.5));
        const far = Math.min(nameDistance(typed, name, sharing), ...nicknamed);
        return { name: name + copies, type, far: far + (type === "move" && far >= 3 ? 3 : 0) }; // "pa" is a card
      })
      .filter(({ far }) => far < Infinity)
      .sort((a, b) => a.far - b.far)
      .slice(0, MOST_COMPLETIONS);
  const plain = ranked(searchWords(text), "");
  const [, before, rest, after] = text.trim().match(/^(?:(\d+) ?[x×]? )?(.*?)(?: [x×] ?(\d+))?$/is);
  return plain.length || !(before ?? after) ? plain : ranked(searchWords(rest), ` x${before ?? after}`);
}

// `cardsFor(box)` gives what a box offers, and `submit(box, text)` takes the one that is chosen.
function completeCards(root, cardsFor, submit) {
  const list = element("div", "uu-ref-completions", { role: "listbox", ariaLabel: "Cards that fit" });
  list.id = `uu-cards-${Math.random().toString(36).slice(2)}`;
  list.dataset.own = "";
  let box, marked;

  function shut() {
    list.replaceChildren();
    list.remove();
    box?.setAttribute("aria-expanded", false);
    for (const name of ["aria-controls", "aria-activedescendant"]) box?.removeAttribute(name);
  }

  function mark(place) {
    marked = (place + list.children.length) % list.children.length;
    [...list.children].forEach((row, at) => row.setAttribute("aria-selected", at === marked));
    box.setAttribute("aria-activedescendant", list.children[marked].id);
  }

  function offer(target) {
    shut();
    box = target;
    const kinds = box.dataset.kinds.split(" ").filter(Boolean);
    const cards = cardsFor(box).filter(([, type]) => !kinds.length || kinds.includes(type));
    for (const { name, type } of fittingCards(cards, box.value)) {
      const row = element("div", "", { role: "option", textContent: name, id: `${list.id}-${list.children.length}` });
      row.dataset.name = name;
      row.append(element("small", "", { textContent: type }));
      list.append(row);
    }
    if (!list.children.length) return;
    box.after(list);
    box.setAttribute("aria-expanded", true);
    box.setAttribute("aria-controls", list.id);
    mark(0);
    list.scrollIntoView({ block: "nearest" });
  }

  function choose(text) {
    shut();
    box.value = "";
    if (text.trim()) submit(box, text);
  }

  root.addEventListener("input", ({ target }) => target.dataset.cardBox && offer(target));
  root.addEventListener("focusout", shut);
  root.addEventListener("keydown", (event) => {
    if (!event.target.dataset.cardBox || event.isComposing) return;
    box = event.target;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && list.children.length) mark(marked + step);
    else if (event.key === "Enter") choose(list.children[marked]?.dataset.name ?? box.value);
    else if (event.key === "Escape") shut();
    else return;
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus
  list.addEventListener("click", ({ target }) => choose(target.closest("[data-name]")?.dataset.name ?? ""));
}
