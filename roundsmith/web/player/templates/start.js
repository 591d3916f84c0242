// Starts the player. It stands in the page itself, so that it still runs when the network fails on a first visit.
// A browser never asks again for a module that it failed to load, so the page reloads once the network is back.

const RETRY_MS = 3000;
const { app, words } = JSON.parse(document.getElementById("site")?.textContent ?? "");

const isReachable = () =>
  fetch("service-worker.js", { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );

/** @param {string} key */
function tell(key) {
  const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in words) ?? "en";
  document.querySelector(".unstarted p")?.replaceChildren(words[language].player[key]);
}

if (location.protocol !== "file:") {
  import(`./${app}/main.js`).catch(async (error) => {
    if (await isReachable()) {
      tell("noDownload");
      throw error;
    }
    tell("noNetwork");
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    while (!(await isReachable()));
    location.reload();
  });
}
