// Chooses the page's language before anything is painted: the first of the browser's that we have.

document.documentElement.lang =
  navigator.languages.map((name) => name.split("-")[0]).find((name) => name === "pl" || name === "en") ??
  "en";
