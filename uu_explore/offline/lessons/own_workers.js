// JupyterLite unregisters every service worker of its origin, the app's among them, when it first
// meets its own. So it is shown only those of the lessons' folder.
if (navigator.serviceWorker) {
  const folder = new URL("..", location.href).href;
  const all = navigator.serviceWorker.getRegistrations.bind(navigator.serviceWorker);
  navigator.serviceWorker.getRegistrations = async () => (await all()).filter(({ scope }) => scope.startsWith(folder));
}
