// Draws screens/device/screen.py, and sends it the file that the user picks.

PAGES.device = (root, link) => {
  let largest;
  root.addEventListener("click", ({ target }) => target.closest("[data-import]") && root.querySelector("[type=file]").click());
  root.addEventListener("change", ({ target }) => sendFile(target, largest, link));
  return (drawing) => {
    largest = drawing.largest;
    morph(root, drawing.html);
  };
};
