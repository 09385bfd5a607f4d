// Opens the sheet that screens/referee/sharing.py draws. The link is in it already, since a browser
// copies or shares only within the tap itself.

function openShareSheet(root, html, opener) {
  root.querySelector(".uu-share")?.remove();
  const sheet = root.appendChild(element("dialog", "uu-share", { innerHTML: `<div>${html}</div>`, ariaLabel: "Share this verdict" }));
  const box = sheet.querySelector("input");
  const say = (words) => (sheet.querySelector("[role=status]").textContent = words);
  const message = box.value.startsWith("#") ? { text: box.value } : { url: box.value };

  const actions = {
    close: () => sheet.close(),
    async copy() {
      // The clipboard's own interface is missing from a page that is not served securely.
      const written = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
      if (!written) box.select();
      say(written || document.execCommand("copy") ? "Copied." : "This browser will not copy it. It is selected, for you to copy.");
    },
    send: () => navigator.share(message).catch(({ name }) => name === "AbortError" || say("This browser will not send it. Use Copy.")),
  };

  if (!navigator.share) sheet.querySelector("[data-share=send]").remove();
  box.addEventListener("focus", () => box.select());
  sheet.addEventListener("click", ({ target, detail }) => {
    if (detail > 1) return; // the second half of a double click on Share
    // Only its backdrop is the dialog itself.
    actions[target === sheet ? "close" : target.dataset.share]?.();
  });
  addEventListener("popstate", actions.close);
  sheet.addEventListener("close", () => {
    removeEventListener("popstate", actions.close);
    sheet.remove();
    opener?.focus({ preventScroll: true });
  });
  sheet.showModal();
}
