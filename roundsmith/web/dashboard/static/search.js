// Applies the board browser's filters in place, so that the focus stays. The address always holds what is shown.

const form = document.querySelector("form");
/** @type {AbortController | undefined} */
let latestRequest;

/**
 * @param {HTMLFormElement} filters
 * @param {Document} fresh
 * @param {EventTarget | null} changed The field that the user is in, which is left alone.
 */
function copyFrom(filters, fresh, changed) {
  for (const id of ["found", "results"]) {
    document.getElementById(id)?.replaceChildren(...(fresh.getElementById(id)?.childNodes ?? []));
  }
  for (const field of filters.querySelectorAll("select")) {
    const sent = fresh.querySelector(`select[name=${field.name}]`);
    if (sent && field !== changed) field.innerHTML = sent.innerHTML;
  }
}

/**
 * @param {HTMLFormElement} filters
 * @param {EventTarget | null} changed
 */
async function load(filters, changed) {
  latestRequest?.abort();
  latestRequest = new AbortController();
  const { signal } = latestRequest;
  try {
    const response = await fetch(location.href, { signal });
    if (!response.ok) throw new Error(response.statusText);
    copyFrom(filters, new DOMParser().parseFromString(await response.text(), "text/html"), changed);
  } catch {
    if (!signal.aborted) location.reload(); // The whole page says what went wrong.
  }
}

/**
 * @param {HTMLFormElement} filters
 * @param {Event} event
 */
function apply(filters, event) {
  event.preventDefault();
  if (event.target === filters.campaign) filters.run.value = "";
  const state = new URLSearchParams();
  for (const [name, value] of new FormData(filters)) if (value) state.set(name, `${value}`);
  const address = Object.assign(new URL(location.href), { search: `${state}` });
  if (address.href !== location.href) history.pushState(null, "", address);
  load(filters, event.target);
}

if (form) {
  for (const type of ["change", "submit"]) form.addEventListener(type, (event) => apply(form, event));
  addEventListener("popstate", () => {
    form.round.value = new URLSearchParams(location.search).get("round") ?? "";
    load(form, null);
  });
}
