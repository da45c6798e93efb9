// Runs before the first paint, so that a chosen theme never follows a flash of the system's.
try {
  const { theme } = JSON.parse(localStorage.getItem("xipai.preferences") ?? "{}");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Without storage the system's theme holds.
}
