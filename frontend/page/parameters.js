// The parameters and the anchor of the page's address.

/** Read a one-off parameter, and take it out of the address so that it is not passed on. */
export function takeParameter(name) {
  const value = new URLSearchParams(location.search).get(name);
  if (value !== null) setParameter(name, "");
  return value;
}

/** Keep a value in the address, or with none take it out. Back does not stop at each change. */
function setParameter(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  url.search = url.search.replaceAll("%2C", ",");
  history.replaceState(history.state, "", url);
}

export function anchor() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** The element that the address links to, if any. */
export const linked = () => document.getElementById(anchor());

/** Whether the reader came by a link or an address, and not by Back or a reload. */
export const isNewVisit = () => performance.getEntriesByType("navigation")[0]?.type === "navigate";
