// The site's search box.

(function () {
  const answerTo = storedAnswers(window.UU_INDEX);
  const form = document.querySelector("form");

  function answer() {
    const text = form.elements.q.value.trim().slice(0, form.elements.q.maxLength);
    document.querySelector(".uu-browse").hidden = Boolean(text);
    document.querySelector(".uu-results").replaceChildren(...(text ? answerTo(text, form.elements.game.value) : []));
    const onward = document.querySelector(".uu-to-app");
    if (onward) onward.hash = text && new URLSearchParams({ q: text });
  }

  // The question is kept in the address, so that Back returns to it and it can be sent on.
  function restore() {
    const kept = new URLSearchParams(location.hash.slice(1));
    for (const name of ["q", "game"]) form.elements[name].value = kept.get(name) ?? "";
    answer();
    form.elements.q.value = history.state?.typed ?? form.elements.q.value;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    history.replaceState(null, "");
    location.hash = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    form.elements.q.blur();
  });
  // Text that is typed but not yet asked is kept in the history entry.
  form.elements.q.addEventListener("input", ({ target }) => history.replaceState({ typed: target.value }, ""));
  form.elements.game.addEventListener("change", () => form.requestSubmit());
  addEventListener("hashchange", restore);
  restore();
})();
